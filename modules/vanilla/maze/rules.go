package maze

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/wording"
)

const (
	side      = 6
	cellCount = side * side
	mazeCount = 9
)

// cell counts from the top left in reading order.
type cell int

func (c cell) column() int { return int(c) % side }
func (c cell) row() int    { return int(c) / side }

func (c cell) String() string { return string([]byte{byte('A' + c.column()), byte('1' + c.row())}) }

// cellNamed is the inverse of String.
func cellNamed(name string) (c cell, ok bool) {
	if len(name) != 2 || name[0]-'A' >= side || name[1]-'1' >= side {
		return 0, false
	}
	return cell(name[0] - 'A' + (name[1]-'1')*side), true
}

type direction struct {
	name          string
	columns, rows int
}

var directions = []direction{{"up", 0, -1}, {"down", 0, 1}, {"left", -1, 0}, {"right", 1, 0}}

func directionNamed(name string) direction {
	return directions[slices.IndexFunc(directions, func(d direction) bool { return d.name == name })]
}

func (c cell) towards(d direction) (next cell, onGrid bool) {
	column, row := c.column()+d.columns, c.row()+d.rows
	return cell(row*side + column), min(column, row) >= 0 && max(column, row) < side
}

// drawing draws the mazes three by three, as the manual does. An O is a marker.
//
//go:embed mazes.txt
var drawing string

var drawingLines = strings.Split(drawing, "\n")

// maze is numbered from 1 in reading order.
type maze int

// between is the character halfway between two cells of the drawing.
func (m maze) between(a, b cell) byte {
	const perRow, width, height = 3, 2*side + 3, 2*side + 2
	top, left := int(m-1)/perRow*height, int(m-1)%perRow*width
	return drawingLines[top+a.row()+b.row()+1][left+a.column()+b.column()+1]
}

func (m maze) open(a, b cell) bool { return m.between(a, b) == ' ' }

func (m maze) markers() (markers []cell) {
	for c := range cell(cellCount) {
		if m.between(c, c) == 'O' {
			markers = append(markers, c)
		}
	}
	return markers
}

// walls lists the inner ones.
func (m maze) walls() (walls []wall) {
	for c := range cell(cellCount) {
		for _, d := range directions {
			if next, onGrid := c.towards(d); onGrid && next > c && !m.open(c, next) {
				walls = append(walls, wall{c, next})
			}
		}
	}
	return walls
}

// mazeWith finds the only maze that has a marker there, or returns 0.
func mazeWith(marker cell) maze {
	for m := maze(1); m <= mazeCount; m++ {
		if m.between(marker, marker) == 'O' {
			return m
		}
	}
	return 0
}

// route is the path between two cells. A maze has no loops, so there is only one.
func (m maze) route(start, goal cell) []direction { return m.search(start, start, goal) }

// search never turns back, and returns nil from the goal or a dead end.
func (m maze) search(cameFrom, at, goal cell) []direction {
	for _, d := range directions {
		if next, onGrid := at.towards(d); at != goal && onGrid && next != cameFrom && m.open(at, next) {
			if rest := m.search(at, next, goal); rest != nil || next == goal {
				return slices.Insert(rest, 0, d)
			}
		}
	}
	return nil
}

func initials(route []direction) string {
	return wording.List(route, "", func(_ int, d direction) string { return d.name[:1] })
}

type puzzle struct {
	Markers []string `json:"markers"`
	Start   string   `json:"start"`
	Goal    string   `json:"goal"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	var m maze
	c.Count("markers", len(p.Markers), 1, 2)
	for _, typed := range p.Markers {
		found := mazeWith(readCell(c, "markers", typed))
		c.Require(found != 0 && (m == 0 || m == found), "no maze has these markers")
		m = found
	}
	start, goal := readCell(c, "start", p.Start), readCell(c, "goal", p.Goal)
	c.Require(start != goal, "start and goal are the same cell")
	return c.Solve(func() modules.Working { return working(m, start, goal) })
}

func readCell(c *given.Checker, field, typed string) cell {
	named, ok := cellNamed(strings.ToUpper(strings.TrimSpace(typed)))
	c.Require(ok, "%s has %q, which is no cell from A1 to F6", field, typed)
	return named
}

// cellsAlong names the cells of a route, with its first and last.
func cellsAlong(at cell, route []direction) string {
	passed := []string{at.String()}
	for _, d := range route {
		at, _ = at.towards(d)
		passed = append(passed, at.String())
	}
	return strings.Join(passed, " ")
}

func working(m maze, start, goal cell) modules.Working {
	route, markers := m.route(start, goal), m.markers()
	which := fmt.Sprintf("markers %s and %s belong to the manual's maze %d in reading order", markers[0], markers[1], m)
	way := cellsAlong(start, route) + ": move " + initials(route)
	return modules.Working{
		Answer:  fmt.Sprint(len(route), " ", initials(route)),
		Moves:   []string{"move " + initials(route)},
		Summary: which + " | " + way,
		Steps:   []modules.Step{{Title: "Maze", Text: which}, {Title: "Route", Text: way}},
	}
}
