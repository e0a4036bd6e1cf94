package maze

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var cellName = regexp.MustCompile(`^[A-F][1-6]$`)

// readRoute searches the grid with the two texts alone.
func readRoute(display, text string) string {
	start := grammar.Field(display, "you are at ")
	routes := map[string]string{start: "move "}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		for step, to := range map[string][]byte{"u": {at[0], at[1] - 1}, "d": {at[0], at[1] + 1}, "l": {at[0] - 1, at[1]}, "r": {at[0] + 1, at[1]}} {
			next := string(to)
			if cellName.MatchString(next) && routes[next] == "" && !strings.Contains(text, min(at, next)+"-"+max(at, next)) {
				routes[next] = routes[at] + step
				queue = append(queue, next)
			}
		}
	}
	return routes[grammar.Field(display, "goal ")]
}

func TestTheRulesAloneSolveIt(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, readRoute(table.Display(), table.RulesText(1)))
	}
}

func TestTheFigureShowsEveryWallAndWhereThePlayerIsNow(t *testing.T) {
	table := kindtest.Load(t, Kind, fromA1ToC2)
	table.Move("r")
	table.Equal(table.Rules()[0].Figure(), face{maze(1).markers(), 1, 8, maze(1).walls()}.Picture())
}

func TestTheManualHasEveryChapter(t *testing.T) {
	table := kindtest.Practice[*module](t, Kind, 1, "")
	var text string
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
		text += chapter.Title + ": " + strings.Join(chapter.Messages(), "; ") + "\n"
	}
	if want := "Maze 9: markers C2 and A5: Its walls: left-right: A1-B1, A2-B2,"; !strings.Contains(text, want) {
		t.Errorf("%q is not in %s", want, text)
	}
}
