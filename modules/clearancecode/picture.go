package clearancecode

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
)

const (
	ringRadius = 135
	// tagRadius is where a digit's old position is marked, outside the ring.
	tagRadius = 180
	codeRow   = 8
	pairBeat  = 900 * time.Millisecond

	casing = "#2c3a52"
	track  = "#1a2334"
	rim    = "#66758f"
	blue   = "#8fd0ff"
)

var pairColours = []string{"#ff8a80", "#ffe066", "#7be495", "#6ecbff", "#e0a3ff", "#ffb066", "#66f0e0", "#ffa8d2"}

// noteFont is the font of the notes outside the ring.
var noteFont = svg.Font{Size: 20, Fill: svg.White, Anchor: svg.Start}

func (f face) Picture() string {
	d := svg.New(casing)
	f.drawRing(d)
	f.drawDisplay(d)
	d.Path("M200 98l8 12h-16z", svg.Paint{Fill: svg.White})
	f.drawBefore(d)
	for i := range f.was {
		f.drawPair(d, i)
	}
	if len(f.was) > 0 || f.before.digits != "" {
		drawTag(d, 22, 22, "#", svg.White)
		d.Text(43, 22, "WAS", noteFont)
	}
	if f.queued > 0 {
		d.Text(8, 356, fmt.Sprintf("+%d", f.queued), noteFont)
		d.Text(8, 380, "IN LINE", noteFont)
	}
	if list := f.shownSettings(); list != "" {
		size := min(21, (svg.Size-24)/(svg.MonoWidth*float64(len(list))))
		d.Text(svg.Centre, 382, list, svg.Font{Size: size, Fill: svg.Paper, Mono: true})
	}
	return d.String()
}

// at is the point at a position of the ring and a distance from its centre.
func (f face) at(position int, radius float64) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * float64(position) / float64(len(f.ring.digits)))
	return math.Round(svg.Centre + radius*sin), math.Round(svg.Centre - radius*cos)
}

func (f face) buttonRadius() float64 { return min(28, 385/float64(len(f.ring.digits))) }

func (f face) drawRing(d *svg.Drawing) {
	d.Circle(svg.Centre, svg.Centre, ringRadius, svg.Paint{Stroke: track, Width: 62})
	for position := range len(f.ring.digits) {
		f.drawButton(d, position)
	}
}

func (f face) drawButton(d *svg.Drawing, position int) {
	digit := f.ring.digits[position]
	paint, ink := svg.Paint{Fill: svg.Screen, Stroke: rim, Width: 2}, svg.White
	if f.ring.isLit(digit) {
		paint, ink = svg.Paint{Fill: svg.White, Stroke: blue, Width: 4}, svg.Ink
	} else if i := slices.IndexFunc(f.was, func(o origin) bool { return o.digit == digit }); i >= 0 {
		paint, ink = svg.Paint{Fill: pairColours[i%len(pairColours)]}, svg.Ink
	}
	x, y := f.at(position, ringRadius)
	d.Circle(x, y, f.buttonRadius(), paint)
	d.Text(x, y, string(digit), svg.Font{Size: 1.3 * f.buttonRadius(), Fill: ink})
}

// drawBefore draws the lit ring around the shuffled one.
func (f face) drawBefore(d *svg.Drawing) {
	for position, digit := range []byte(f.before.digits) {
		x, y := f.at(position, tagRadius)
		ink := art.Muted
		if f.before.isLit(digit) {
			d.Circle(x, y, 15, svg.Paint{Fill: svg.White, Stroke: blue, Width: 3})
			ink = svg.Ink
		}
		d.Text(x, y, string(digit), svg.Font{Size: 21, Fill: ink})
	}
}

// drawOldPlace tags the old position of the ith gathered digit.
func (f face) drawOldPlace(d *svg.Drawing, i int) (x, y float64) {
	x, y = f.at(f.was[i].position, tagRadius)
	drawTag(d, x, y, string(f.was[i].digit), pairColours[i%len(pairColours)])
	return x, y
}

// drawPair lights up the ith gathered digit's two places. The pairs take turns in gathering
// order, with a pause before the first.
func (f face) drawPair(d *svg.Drawing, i int) {
	tagX, tagY := f.drawOldPlace(d, i)
	beats := make([]bool, len(f.was)+1)
	beats[i] = true
	d.Flash(beats, pairBeat, func() {
		halo := svg.Paint{Stroke: svg.White, Width: 4}
		x, y := f.at(strings.IndexByte(f.ring.digits, f.was[i].digit), ringRadius)
		d.Circle(x, y, f.buttonRadius()+2, halo)
		d.Circle(tagX, tagY, 17, halo)
	})
}

func drawTag(d *svg.Drawing, x, y float64, text, colour string) {
	d.Circle(x, y, 15, svg.Paint{Fill: svg.Screen, Stroke: colour, Width: 3})
	d.Text(x, y, text, svg.Font{Size: 21, Fill: colour})
}

func (f face) drawDisplay(d *svg.Drawing) {
	caption, colour := f.caption()
	d.Circle(svg.Centre, svg.Centre, 98, svg.Paint{Fill: svg.Screen, Stroke: colour, Width: 4})
	progress := fmt.Sprintf("%d/%d", f.stage, f.total)
	if f.blanks == 0 {
		d.Text(svg.Centre, 150, "STAGE", svg.Font{Size: 22, Fill: blue})
		d.Text(svg.Centre, 197, progress, svg.Font{Size: min(58, 255/float64(len(progress))), Fill: svg.White, Mono: true})
	} else {
		d.Text(svg.Centre, 142, progress, svg.Font{Size: 28, Fill: svg.White, Mono: true})
		f.drawCode(d, colour)
	}
	d.Text(svg.Centre, 247, caption, svg.Font{Size: 21, Fill: colour})
}

func (f face) caption() (text, colour string) {
	switch {
	case f.solved:
		return "CLEARED", svg.Green
	case f.blanks == 0:
		return "REMEMBER", blue
	case f.total == 0:
		return "ANY CODE", svg.Amber
	case f.lastCode != "":
		return "LAST CODE", svg.Red
	case len(f.was) > 0:
		return "TRY AGAIN", svg.Red
	}
	return "ENTER", svg.Amber
}

// drawCode shows the blanks, or the last code in their place, in one or two rows.
func (f face) drawCode(d *svg.Drawing, colour string) {
	code := cmp.Or(f.lastCode, strings.Repeat("-", f.blanks))
	if len(code) <= codeRow {
		d.Text(svg.Centre, 196, code, svg.Font{Size: min(56, 280/float64(len(code))), Fill: colour, Mono: true})
		return
	}
	half, font := (len(code)+1)/2, svg.Font{Size: 33, Fill: colour, Mono: true}
	d.Text(svg.Centre, 179, code[:half], font)
	d.Text(svg.Centre, 213, code[half:], font)
}
