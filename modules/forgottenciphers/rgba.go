package forgottenciphers

import (
	"errors"
	"slices"
	"strings"

	"defusebot/modules/internal/wording"
)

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

// triangle is six colours in rows of three, two and one.
type triangle [wordLength]colour

const noTransformation = "NONE"

var transformations = []string{"TL", "TR", "BL", "BR"}

// flips gives the cell that each cell takes its level from. BR moves nothing.
var flips = map[string][wordLength]int{
	"TL": {2, 1, 0, 4, 3, 5},
	"TR": {5, 4, 2, 3, 1, 0},
	"BL": {0, 3, 5, 1, 4, 2},
}

// transform applies one transformation to one channel. Each is its own inverse.
func (t triangle) transform(channel int, name string) triangle {
	result := t
	for i := range t {
		if from, ok := flips[name]; ok {
			result[i][channel] = t[from[i]][channel]
		} else {
			result[i][channel] = 2 - t[i][channel]
		}
	}
	return result
}

// operator combines two colours channel by channel.
type operator struct {
	symbol string
	// called has the words by which the rules tell its descriptions from the others.
	called string
	// table has a row for each level of one side, and a column for the other's.
	table [3]string
	// descriptions are the module's ways to name it.
	descriptions []string
}

var operators = []operator{
	{"+", "Add, Plus", [3]string{"--0", "-0+", "0++"}, []string{"Add Symbol", "Plus Sign", "Plus Symbol", "Symbol For Adding"}},
	{"×", "Multiply, Times, x", [3]string{"+0-", "000", "-0+"}, []string{"Multiply Symbol", "x, literally", "Times Symbol", "Multiply Sign"}},
	{"○", "Circle, o", [3]string{"-+0", "+0-", "0-+"}, []string{"Circle", "o, literally", "Unfilled Circle", "Lowercase O"}},
	{"m", "Lowercase M", [3]string{"---", "-00", "-0+"}, []string{"Lowercase M", "M but Lowercase", "Lowercase Mike"}},
	{"M", "Uppercase M", [3]string{"-0+", "00+", "+++"}, []string{"Uppercase M", "M but Uppercase", "Uppercase Mike"}},
	{"∅", "Empty Set, Slashed, O with /", [3]string{"0-+", "-0-", "+-0"}, []string{"Slashed Circle", "/ Through O", "Empty Set Symbol", "O and /"}},
}

func (o operator) apply(a, b int) int { return strings.IndexByte(levelSigns, o.table[a][b]) }

// rgbaKeystring puts the rest of the alphabet after the keyword if page 1 says
// "MODULE ID:", and otherwise before it.
func rgbaKeystring(keyword string, labelled bool) string {
	key := firstOccurrences(keyword)
	rest := firstOccurrences(key + alphabet)[len(key):]
	return wording.Either(labelled, key+rest, rest+key)
}

// channelOfLine is the channel that a line of page 4's top screen transforms.
func channelOfLine(line, ports int) int { return (line + ports) % len(channelNames) }

// rgbaWork is what step 3 finds.
type rgbaWork struct {
	cube cube
	// byChannel holds the transformations of red, green and blue.
	byChannel                      [3][]string
	colours, transformed, combined triangle
	decrypted                      string
}

// rgbaDecomposition is step 3.
func rgbaDecomposition(p puzzle, keyword string, ports int) (rgbaWork, error) {
	w := rgbaWork{cube: cube{rgbaKeystring(keyword, p.labelled), p.order, p.skipped}}
	w.colours = w.cube.colours(p.message)
	w.transformed = w.colours
	for line, names := range p.transformations {
		channel := channelOfLine(line, ports)
		w.byChannel[channel] = names
		for _, name := range names {
			w.transformed = w.transformed.transform(channel, name)
		}
	}
	for i, c := range w.transformed {
		for channel, level := range c {
			w.combined[i][channel] = p.operator(i).apply(level, p.leds[i][channel])
		}
	}
	var ok bool
	w.decrypted, ok = w.cube.letters(w.combined)
	if !ok {
		return w, errors.New("step 3 ends on the skipped colour, which has no letter: are the ports or a page miscopied?")
	}
	return w, nil
}
