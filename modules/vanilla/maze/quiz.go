package maze

import (
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	asked, route := *m, m.Maze.route(m.At, m.Goal)
	right := "move " + initials(route)
	return modules.Quiz{Moves: []string{right}, Questions: []modules.Question{{
		Rules: m.face().rules(),
		Form:  "move STEPS, all the way to the goal",
		// "go left" is ordinary chat, so "go" is no verb here.
		Verbs: []string{"move", "walk", "press", "submit"},
		Read: func(typed string) (string, bool) {
			names := readSteps(typed)
			return "move " + initials(list.Map(names, directionNamed)), len(names) > 0
		},
		Right:  func(answer string) bool { return asked.solvedBy(strings.TrimPrefix(answer, "move ")) },
		Answer: right,
		Reason: "The way between the walls is " + cellsAlong(m.At, route) + ".",
	}}}
}

// solvedBy walks as Press does: a step off the grid is ignored, and the goal ends the move.
func (m *module) solvedBy(move string) bool {
	at := m.At
	for _, name := range steps.Read(move) {
		switch next, onGrid := at.towards(directionNamed(name)); {
		case !onGrid:
		case !m.Maze.open(at, next):
			return false
		case next == m.Goal:
			return true
		default:
			at = next
		}
	}
	return false
}
