package whosonfirst

import (
	"fmt"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	s := *m.current()
	right, _ := s.buttonToPress()
	choices := list.Map(s.Buttons, func(label string) string { return "press " + label })
	return modules.Quiz{Moves: []string{s.move()}, Questions: []modules.Question{{
		Rules: modules.Rules{Paragraphs: []modules.Paragraph{whereToRead(), whatToPress(s.Buttons)}},
		Form:  "the NUMBER of the button to press",
		Verbs: verbs,
		Read: func(typed string) (string, bool) {
			button, err := s.named(typed)
			return choices[button], err == nil
		},
		Right:   func(answer string) bool { return answer == choices[right] },
		Answer:  choices[right],
		Reason:  fmt.Sprintf("%s, and the first word of that list on a button is %s, number %d", s.reading(), s.Buttons[right], right+1),
		Choices: choices,
	}}}
}
