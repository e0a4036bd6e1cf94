package memory

import (
	"fmt"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

const terms = "Press one of 4 buttons. Position is its place from the left, label the number on it."

func manual() (chapters []modules.Rules) {
	chapters = append(chapters, modules.Rules{Title: "The buttons", Paragraphs: []modules.Paragraph{
		{Text: terms},
		{Text: `Note both for every press. "The label of stage 1" is the button that now has the label which was pressed in stage 1.`},
	}})
	for index := range stageCount {
		chapters = append(chapters, modules.Rules{
			Title:      "Stage " + grammar.Number(index),
			Paragraphs: []modules.Paragraph{{Text: "The display says which button to press:", Rows: stageRows(index)}},
		})
	}
	return chapters
}

func stageRows(index int) (rows []modules.Row) {
	for display, r := range rules[index] {
		rows = append(rows, modules.Row{Key: "display " + grammar.Number(display), Value: r.String()})
	}
	return rows
}

func (f face) Rules(*modules.Bomb) []modules.Rules {
	r := f.rules()
	r.Paragraphs = append(r.Paragraphs, modules.Paragraph{Text: "Type " + form})
	return []modules.Rules{r}
}

// rules lack the form of the move, which a party words differently.
func (f face) rules() modules.Rules {
	index := len(f.earlier)
	paragraphs := []modules.Paragraph{{Text: fmt.Sprintf("%s The rule for stage %d only:", terms, index+1), Rows: stageRows(index)}}
	if index > 0 {
		pressed := modules.Paragraph{Text: "Pressed so far:"}
		for i, press := range f.earlier {
			pressed.Rows = append(pressed.Rows, modules.Row{Key: "stage " + grammar.Number(i), Value: press})
		}
		paragraphs = append(paragraphs, pressed)
	}
	return modules.Rules{Paragraphs: paragraphs}
}
