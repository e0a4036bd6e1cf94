// Package art draws the parts that several kinds have in common.
package art

import (
	"fmt"
	"math"

	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Colours of the parts.
const (
	Plate    = "#8792a3"
	Unlit    = "#222834"
	Lit      = "#3fdc6e"
	Amber    = "#ffb52e"
	Muted    = "#aab4c4"
	Engraved = "#5d5a4c"
	pale     = "#c9d1de"
)

var fills = map[string]string{
	"black":  "#101216",
	"blue":   "#2461e6",
	"green":  "#15853c",
	"red":    "#d92b2b",
	"white":  "#fafafa",
	"yellow": "#fbd324",
}

// Fill is the paint for a colour that a manual names.
func Fill(colour string) string { return fills[colour] }

// InkOn is a text colour that is legible on a named colour.
func InkOn(colour string) string {
	return wording.Either(colour == "white" || colour == "yellow", svg.Ink, fills["white"])
}

// Outlined is a fill with the dark edge that every part has.
func Outlined(fill string) svg.Paint { return svg.Paint{Fill: fill, Stroke: svg.Ink, Width: 3} }

// Screen draws a dark display.
func Screen(d *svg.Drawing, x, y, width, height float64) {
	d.Rect(x, y, width, height, 10, svg.Paint{Fill: svg.Screen, Stroke: Plate, Width: 3})
}

// Key draws a raised key.
func Key(d *svg.Drawing, x, y, width, height float64) {
	d.Rect(x, y+6, width, height, 10, Outlined("#a9a48f"))
	d.Rect(x, y, width, height, 10, Outlined(svg.Paper))
}

// Tag writes a colour's name on a label of that colour, centred on x, y.
func Tag(d *svg.Drawing, x, y float64, colour string) {
	d.Rect(x-47, y-16, 94, 32, 8, Outlined(Fill(colour)))
	d.Text(x, y-1, colour, svg.Font{Size: 22, Fill: InkOn(colour)})
}

// Stages draws a column of lights down the right edge, which fill from the
// bottom with a tick for each stage done.
func Stages(d *svg.Drawing, done, total int) {
	pitch := 368 / float64(total)
	for stage := range total {
		y := 388 - pitch*float64(stage+1)
		d.Rect(350, y, 34, pitch-8, 8, Outlined(wording.Either(stage < done, Lit, Unlit)))
		if stage < done {
			Tick(d, 367, y+pitch/2-4)
		}
	}
}

// Tick draws a tick centred on x, y.
func Tick(d *svg.Drawing, x, y float64) {
	d.Path(fmt.Sprintf("M%.4g %.4gl6 7 12-14", x-9, y), svg.Paint{Stroke: svg.Ink, Width: 4})
}

// Wire draws a slack wire between two posts. A second colour becomes stripes.
func Wire(d *svg.Drawing, x1, y1, x2, y2 float64, cut bool, colours ...string) {
	length := math.Hypot(x2-x1, y2-y1)
	half := length / 2
	// Black wires that cross would merge without a pale edge.
	edge := wording.Either(colours[0] == "black", pale, svg.Ink)
	shape := fmt.Sprintf("M0 0Q%.4g -14 %.4g 0T%.4g 0", half/2, half, length)
	if cut {
		shape = fmt.Sprintf("M0 0Q%.4g 4 %.4g -12M%.4g 0Q%.4g -4 %.4g 12", half/2, half-24, length, half*1.5, half+24)
	}
	d.Transform(fmt.Sprintf("translate(%.4g %.4g) rotate(%.4g)", x1, y1, math.Atan2(y2-y1, x2-x1)*180/math.Pi), func() {
		if cut {
			d.Path(fmt.Sprintf("M%.4g -12l13-4M%.4g 12l-13 4", half-24, half+24), svg.Paint{Stroke: "#f0a35a", Width: 5})
		}
		d.Path(shape, svg.Paint{Stroke: edge, Width: 17})
		d.Path(shape, svg.Paint{Stroke: Fill(colours[0]), Width: 12})
		if len(colours) > 1 {
			d.Path(stripes(length, cut), svg.Paint{Stroke: Fill(colours[1]), Width: 12})
		}
		d.Circle(0, 0, 10, Outlined(Muted))
		d.Circle(length, 0, 10, Outlined(Muted))
	})
}

// stripes are short strokes along the two curves of Wire's shape.
func stripes(length float64, cut bool) string {
	control, endX, endY := -14.0, length/2, 0.0
	if cut {
		control, endX, endY = 4, length/2-24, -12
	}
	at := func(t float64) (x, y float64) {
		return 2*t*(1-t)*length/4 + t*t*endX, 2*t*(1-t)*control + t*t*endY
	}
	var path string
	for _, t := range []float64{0.3, 0.75} {
		x1, y1 := at(t)
		x2, y2 := at(t + 0.1)
		path += fmt.Sprintf("M%.4g %.4gL%.4g %.4gM%.4g %.4gL%.4g %.4g", x1, y1, x2, y2, length-x1, -y1, length-x2, -y2)
	}
	return path
}
