package whosonfirst

import (
	"cmp"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
)

const noText = "no text"

var howToMove = modules.Paragraph{Text: "Type !1 followed by that word."}

func manual() []modules.Rules {
	chapter := func(title string, group []string) modules.Rules {
		return modules.Rules{Title: title, Paragraphs: []modules.Paragraph{whatToPress(group), howToMove}}
	}
	return []modules.Rules{
		{Title: "The display", Paragraphs: []modules.Paragraph{
			{Text: "The buttons are numbered 1 to 6, row by row. Each of the three stages has a new display and new labels."},
			whereToRead(),
		}},
		chapter("Labels such as READY", groups[0]),
		chapter("Labels such as YOU", groups[1]),
	}
}

func (f face) Rules(*modules.Bomb) []modules.Rules {
	return []modules.Rules{{Paragraphs: []modules.Paragraph{whereToRead(), whatToPress(f.buttons), howToMove}}}
}

func whereToRead() modules.Paragraph {
	p := modules.Paragraph{Text: "Find the display's word here, and just read the label of the button with that number:"}
	for button, shown := range displaysByButton {
		named := list.Map(shown, func(display string) string { return cmp.Or(display, noText) })
		p.Rows = append(p.Rows, modules.Row{Key: grammar.Number(button), Value: strings.Join(named, ", ")})
	}
	return p
}

func whatToPress(shown []string) modules.Paragraph {
	return modules.Paragraph{
		Text: "In that label's list, press the first word that is on any button:",
		Rows: list.Map(slices.Sorted(slices.Values(shown)), func(label string) modules.Row {
			return modules.Row{Key: label, Value: strings.Join(listOf(label), ", ")}
		}),
	}
}
