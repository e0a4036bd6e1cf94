package wires

import (
	"slices"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	colours []string
	cut     []int
}

func (f face) Text() string {
	return "from the top: " + wording.List(f.colours, ", ", func(i int, colour string) string {
		return wording.Wire(i, colour, slices.Contains(f.cut, i))
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(56, 16, 226, 368, 12, art.Outlined(art.Plate))
	pitch := 360 / float64(len(f.colours))
	for i, colour := range f.colours {
		y := 20 + pitch*(float64(i)+0.5)
		d.Text(30, y, grammar.Number(i), svg.Font{Size: 32, Fill: svg.Paper})
		art.Wire(d, 76, y, 262, y, slices.Contains(f.cut, i), colour)
		art.Tag(d, 340, y, colour)
	}
	return d.String()
}
