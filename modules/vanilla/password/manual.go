package password

import (
	"slices"
	"strings"

	"defusebot/modules"
)

func manual() []modules.Rules {
	rules := face{}.Rules(nil)
	rules[0].Title = "The words"
	return rules
}

func (face) Rules(*modules.Bomb) []modules.Rules {
	return []modules.Rules{{Paragraphs: []modules.Paragraph{wordList(), {Text: "Type " + form}}}}
}

func wordList() modules.Paragraph {
	const wordsPerRow = 5
	p := modules.Paragraph{Text: "Find the only word of this list that has its 1st letter in column 1, its 2nd letter in column 2, and so on for all five:"}
	for row := range slices.Chunk(words, wordsPerRow) {
		p.Rows = append(p.Rows, modules.Row{Value: strings.Join(row, ", ")})
	}
	return p
}
