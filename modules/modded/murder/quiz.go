package murder

import (
	"fmt"
	"slices"

	"defusebot/modules"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	s, e := m.scene, b.Edgework
	right := s.solve(e)
	because := func(dial int) string {
		tried := s.row(dial, e)
		return fmt.Sprintf("row %d (%s)", tried.Answer(), rules[dial][len(tried)-1].condition)
	}
	return modules.Quiz{Moves: []string{right.move()}, Questions: []modules.Question{{
		Rules: s.method(e),
		Form:  form,
		Verbs: []string{"it", accuse},
		Read: func(typed string) (string, bool) {
			named, _, err := read(typed)
			return named.sentence(), err == nil && slices.Contains(s.Suspects, named[suspect]) && slices.Contains(s.Weapons, named[weapon]) && named[room] != ""
		},
		Right:  func(answer string) bool { return answer == right.sentence() },
		Answer: right.sentence(),
		Reason: fmt.Sprintf("%s puts %s in the %s, and %s puts the %s there too", because(suspect), right[suspect], right[room], because(weapon), right[weapon]),
	}}}
}
