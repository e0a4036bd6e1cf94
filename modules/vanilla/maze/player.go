package maze

import (
	"regexp"

	"defusebot/modules"
)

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
