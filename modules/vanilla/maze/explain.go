package maze

import (
	"errors"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
)

type puzzle struct {
	Markers []string `json:"markers"`
	Start   string   `json:"start"`
	Goal    string   `json:"goal"`
}

func explain(p puzzle) (modules.Working, error) {
	m, err := readMaze(p.Markers)
	if err != nil {
		return modules.Working{}, err
	}
	start, err := readCell("start", p.Start)
	if err != nil {
		return modules.Working{}, err
	}
	goal, err := readCell("goal", p.Goal)
	if err != nil {
		return modules.Working{}, err
	}
	if start == goal {
		return modules.Working{}, errors.New("start and goal are the same cell")
	}
	return working(m, start, goal), nil
}

func readMaze(markers []string) (found maze, err error) {
	if err := given.Count("markers", len(markers), 1, 2); err != nil {
		return 0, err
	}
	for _, typed := range markers {
		marker, err := readCell("markers", typed)
		if err != nil {
			return 0, err
		}
		m := mazeWith(marker)
		if m == 0 || found != 0 && m != found {
			return 0, errors.New("no maze has these markers")
		}
		found = m
	}
	return found, nil
}

func readCell(field, typed string) (cell, error) {
	c, ok := cellNamed(strings.ToUpper(strings.TrimSpace(typed)))
	if !ok {
		return 0, fmt.Errorf("%s has %q, which is no cell from A1 to F6", field, typed)
	}
	return c, nil
}

func working(m maze, start, goal cell) modules.Working {
	route, markers := m.route(start, goal), m.markers()
	passed, at := []string{start.String()}, start
	for _, d := range route {
		at, _ = at.towards(d)
		passed = append(passed, at.String())
	}
	which := fmt.Sprintf("markers %s and %s belong to the manual's maze %d in reading order", markers[0], markers[1], m)
	way := strings.Join(passed, " ") + ": move " + initials(route)
	return modules.Working{
		Answer:  fmt.Sprint(len(route), " ", initials(route)),
		Summary: which + " | " + way,
		Steps:   []modules.Step{{Title: "Maze", Text: which}, {Title: "Route", Text: way}},
	}
}
