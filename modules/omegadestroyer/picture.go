package omegadestroyer

import (
	"cmp"
	"fmt"
	"strconv"

	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

const (
	casing = "#252a3a"
	frame  = "#596380"

	white   = "#f4f7ff"
	green   = "#3ee07a"
	yellow  = "#ffd83d"
	red     = "#ff5757"
	blue    = "#5c9dff"
	cyan    = "#35e6f0"
	magenta = "#ff5ce6"
)

// screen is one display; an empty backlight is off.
type screen struct{ text, colour, backlight string }

// panel is the content of a picture. Whatever a colour means is also
// written in a tag or the caption.
type panel struct {
	top, timer screen
	// main are in reading order, and rows of buttons from the top.
	main [4]screen
	rows [5]string
	// leftTag and rightTag flank the top display.
	leftTag, rightTag, heading, caption screen
}

func (f face) Picture() string {
	p := panel{
		top:     screen{text: padded(int64(f.Top), 2), colour: white},
		timer:   screen{text: padded(int64(f.T), 4), colour: white},
		heading: f.heading(),
		caption: f.caption(),
	}
	for i := range p.main {
		p.main[i] = screen{text: f.Digits[2*i : 2*i+2], colour: p.heading.colour}
	}
	for row := range p.rows {
		p.rows[row] = backlight(f.tenthsElapsed, len(p.rows)-row)
	}
	if f.Split {
		p.timer.colour, p.rightTag = blue, screen{text: "SPLIT", colour: blue}
	}
	if f.muted {
		p.main[0].backlight, p.leftTag = "#06404a", screen{text: "MUTED", colour: cyan}
	}
	if f.mwyth {
		p.leftTag = screen{text: "MWYTH", colour: yellow}
	}
	return p.draw()
}

// backlight turns the rows yellow from the bottom up, then red. The KYBER
// changes as the top row would turn red.
func backlight(tenthsElapsed, rowFromBottom int) string {
	switch {
	case tenthsElapsed >= 5+rowFromBottom:
		return red
	case tenthsElapsed >= rowFromBottom:
		return yellow
	}
	return green
}

// heading names what the main displays show, in the colour of their digits.
func (f face) heading() screen {
	switch {
	case f.solved:
		return screen{text: "SOLVED", colour: green}
	case f.Content == inputContent:
		return screen{text: "INPUT", colour: magenta}
	case f.Content == painsContent:
		return screen{text: "PAINs", colour: cyan}
	case f.mwyth:
		return screen{text: "SCRAMBLED", colour: yellow}
	}
	return screen{text: "SCRAMBLED", colour: white}
}

func (f face) caption() screen {
	switch {
	case f.solved:
		return screen{text: "Access granted", colour: green}
	case f.practice:
		return screen{text: standsStill, colour: white}
	case f.lockedFor > 0:
		return screen{text: "Buttons locked", colour: red}
	case f.nextKyber() > resetT:
		return screen{text: "Grace, then reset at 1900", colour: red}
	case f.grace:
		return screen{text: "Grace until " + strconv.Itoa(f.graceUntil()), colour: green}
	case f.resetIsNear():
		return screen{text: "KYBER 1890, reset at 1900", colour: yellow}
	}
	return screen{text: "KYBER changes at " + strconv.Itoa(f.nextKyber()), colour: white}
}

func (f countdownFace) Picture() string {
	fill, heading, caption := red, "MWYTH", "Full reset, then MWYTH"
	if f.why == leavingMWYTH {
		fill, heading, caption = white, "MWYTH OFF", "Full reset, back to normal"
	}
	solid := screen{backlight: fill}
	p := panel{
		top:     screen{text: padded(int64(f.seconds), 2), colour: white},
		timer:   screen{text: "OHNO", colour: red},
		main:    [4]screen{solid, solid, solid, solid},
		rows:    [5]string{red, red, red, red, red},
		heading: screen{text: heading, colour: fill},
		caption: screen{text: caption, colour: white},
	}
	if f.why == offeringEZ {
		p.main[0] = screen{text: "EZ", colour: green}
		p.caption = screen{text: f.ezCommand() + " leaves MWYTH", colour: green}
	}
	return p.draw()
}

func (p panel) draw() string {
	d := svg.New(casing)
	p.top.draw(d, svg.Centre, 36, 76, 52, 0.85)
	p.leftTag.write(d, 100, 36, 22)
	p.rightTag.write(d, 300, 36, 22)
	p.timer.draw(d, svg.Centre, 99, 176, 62, 1.1)
	p.heading.write(d, svg.Centre, 149, 20)
	for i, s := range p.main {
		s.draw(d, float64(svg.Centre-62+124*(i%2)), float64(212+96*(i/2)), 116, 88, 1.5)
	}
	for digit := range 10 {
		drawButton(d, float64(40+320*(digit%2)), float64(90+59*(digit/2)), digit, p.rows[digit/2])
	}
	p.caption.write(d, svg.Centre, 377, 23)
	return d.String()
}

func (s screen) draw(d *svg.Drawing, x, y, width, height, scale float64) {
	d.Rect(x-width/2, y-height/2, width, height, 9, svg.Paint{Fill: cmp.Or(s.backlight, svg.Screen), Stroke: frame, Width: 3})
	drawSegments(d, x, y, scale, s.text, s.colour)
}

func (s screen) write(d *svg.Drawing, x, y, size float64) {
	if s.text != "" {
		d.Text(x, y, s.text, svg.Font{Size: size, Fill: s.colour})
	}
}

func drawButton(d *svg.Drawing, x, y float64, digit int, backlight string) {
	hexagon := fmt.Sprintf("M%g %gl14 -24h28l14 24l-14 24h-28z", x-28, y)
	d.Path(hexagon, svg.Paint{Fill: svg.Screen})
	d.Path(hexagon, svg.Paint{Fill: backlight + "40", Stroke: backlight, Width: 4})
	d.Text(x, y, strconv.Itoa(digit), svg.Font{Size: 26, Fill: white})
}

// A character is drawn in a cell of this size, and follows the last at pitch.
const (
	cellWidth  = 20
	cellHeight = 40
	pitch      = 31
)

// segments are the usual a to g, and the diagonals of N and Z.
var segments = map[rune]string{
	'a': "M4 0h12", 'b': "M20 4v12", 'c': "M20 24v12", 'd': "M4 40h12", 'e': "M0 24v12", 'f': "M0 4v12", 'g': "M4 20h12",
	'n': "M4 8L16 32", 'z': "M17 6L3 34",
}

var glyphs = map[rune]string{
	'0': "abcdef", '1': "bc", '2': "abdeg", '3': "abcdg", '4': "bcfg",
	'5': "acdfg", '6': "acdefg", '7': "abc", '8': "abcdefg", '9': "abcdfg",
	'-': "g", 'E': "adefg", 'H': "bcefg", 'N': "bcefn", 'O': "abcdef", 'Z': "adz",
}

// drawSegments centres a text on x, y.
func drawSegments(d *svg.Drawing, x, y, scale float64, text, colour string) {
	left := -float64(pitch*(len(text)-1)+cellWidth) / 2
	for i, character := range text {
		place := fmt.Sprintf("translate(%g %g) scale(%g) skewX(-5) translate(%g %d)", x, y, scale, left+float64(pitch*i), -cellHeight/2)
		d.Transform(place, func() {
			d.Path(segmentPath(glyphs['8']), svg.Paint{Stroke: colour + "14", Width: 4.6})
			d.Path(segmentPath(glyphs[character]), svg.Paint{Stroke: colour, Width: 4.6})
		})
	}
}

func segmentPath(lit string) string {
	return wording.List([]rune(lit), "", func(_ int, segment rune) string { return segments[segment] })
}
