package maze

import (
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
