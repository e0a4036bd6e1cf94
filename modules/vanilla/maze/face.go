package maze

import (
	"fmt"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	markers  []cell
	at, goal cell
	walls    []wall
}

func (f face) Text() string {
	text := "markers " + f.markers[0].String() + " and " + f.markers[1].String() +
		" | you are at " + f.at.String() + " | goal " + f.goal.String() + " | A1 is top left, F1 top right"
	if len(f.walls) == 0 {
		return text
	}
	return text + " | walls hit: " + wording.List(f.walls, ", ", func(_ int, w wall) string { return w[0].String() + "-" + w[1].String() })
}

const margin, pitch = 44, 56

func centre(c cell) (x, y float64) {
	return margin + pitch*(float64(c.column())+0.5), margin + pitch*(float64(c.row())+0.5)
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, margin-2, margin-2, side*pitch+4, side*pitch+4)
	heading := svg.Font{Size: 26, Fill: svg.Paper}
	for c := range cell(cellCount) {
		x, y := centre(c)
		d.Rect(x-5, y-5, 10, 10, 2, svg.Paint{Fill: "#46597a"})
		if c.row() == c.column() {
			d.Text(x, margin/2, c.String()[:1], heading)
			d.Text(margin/2, y, c.String()[1:], heading)
		}
	}
	for _, marker := range f.markers {
		x, y := centre(marker)
		d.Circle(x, y, 21, svg.Paint{Stroke: art.Lit, Width: 5})
	}
	x, y := centre(f.goal)
	triangle, light := fmt.Sprintf("M%g %gl15 26h-30z", x, y-17), svg.Paint{Fill: "#ffffff"}
	if f.at == f.goal {
		d.Path(triangle, light)
	} else {
		d.Path(triangle, svg.Paint{Fill: "#ff4545"})
		x, y = centre(f.at)
		d.Rect(x-11, y-11, 22, 22, 3, light)
	}
	for _, w := range f.walls {
		x, y := centre(w[1])
		along := wording.Either(w[0].row() == w[1].row(), "v", "h")
		d.Path(fmt.Sprintf("M%g %g%s%d", x-pitch/2, y-pitch/2, along, pitch), svg.Paint{Stroke: art.Amber, Width: 7})
	}
	return d.String()
}
