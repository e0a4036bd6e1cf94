package complicatedwires

import (
	"slices"
	"strings"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	wires []wire
	cut   []int
}

func (w wire) String() string {
	return strings.Join(w.Colours, "+") + wording.Either(w.LED, ", LED on", ", LED off") + wording.Either(w.Star, ", star", ", no star")
}

func (f face) Text() string {
	return "from the left: " + wording.List(f.wires, " | ", func(i int, w wire) string {
		return wording.Wire(i, w.String(), slices.Contains(f.cut, i))
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(10, 92, 380, 196, 12, art.Outlined(art.Plate))
	pitch := 376 / float64(len(f.wires))
	for i, w := range f.wires {
		x := 12 + pitch*(float64(i)+0.5)
		d.Text(x, 22, grammar.Number(i), svg.Font{Size: 26, Fill: svg.Paper})
		d.Circle(x, 63, 22, art.Outlined(wording.Either(w.LED, "#fff4b8", art.Unlit)))
		if w.LED {
			d.Text(x, 61, "on", svg.Font{Size: 22, Fill: svg.Ink})
		}
		art.Wire(d, x, 110, x, 270, slices.Contains(f.cut, i), w.Colours...)
		for j, colour := range w.Colours {
			middle := x + 26*float64(j) - 13*float64(len(w.Colours)-1)
			d.Rect(middle-13, 296, 26, 32, 5, art.Outlined(art.Fill(colour)))
			d.Text(middle, 312, strings.ToUpper(colour[:1]), svg.Font{Size: 20, Fill: art.InkOn(colour)})
		}
		d.Rect(x-26, 336, 52, 52, 8, art.Outlined(svg.Paper))
		if w.Star {
			d.Text(x, 360, "★", svg.Font{Size: 46, Fill: svg.Ink})
		}
	}
	return d.String()
}
