package maze

import (
	_ "embed"
	"slices"
	"strings"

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

func (m maze) markers() []cell {
	markers := make([]cell, 0, 2)
	for c := range cell(cellCount) {
		if m.between(c, c) == 'O' {
			markers = append(markers, c)
		}
	}
	return markers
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
func (m maze) route(start, goal cell) []direction {
	var search func(at, cameFrom cell) (route []direction, found bool)
	search = func(at, cameFrom cell) ([]direction, bool) {
		if at == goal {
			return nil, true
		}
		for _, d := range directions {
			if next, onGrid := at.towards(d); onGrid && next != cameFrom && m.open(at, next) {
				if rest, found := search(next, at); found {
					return slices.Insert(rest, 0, d), true
				}
			}
		}
		return nil, false
	}
	route, _ := search(start, start)
	return route
}

func initials(route []direction) string {
	return wording.List(route, "", func(_ int, d direction) string { return d.name[:1] })
}
