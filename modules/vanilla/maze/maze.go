// Package maze is the module Maze: walk to the goal between walls that only the
// manual shows.
package maze

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Maze.
var Kind = &modules.Kind{
	ID:        "maze",
	Aliases:   []string{"mazes"},
	Name:      "Maze",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 move STEPS` walks towards the goal. Each step is up, down, left or right, or u, d, l or r.",
		"Columns are A to F from the left, rows 1 to 6 from the top.",
		"A wall strikes and ends the move there.",
	},
	Example: form,
	Method: "Walk across a grid of 6 by 6 cells to the goal, a step up, down, left or right at a time. The walls are invisible, and walking into one strikes. " +
		"Two markers tell which of nine mazes it is, and so where the walls are. Trace the route on that maze first, then type all of its steps.",
	Manual:  manual,
	GameID:  "Maze",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 2
	form   = "!1 move STEPS"
)

var verbs = []string{"move", "walk", "go", "press", "submit", "m"}

var steps = grammar.Lexicon{
	"up": "up", "down": "down", "left": "left", "right": "right",
	"u": "up", "d": "down", "l": "left", "r": "right",
	"↑": "up", "↓": "down", "←": "left", "→": "right",
	"⬆": "up", "⬇": "down", "⬅": "left", "➡": "right",
	"move": "",
}

// wall lies between two cells, the upper or left one first.
type wall [2]cell

func (w wall) String() string { return w[0].String() + "-" + w[1].String() }

// upright reports whether the wall lies between two cells of one row.
func (w wall) upright() bool { return w[0].row() == w[1].row() }

func wallsText(walls []wall) string { return strings.Join(list.Map(walls, wall.String), ", ") }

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

func (m *module) View(*modules.Bomb) modules.View { return modules.View{Face: m.face()} }

func (m *module) face() face { return face{m.Maze.markers(), m.At, m.Goal, slices.Clone(m.Walls)} }

// readSteps returns no steps for a move with any unknown word.
func readSteps(move string) []string {
	rest, _ := grammar.After(move, verbs...)
	return steps.Read(rest)
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	typed := readSteps(move)
	if len(typed) == 0 {
		return nil, modules.Typo{Problem: "its steps are up, down, left and right, or u, d, l and r"}
	}
	presses, at := grammar.Presses(typed...), m.At
	// A wall would end the move, so where each step lands does not depend on the walls.
	for i, step := range typed {
		if next, onGrid := at.towards(directionNamed(step)); onGrid {
			at = next
		}
		presses[i].NeverSolves = at != m.Goal
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	next, onGrid := m.At.towards(directionNamed(button))
	switch {
	case !onGrid:
	case m.Maze.open(m.At, next):
		m.At = next
		if m.At == m.Goal {
			t.Solve(points)
		}
	default:
		if hit := (wall{min(m.At, next), max(m.At, next)}); !slices.Contains(m.Walls, hit) {
			m.Walls = append(m.Walls, hit)
		}
		t.Strike(modules.Mistake{
			Entered:  button + " from " + m.At.String(),
			Expected: m.Maze.route(m.At, m.Goal)[0].name,
			Slip:     m.slipInto(next),
		})
	}
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Maze, m.Start, m.Goal) }

type face struct {
	markers  []cell
	at, goal cell
	walls    []wall
}

func (f face) Text() string {
	text := "markers " + f.markers[0].String() + " and " + f.markers[1].String() +
		" | you are at " + f.at.String() + " | goal " + f.goal.String() + " | A1 is top left, F1 top right"
	if len(f.walls) == 0 {
		return text
	}
	return text + " | walls hit: " + wallsText(f.walls)
}

const margin, pitch = 44, 56

func centre(c cell) (x, y float64) {
	return margin + pitch*(float64(c.column())+0.5), margin + pitch*(float64(c.row())+0.5)
}

// drawGrid starts a picture with the cells, their headings and the markers.
func drawGrid(markers []cell) *svg.Drawing {
	d := svg.New(svg.Casing)
	art.Screen(d, margin-2, margin-2, side*pitch+4, side*pitch+4)
	heading := svg.Font{Size: 26, Fill: svg.Paper}
	for c := range cell(cellCount) {
		x, y := centre(c)
		d.Rect(x-5, y-5, 10, 10, 2, svg.Paint{Fill: "#46597a"})
		if c.row() == c.column() {
			d.Text(x, margin/2, c.String()[:1], heading)
			d.Text(margin/2, y, c.String()[1:], heading)
		}
	}
	for _, marker := range markers {
		x, y := centre(marker)
		d.Circle(x, y, 21, svg.Paint{Stroke: art.Lit, Width: 5})
	}
	return d
}

func drawWalls(d *svg.Drawing, walls []wall) {
	for _, w := range walls {
		x, y := centre(w[1])
		along := wording.Either(w.upright(), "v", "h")
		d.Path(fmt.Sprintf("M%g %g%s%d", x-pitch/2, y-pitch/2, along, pitch), svg.Paint{Stroke: art.Amber, Width: 7})
	}
}

func (f face) Picture() string {
	d := drawGrid(f.markers)
	x, y := centre(f.goal)
	triangle, light := fmt.Sprintf("M%g %gl15 26h-30z", x, y-17), svg.Paint{Fill: "#ffffff"}
	if f.at == f.goal {
		d.Path(triangle, light)
	} else {
		d.Path(triangle, svg.Paint{Fill: "#ff4545"})
		x, y = centre(f.at)
		d.Rect(x-11, y-11, 22, 22, 3, light)
	}
	drawWalls(d, f.walls)
	return d.String()
}

var cellsText = regexp.MustCompile(`markers (\w\d) .*you are at (\w\d) \| goal (\w\d)`)

func player(s modules.Sight) modules.Advice {
	seen := cellsText.FindStringSubmatch(s.Latest())
	marker, _ := cellNamed(seen[1])
	at, _ := cellNamed(seen[2])
	goal, _ := cellNamed(seen[3])
	m := mazeWith(marker)
	route := m.route(at, goal)
	return modules.Advice{Right: "move " + initials(route), Wrong: intoAWall(m, at, route)}
}

// intoAWall follows the route as far as the first cell that has an inner wall.
func intoAWall(m maze, at cell, route []direction) string {
	for i, step := range route {
		for _, d := range directions {
			if next, onGrid := at.towards(d); onGrid && !m.open(at, next) {
				return "move " + initials(route[:i]) + d.name[:1]
			}
		}
		at, _ = at.towards(step)
	}
	return ""
}
