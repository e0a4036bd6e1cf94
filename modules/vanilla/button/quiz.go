package button

import (
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	q := m.actionQuestion(b.Edgework)
	if m.Held {
		q = m.releaseQuestion()
	}
	q.Rules = m.face(b).rules(b.Edgework)
	q.Right = func(answer string) bool { return answer == q.Answer }
	return modules.Quiz{Questions: []modules.Question{q}, Moves: []string{q.Answer}}
}

func (m *module) actionQuestion(e modules.Edgework) modules.Question {
	tried := action(m.Colour, m.Label, e)
	return modules.Question{
		Form:    "tap or hold",
		Verbs:   []string{tap, hold, "click", "press"},
		Read:    readAction,
		Answer:  tried.Answer(),
		Reason:  tried.Quote(),
		Choices: []string{tap, hold},
	}
}

func (m *module) releaseQuestion() modules.Question {
	return modules.Question{
		Form:  "release DIGIT",
		Verbs: []string{"release"},
		Read: func(typed string) (string, bool) {
			rest, _ := grammar.After(typed, "release")
			read := digits.Read(rest)
			return release + strings.Join(read, ""), len(read) == 1
		},
		Answer: releaseFor(m.Strip),
		Reason: "A " + m.Strip + " strip means " + releaseFor(m.Strip) + ".",
	}
}
