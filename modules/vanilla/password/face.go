package password

import (
	"strings"

	"defusebot/modules/internal/art"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

type face struct {
	columns []string
	set     string
}

func (f face) Text() string {
	return wording.List(f.columns, " | ", func(i int, column string) string {
		return "column " + grammar.Number(i) + ": " + spaced(column)
	})
}

// spaced uses capitals, in which an L does not look like an I.
func spaced(column string) string { return wording.Grouped(strings.ToUpper(column), 1, " ") }

func (f face) Picture() string {
	const backlight, glyphs = "#a9d64f", "#16240a"
	d := svg.New(svg.Casing)
	for i, column := range f.columns {
		x := float64(50 + 75*i)
		d.Text(x, 26, grammar.Number(i), svg.Font{Size: 26, Fill: svg.Paper})
		d.Rect(x-33, 48, 66, 336, 10, art.Outlined(backlight))
		for row, letter := range strings.Split(column, "") {
			y, ink := float64(81+54*row), glyphs
			if f.set != "" && f.set[i] == letter[0] {
				d.Rect(x-27, y-25, 54, 50, 8, svg.Paint{Fill: glyphs})
				ink = backlight
			}
			d.Text(x, y, strings.ToUpper(letter), svg.Font{Size: 44, Fill: ink, Mono: true})
		}
	}
	return d.String()
}
