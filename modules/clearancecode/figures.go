package clearancecode

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
)

func digitsFigure(lit ring, direction sign) string {
	d := svg.New(casing)
	f := face{ring: lit}
	f.drawRing(d)
	drawDirection(d, direction, "start at", "the top")
	return d.String()
}

// distancesFigure has the ring inside the lit one, if that is known, and the places' numbers inside both.
func (f face) distancesFigure(direction sign) string {
	d := svg.New(casing)
	f.drawRing(d)
	f.drawBefore(d)
	for i := range f.was {
		f.drawOldPlace(d, i)
	}
	for position := range len(f.ring.digits) {
		x, y := f.at(position, 91)
		d.Text(x, y, strconv.Itoa(position), svg.Font{Size: 15, Fill: art.Muted})
	}
	drawDirection(d, direction, "old place", "to new")
	return d.String()
}

// drawDirection draws an arrow from the top round the ring's middle, with two lines of text in it.
func drawDirection(d *svg.Drawing, direction sign, first, second string) {
	d.Transform(fmt.Sprintf("translate(%d %[1]d) scale(%d 1)", svg.Centre, direction), func() {
		d.Path("M0 -66A66 66 0 1 1 -66 0m-11 13l11-13 11 13", svg.Paint{Stroke: svg.Amber, Width: 5})
	})
	font := svg.Font{Size: 19, Fill: svg.White}
	d.Text(svg.Centre, svg.Centre-12, first, font)
	d.Text(svg.Centre, svg.Centre+12, second, font)
}

// codeFigure sets the sum in columns.
func (w workedStage) codeFigure() string {
	s := w.settings
	d := svg.New(casing)
	pitch := min(60, 330/float64(s.Length))
	left := svg.Centre + 14 - pitch*float64(s.Length)/2
	top := 34.0
	row := func(label, symbol, digits, colour string) {
		d.Text(left, top, label, svg.Font{Size: 16, Fill: art.Muted, Anchor: svg.Start})
		d.Text(left-20, top+38, symbol, svg.Font{Size: 30, Fill: svg.Amber})
		for i := range s.Length {
			d.Rect(left+pitch*float64(i)+1, top+14, pitch-2, 48, 5, svg.Paint{Fill: svg.Screen})
			d.Text(left+pitch*(float64(i)+0.5), top+38, string(digits[i]), svg.Font{Size: min(34, 1.2*pitch), Fill: colour, Mono: true})
		}
		top += 88
	}
	row("digits", "", w.gathered, svg.White)
	row("distances", operationSymbols[s.distanceOperation(w.number)], w.distances, svg.White)
	if w.last != "" {
		row("previous final code", operationSymbols[s.codeOperation(w.number)], w.last, svg.White)
	}
	row(fmt.Sprintf("each column modulo %d", s.Base), "=", strings.Repeat("?", s.Length), svg.Amber)
	return d.String()
}
