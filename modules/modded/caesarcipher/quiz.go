package caesarcipher

import (
	"fmt"
	"strings"

	"defusebot/modules"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	keys, solved := m.Keys, working(m.Screen, b.Edgework)
	right := "press " + solved.Answer
	return modules.Quiz{Moves: solved.Moves, Questions: []modules.Question{{
		Rules: method(b.Edgework),
		Form:  "press LETTERS",
		Verbs: verbs,
		Read: func(typed string) (string, bool) {
			entry, _ := readEntry(strings.TrimRight(typed, "."))
			return "press " + entry, len(entry) == letterCount && onKeys(entry, keys)
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: fmt.Sprintf("the offset is %+d: %s", offset(b.Edgework), reasons(b.Edgework)),
	}}}
}
