package wires

import (
	"slices"

	"defusebot/modules/internal/svg"
	"defusebot/modules/vanilla/internal/art"
	"defusebot/modules/vanilla/internal/grammar"
)

type face struct {
	colours []string
	cut     []int
}

func (f face) Text() string {
	text := append(make([]byte, 0, 128), "from the top: "...)
	for i, colour := range f.colours {
		if i > 0 {
			text = append(text, ", "...)
		}
		text = append(text, grammar.Number(i)+" "+colour...)
		if slices.Contains(f.cut, i) {
			text = append(text, " (cut)"...)
		}
	}
	return string(text)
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
