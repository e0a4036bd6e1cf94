package morsecode

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
)

var howToMove = modules.Paragraph{Text: "Type " + form}

func manual() []modules.Rules {
	return []modules.Rules{
		{Title: "Letters", Paragraphs: []modules.Paragraph{letterTable(alphabet)}},
		{Title: "Words", Paragraphs: []modules.Paragraph{wordTable(stations), howToMove}},
	}
}

func (f face) Rules(*modules.Bomb) []modules.Rules {
	rules := f.tables()
	rules.Paragraphs = append(rules.Paragraphs, howToMove)
	return []modules.Rules{rules}
}

// tables leave out the codes that are not flashed, and the words of another length.
func (f face) tables() modules.Rules {
	fitting := list.Filter(stations, func(s station) bool { return len(s.word) == len(f.signal) })
	return modules.Rules{Paragraphs: []modules.Paragraph{letterTable(f.signal), wordTable(fitting)}, Figure: f.figure}
}

// letterTable is in the order of the alphabet, so that it does not spell the word.
func letterTable(codes []string) modules.Paragraph {
	p := modules.Paragraph{Text: "Each [ ] is one letter of a word, in short (.) and long (-) flashes. Decode them in order:"}
	for _, code := range alphabet {
		if slices.Contains(codes, code) {
			p.Rows = append(p.Rows, modules.Row{Key: bracketed(code), Value: strings.ToUpper(decode([]string{code}))})
		}
	}
	return p
}

func wordTable(rows []station) modules.Paragraph {
	return modules.Paragraph{
		Text: "Find the word's frequency:",
		Rows: list.Map(rows, func(s station) modules.Row { return modules.Row{Key: s.word, Value: s.frequency} }),
	}
}

// figure writes the signal out, a letter to a line, for a viewer who has only the overlay's lamp.
func (f face) figure() string {
	d := svg.New(svg.Casing)
	d.Text(svg.Centre, 34, "The lamp flashes", svg.Font{Size: 28, Fill: svg.Paper})
	for i, code := range f.signal {
		d.Text(svg.Centre, float64(92+54*i), bracketed(code), svg.Font{Size: 48, Fill: art.Amber, Mono: true})
	}
	return d.String()
}
