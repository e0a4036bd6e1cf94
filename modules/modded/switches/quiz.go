package switches

import (
	"strings"

	"defusebot/modules"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	from, to := m.Switches, m.Lights
	route, passed := shortest(from, to), []state{from}
	for i := range route {
		passed = append(passed, from.after(route[:i+1]))
	}
	return modules.Quiz{Moves: []string{flip(route)}, Questions: []modules.Question{{
		Rules: method(),
		Form:  "flip NUMBERS",
		Verbs: verbs,
		Read: func(typed string) (string, bool) {
			flips := strings.Join(row.Read(typed), "")
			return flip(flips), isRoute(flips)
		},
		Right:  func(answer string) bool { return solves(from, to, row.Read(answer)) },
		Answer: flip(route),
		Reason: "any safe way is right, and this one goes " + listed(passed),
	}}}
}

// solves ignores the flips after the one that matches the lights, as the game does.
func solves(from, to state, flips []string) bool {
	for _, number := range flips {
		from = from.after(number)
		if from == to || from.forbidden() {
			break
		}
	}
	return from == to
}
