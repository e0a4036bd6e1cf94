package knob

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
)

func manual() []modules.Rules {
	rules := face{}.Rules(nil)
	rules[0].Title = "The LEDs"
	return rules
}

// Rules are the same while it sleeps, so that a viewer can learn them before it wakes.
func (face) Rules(*modules.Bomb) []modules.Rules {
	return []modules.Rules{{Figure: figure, Paragraphs: []modules.Paragraph{
		{
			Text: "The lights (top row / bottom row, 1 is lit) say where the knob must point when time is up:",
			Rows: list.Map(positions, func(p position) modules.Row {
				return modules.Row{Key: strings.Join(p.patterns, " or "), Value: p.meaning}
			}),
			Drawn: true,
		},
		{Text: "Unless it already does, type " + form + " for that many quarter turns clockwise (top, right, bottom, left)."},
	}}}
}

func figure() string {
	d := svg.New(svg.Casing)
	for row, p := range positions {
		d.Text(svg.Centre, float64(22+97*row), p.meaning, svg.Font{Size: 22, Fill: svg.Paper})
		for column, pattern := range p.patterns {
			d.Transform(fmt.Sprintf("translate(%d %d) scale(0.55)", 10+195*column, 42+97*row), func() {
				art.Screen(d, 0, 0, 336, 84)
				drawLEDs(d, pattern, 34, 23)
			})
		}
	}
	return d.String()
}
