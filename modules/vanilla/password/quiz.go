package password

import (
	"slices"

	"defusebot/modules"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	columns := m.Columns
	word := candidates(columns)[0]
	move := "submit " + word
	return modules.Quiz{Moves: []string{move}, Questions: []modules.Question{{
		Rules: modules.Rules{Paragraphs: []modules.Paragraph{wordList()}},
		Form:  "submit WORD",
		// Plan's other verbs are left out, since "press again" and "type first" could be ordinary chat.
		Verbs: []string{"submit"},
		// Every listed word is possible. Plan takes only the right one, which would tell a viewer that it is right.
		Read: func(typed string) (string, bool) {
			said := readWord(typed)
			return "submit " + said, slices.Contains(words, said) || isLetters(said, columnCount) && spells(columns, said)
		},
		Right:  func(answer string) bool { return answer == move },
		Answer: move,
		Reason: "the columns have " + spaced(word) + " in that order, and spell no other listed word",
	}}}
}
