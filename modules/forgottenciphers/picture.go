package forgottenciphers

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

const (
	casing = "#3b3350"
	rim    = "#7d739b"
	unlit  = "#221d30"

	stripY       = 164
	dialX, dialY = 82, 306
)

// box is a screen's place, and the largest size of its text.
type box struct{ x, y, width, height, size float64 }

var (
	topScreen   = box{10, 10, 380, 106, 64}
	rightScreen = box{162, 254, 228, 128, 34}

	// grays are the four buttons' shades during submission.
	grays = []string{"#9a9a9a", "#bcbcbc", "#dedede", "#ffffff"}
)

// line is one line of a screen.
type line struct{ text, colour string }

func (f face) Picture() string {
	d := svg.New(casing)
	top, right := f.screens()
	if f.swapped {
		top, right = right, top
	}
	topScreen.draw(d, top)
	rightScreen.draw(d, right)
	caption := strings.ToUpper(f.title()) + wording.Optional(f.swapped, " SWAPPED")
	d.Text(rightScreen.x+rightScreen.width/2, 236, caption, svg.Font{Size: 22, Fill: svg.Amber})
	f.drawStrip(d)
	f.drawDial(d)
	return d.String()
}

func (f face) screens() (top, right []line) {
	switch f.mode {
	case locked:
		return lines(lockedField, svg.Amber), lines("LOCKED", svg.Amber)
	case solved:
		return lines(f.Top, svg.Green), nil
	case entering:
		if len(f.Top) < wordLength {
			right = lines(blanks(f.Right, len(levelSigns)), svg.Amber)
		}
		for _, choice := range f.choices() {
			right = append(right, line{choice, svg.White})
		}
		return lines(blanks(f.Top, wordLength), svg.White), right
	}
	top, right = lines(f.Top, svg.White), lines(f.Right, svg.White)
	if f.number == 1 {
		right[1].colour = svg.Red
	}
	return top, right
}

func lines(screen, colour string) []line {
	return list.Map(strings.Split(screen, lineBreak), func(text string) line { return line{text, colour} })
}

// blanks fills up an entry with dots, which cannot be taken for the input "-".
func blanks(entered string, length int) string {
	return entered + strings.Repeat("·", length-len(entered))
}

// draw sets the lines flush left in a centred block, as large as they fit.
func (b box) draw(d *svg.Drawing, lines []line) {
	d.Rect(b.x, b.y, b.width, b.height, 8, svg.Paint{Fill: svg.Screen, Stroke: rim, Width: 2})
	columns, rows := 1.0, float64(len(lines))
	for _, l := range lines {
		columns = max(columns, float64(len([]rune(l.text))))
	}
	size := min(b.size, (b.width-16)/(svg.MonoWidth*columns), (b.height-10)/(1.1*rows))
	x := b.x + (b.width-svg.MonoWidth*size*columns)/2
	for i, l := range lines {
		y := b.y + b.height/2 + 1.1*size*(float64(i)-(rows-1)/2)
		d.Text(x, y, l.text, svg.Font{Size: size, Fill: l.colour, Mono: true, Anchor: svg.Start})
	}
}

// drawStrip puts the names of six LEDs alternately above and below, which leaves room for the longest name.
func (f face) drawStrip(d *svg.Drawing) {
	names := strings.Fields(f.LEDs)
	places := cmp.Or(len(names), len(triangle{}))
	d.Rect(10, stripY-17, 380, 34, 17, svg.Paint{Fill: svg.Screen})
	pitch := 336 / float64(places)
	for i := range places {
		x, paint := 32+pitch*(float64(i)+0.5), svg.Paint{Fill: unlit}
		if len(names) > 0 {
			paint = svg.Paint{Fill: namedColour(names[i]).hex(), Stroke: svg.White, Width: 2}
			side := 1.0
			if places > len(channelNames) && i%2 == 0 {
				side = -1
			}
			d.Path(fmt.Sprintf("M%g %dv%g", x, stripY, 19*side), svg.Paint{Stroke: svg.White, Width: 3})
			d.Text(x, stripY+33*side, names[i], svg.Font{Size: 20, Fill: svg.White})
		}
		d.Rect(x-23, stripY-11, 46, 22, 11, paint)
	}
}

func (c colour) hex() string {
	levels := [...]string{"00", "80", "ff"}
	return "#" + levels[c[0]] + levels[c[1]] + levels[c[2]]
}

// drawDial draws the four direction buttons, between the outer and the inner centre.
func (f face) drawDial(d *svg.Drawing) {
	d.Circle(dialX, dialY, 68, svg.Paint{Fill: svg.Screen, Stroke: rim, Width: 10})
	offsets := [][2]float64{{-41, 0}, {0, -41}, {41, 0}, {0, 41}}
	for i, offset := range offsets {
		label, fill, ink := fmt.Sprint(i+1), unlit, svg.White
		switch {
		case f.mode == entering:
			label, fill, ink = []string{"−", "0", "+", "⌫"}[i], grays[i], svg.Ink
		case f.mode == locked:
			label, fill = "", grays[i]
		case f.number == i+1:
			fill, ink = svg.Amber, svg.Ink
		}
		d.Transform(fmt.Sprintf("translate(%d %d) rotate(%d)", dialX, dialY, 90*i), func() {
			d.Path("M-41.5 41.5A58.7 58.7 0 0 1-41.5-41.5L-16-16A22.6 22.6 0 0 0-16 16z", svg.Paint{Fill: fill, Stroke: casing, Width: 3})
		})
		d.Text(dialX+offset[0], dialY+offset[1], label, svg.Font{Size: 25, Fill: ink})
	}
	d.Circle(dialX, dialY, 16, svg.Paint{Fill: rim})
}
