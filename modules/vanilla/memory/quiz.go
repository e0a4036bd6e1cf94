package memory

import (
	"fmt"

	"defusebot/modules"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	s, button := m.current(), buttonToPress(m.Stages)
	right := byPosition(button)
	q := modules.Question{
		Rules: m.face().rules(),
		Form:  "position NUMBER or label NUMBER (a number alone is a position)",
		Verbs: []string{"position", "pos", "p", "label", "lab", "l", "press"},
		Read: func(typed string) (string, bool) {
			meanings := words.Read(typed)
			if len(meanings) == 1 {
				meanings = append(meanings, string(position))
			}
			index, named := s.buttonNamed(meanings)
			return byPosition(index), named
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: fmt.Sprintf("In stage %d, %s. That button has %s.", len(m.Stages), reason(m.Stages), s.describe(button)),
	}
	for index := range buttonCount {
		q.Choices = append(q.Choices, byPosition(index))
	}
	return modules.Quiz{Questions: []modules.Question{q}, Moves: []string{right}}
}
