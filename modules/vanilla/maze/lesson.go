package maze

import (
	"fmt"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/wording"
)

const backwards = "the route from the goal to you"

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	markers, route := m.Maze.markers(), m.Maze.route(m.At, m.Goal)
	answer := lesson.Last(verbs[0],
		"That maze: the steps to the goal, as u, d, l and r.",
		fmt.Sprintf("In maze %d, go from %s to %s without crossing a wall. There is only one way, so turn back from each dead end.", m.Maze, m.At, m.Goal),
		spellings(route), lesson.Spelt(backwards, spellings(m.Maze.route(m.Goal, m.At))...)...)
	for _, spelling := range spellings(route) {
		for _, verb := range verbs[1:] {
			answer.Values = append(answer.Values, verb+" "+spelling)
		}
	}
	answer.Figure = m.face().rules().Figure
	return lesson.Of("move "+initials(route),
		lesson.Exercise("maze",
			"The nine mazes: the number, in reading order, of the one with these markers.",
			fmt.Sprintf("Find the maze with circles at %s and %s. The letter is the column from the left, and the number the row from the top.", markers[0], markers[1]),
			lesson.Values(strconv.Itoa(int(m.Maze)))),
		answer)
}

func spellings(route []direction) []string {
	return lesson.Values(initials(route), wording.List(route, " ", func(_ int, d direction) string { return d.name }))
}

// slipInto names the slip if the backward route, walked from the start, first strikes on this step.
func (m *module) slipInto(blocked cell) string {
	at := m.Start
	for _, d := range m.Maze.route(m.Goal, m.Start) {
		switch next, onGrid := at.towards(d); {
		case !onGrid:
		case m.Maze.open(at, next):
			at = next
		default:
			return wording.Optional(at == m.At && next == blocked, backwards)
		}
	}
	return ""
}
