package forgottenciphers

import "slices"

const (
	channelNames = "RGB"
	levelSigns   = "-0+"
)

// colour is the level of red, green and blue, each an index of levelSigns.
type colour [3]int

// colourNames are ordered with red changing fastest and blue slowest.
var colourNames = []string{
	"Black", "Maroon", "Red", "Forest", "Olive", "Orange", "Green", "Lime", "Yellow",
	"Indigo", "Plum", "Rose", "Teal", "Gray", "Salmon", "Jade", "Mint", "Cream",
	"Blue", "Violet", "Magenta", "Azure", "Maya", "Pink", "Cyan", "Aqua", "White",
}

// channelLEDs are page 4's colours, by the channel and the level that they name.
var channelLEDs = []string{"Maroon", "Red", "Salmon", "Forest", "Green", "Mint", "Indigo", "Blue", "Maya"}

func nthColour(n int) colour { return colour{n % 3, n / 3 % 3, n / 9} }

func namedColour(name string) colour { return nthColour(slices.Index(colourNames, name)) }

func (c colour) name() string { return colourNames[c[0]+3*c[1]+9*c[2]] }

// signs is the colour as the manual's triplet, such as "-0+".
func (c colour) signs() string {
	return string([]byte{levelSigns[c[0]], levelSigns[c[1]], levelSigns[c[2]]})
}

// cube assigns the letters of a keystring to all colours but one.
type cube struct {
	keystring string
	// order has the channels, the one that changes fastest first.
	order   [3]int
	skipped colour
}

func (k cube) place(c colour) int { return c[k.order[0]] + 3*c[k.order[1]] + 9*c[k.order[2]] }

func (k cube) colourOf(letter byte) (c colour) {
	place := slices.Index([]byte(k.keystring), letter)
	if place >= k.place(k.skipped) {
		place++
	}
	for i, level := range nthColour(place) {
		c[k.order[i]] = level
	}
	return c
}

func (k cube) colours(letters string) (t triangle) {
	for i := range t {
		t[i] = k.colourOf(letters[i])
	}
	return t
}

// letters converts a triangle to letters. It fails if the triangle has the skipped colour.
func (k cube) letters(t triangle) (string, bool) {
	var letters []byte
	for _, c := range t {
		if c == k.skipped {
			return "", false
		}
		place := k.place(c)
		if place > k.place(k.skipped) {
			place--
		}
		letters = append(letters, k.keystring[place])
	}
	return string(letters), true
}
