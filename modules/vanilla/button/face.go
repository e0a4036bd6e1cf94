package button

import (
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	colour, label string
	// strip is empty unless the button is held.
	strip string
}

func (f face) Text() string {
	return f.colour + " button labelled " + f.label + wording.Optional(f.strip != "", " | held down, with a "+f.strip+" strip")
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Circle(162, 200, 148, art.Outlined(art.Plate))
	d.Circle(162, 204, 128, art.Outlined(art.Unlit))
	y := 190.0
	if f.strip != "" {
		y = 204
	}
	ink := art.InkOn(f.colour)
	d.Circle(162, y, 124, art.Outlined(art.Fill(f.colour)))
	d.Circle(162, y, 114, svg.Paint{Stroke: "#00000030", Width: 4})
	d.Text(162, y-4, f.label, svg.Font{Size: min(52, 275/float64(len(f.label))), Fill: ink})
	d.Text(162, y+58, f.colour, svg.Font{Size: 24, Fill: ink})
	if f.strip == "" {
		art.Screen(d, 328, 52, 54, 296)
		return d.String()
	}
	d.Text(162, y-66, "held", svg.Font{Size: 24, Fill: ink})
	d.Rect(328, 52, 54, 296, 10, svg.Paint{Fill: art.Fill(f.strip), Stroke: art.Fill(f.strip) + "55", Width: 16})
	d.Transform("translate(355 200) rotate(-90)", func() {
		d.Text(0, -2, f.strip+" strip", svg.Font{Size: 32, Fill: art.InkOn(f.strip)})
	})
	return d.String()
}
