package clearancecode

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"defusebot/modules/internal/svg"
)

const (
	centre     = svg.Size / 2
	ringRadius = 135
	// tagRadius is where a digit's old position is marked, outside the ring.
	tagRadius = 180
	codeRow   = 8
	pairBeat  = 900 * time.Millisecond

	casing = "#2c3a52"
	track  = "#1a2334"
	rim    = "#66758f"
	white  = "#ffffff"
	amber  = "#ffc247"
	green  = "#4be38a"
	red    = "#ff6b66"
	blue   = "#8fd0ff"
)

var pairColours = []string{"#ff8a80", "#ffe066", "#7be495", "#6ecbff", "#e0a3ff", "#ffb066", "#66f0e0", "#ffa8d2"}

// corner is the font of the notes outside the ring.
var corner = svg.Font{Size: 20, Fill: white, Anchor: svg.Start}

func (f face) Picture() string {
	d := svg.New(casing)
	d.Circle(centre, centre, ringRadius, svg.Paint{Stroke: track, Width: 62})
	f.drawDisplay(d)
	d.Path("M200 98l8 12h-16z", svg.Paint{Fill: white})
	for position := range len(f.ring) {
		f.drawButton(d, position)
	}
	for i := range f.was {
		f.drawPair(d, i)
	}
	if len(f.was) > 0 {
		drawTag(d, 22, 22, "#", white)
		d.Text(43, 22, "WAS", corner)
	}
	if f.inLine > 0 {
		d.Text(8, 356, fmt.Sprintf("+%d", f.inLine), corner)
		d.Text(8, 380, "IN LINE", corner)
	}
	if f.settings != "" {
		size := min(21, (svg.Size-24)/(0.602*float64(len(f.settings))))
		d.Text(centre, 382, f.settings, svg.Font{Size: size, Fill: svg.Paper, Mono: true})
	}
	return d.String()
}

// at is the point at a position of the ring and a distance from its centre.
func (f face) at(position int, radius float64) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * float64(position) / float64(len(f.ring)))
	return math.Round(centre + radius*sin), math.Round(centre - radius*cos)
}

func (f face) buttonRadius() float64 { return min(28, 385/float64(len(f.ring))) }

func (f face) drawButton(d *svg.Drawing, position int) {
	digit := f.ring[position]
	paint, ink := svg.Paint{Fill: svg.Screen, Stroke: rim, Width: 2}, white
	if f.isLit(digit) {
		paint, ink = svg.Paint{Fill: white, Stroke: blue, Width: 4}, svg.Ink
	} else if i := slices.IndexFunc(f.was, func(o origin) bool { return o.digit == digit }); i >= 0 {
		paint, ink = svg.Paint{Fill: pairColours[i%len(pairColours)]}, svg.Ink
	}
	x, y := f.at(position, ringRadius)
	d.Circle(x, y, f.buttonRadius(), paint)
	d.Text(x, y, string(digit), svg.Font{Size: 1.3 * f.buttonRadius(), Fill: ink})
}

// drawPair tags the old position of the ith gathered digit. The pairs light up
// in gathering order, with a rest before the first.
func (f face) drawPair(d *svg.Drawing, i int) {
	o, colour := f.was[i], pairColours[i%len(pairColours)]
	tagX, tagY := f.at(o.position, tagRadius)
	drawTag(d, tagX, tagY, string(o.digit), colour)

	beats := make([]bool, len(f.was)+1)
	beats[i] = true
	d.Flash(beats, pairBeat, func() {
		halo := svg.Paint{Stroke: white, Width: 4}
		x, y := f.at(strings.IndexByte(f.ring, o.digit), ringRadius)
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
	d.Circle(centre, centre, 98, svg.Paint{Fill: svg.Screen, Stroke: colour, Width: 4})
	progress := fmt.Sprintf("%d/%d", f.stage, f.total)
	if f.blanks == 0 {
		d.Text(centre, 150, "STAGE", svg.Font{Size: 22, Fill: blue})
		d.Text(centre, 197, progress, svg.Font{Size: min(58, 255/float64(len(progress))), Fill: white, Mono: true})
	} else {
		d.Text(centre, 142, progress, svg.Font{Size: 28, Fill: white, Mono: true})
		f.drawCode(d, colour)
	}
	d.Text(centre, 247, caption, svg.Font{Size: 21, Fill: colour})
}

func (f face) caption() (text, colour string) {
	switch {
	case f.solved:
		return "CLEARED", green
	case f.blanks == 0:
		return "REMEMBER", blue
	case f.total == 0:
		return "ANY CODE", amber
	case f.lastCode != "":
		return "LAST CODE", red
	case len(f.was) > 0:
		return "TRY AGAIN", red
	}
	return "ENTER", amber
}

// drawCode shows the blanks, or the last code in their place, in one or two rows.
func (f face) drawCode(d *svg.Drawing, colour string) {
	code := f.lastCode
	if code == "" {
		code = strings.Repeat("-", f.blanks)
	}
	if len(code) <= codeRow {
		d.Text(centre, 196, code, svg.Font{Size: min(56, 280/float64(len(code))), Fill: colour, Mono: true})
		return
	}
	half, font := (len(code)+1)/2, svg.Font{Size: 33, Fill: colour, Mono: true}
	d.Text(centre, 179, code[:half], font)
	d.Text(centre, 213, code[half:], font)
}
