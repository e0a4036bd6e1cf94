package wires

import (
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	count, tried := len(m.Colours), wireToCut(m.Colours, b.Edgework)
	right := "cut " + strconv.Itoa(tried.Answer().wire)
	q := modules.Question{
		Rules: face{colours: m.Colours}.rules(b.Edgework),
		Form:  "cut NUMBER",
		// "c4" is ordinary chat about a bomb, so "c" is no verb here.
		Verbs: []string{"cut"},
		Read: func(typed string) (string, bool) {
			rest, _ := grammar.After(typed, verbs...)
			presses, _ := row.Read("cut "+rest, count)
			if len(presses) != 1 {
				return "", false
			}
			return "cut " + presses[0].Button, true
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: tried.Quote(),
	}
	for index := range count {
		q.Choices = append(q.Choices, "cut "+grammar.Number(index))
	}
	return modules.Quiz{Questions: []modules.Question{q}, Moves: []string{right}}
}
