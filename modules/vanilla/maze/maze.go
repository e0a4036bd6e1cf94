// Package maze is the module Maze: walk to the goal between walls that only the
// manual shows.
package maze

import (
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Maze.
var Kind = &modules.Kind{
	ID:        "maze",
	Aliases:   []string{"mazes"},
	Name:      "Maze",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "Find the maze with the same markers in the manual, and walk to the goal with !1 move up left or !1 move ul. " +
		"Columns are A to F from the left, rows 1 to 6 from the top. A wall strikes and ends the move there.",
	Example: "move up left",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 2

var steps = grammar.Lexicon{
	"up": "up", "down": "down", "left": "left", "right": "right",
	"u": "up", "d": "down", "l": "left", "r": "right",
	"↑": "up", "↓": "down", "←": "left", "→": "right",
	"⬆": "up", "⬇": "down", "⬅": "left", "➡": "right",
	"move": "",
}

// wall lies between two cells, the upper or left one first.
type wall [2]cell

type module struct {
	Maze  maze `json:"maze"`
	Start cell `json:"start"`
	Goal  cell `json:"goal"`
	At    cell `json:"at"`
	// Walls are those that were walked into.
	Walls []wall `json:"walls,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	m := &module{Maze: maze(1 + t.Rand.IntN(mazeCount))}
	for adjacent(m.Start, m.Goal) {
		m.Start, m.Goal = cell(t.Rand.IntN(cellCount)), cell(t.Rand.IntN(cellCount))
	}
	m.At = m.Start
	return m
}

func adjacent(a, b cell) bool {
	columns, rows := a.column()-b.column(), a.row()-b.row()
	return max(columns, -columns, rows, -rows) < 2
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{m.Maze.markers(), m.At, m.Goal, slices.Clone(m.Walls)}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	rest, _ := grammar.After(move, "move", "walk", "go", "press", "submit", "m")
	typed := steps.Read(rest)
	if len(typed) == 0 {
		return nil, modules.Typo{Problem: "its steps are up, down, left and right, or u, d, l and r"}
	}
	return grammar.Presses(typed...), nil
}

func (m *module) Press(t *modules.Turn, button string) {
	next, onGrid := m.At.towards(directions[slices.IndexFunc(directions, func(d direction) bool { return d.name == button })])
	switch {
	case !onGrid:
	case m.Maze.open(m.At, next):
		if m.At = next; m.At == m.Goal {
			t.Solve(points)
		}
	default:
		if hit := (wall{min(m.At, next), max(m.At, next)}); !slices.Contains(m.Walls, hit) {
			m.Walls = append(m.Walls, hit)
		}
		t.Strike(modules.Mistake{Entered: button + " from " + m.At.String(), Expected: m.Maze.route(m.At, m.Goal)[0].name})
	}
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Maze, m.Start, m.Goal) }
