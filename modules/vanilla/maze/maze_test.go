package maze

import (
	"slices"
	"strings"
	"testing"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

const fromA1ToC2 = `{"maze":1,"start":0,"goal":8,"at":0}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestOnlyWallsThatWereHitShow(t *testing.T) {
	table := kindtest.Load(t, Kind, fromA1ToC2)
	table.Expect(kindtest.Typo, "move", "move r2", "move rrx", "move c2", "move rihgt")
	table.Expect(kindtest.Made, "move up left")
	table.Shows("markers A2 and F3 | you are at A1 | goal C2")
	unhit := table.View().Face.Picture()
	table.Expect(kindtest.Strike, "move r d r", "move d")
	table.Shows("you are at B1")
	hit := table.View().Face.Picture()
	if !strings.HasSuffix(table.Display(), "walls hit: B1-B2") || strings.Count(hit, "<path") != strings.Count(unhit, "<path")+1 {
		t.Errorf("got %s and %s", table.Display(), hit)
	}
	table.Expect(kindtest.Solve, "move rd")
	table.Explains("3 rrd")
}

func TestARouteHasManySpellings(t *testing.T) {
	for _, move := range []string{"move rrd", "rrd", "move r, r, d", "walk right right then down", "m rr d", "→→⬇", "move rrdd"} {
		kindtest.Load(t, Kind, fromA1ToC2).Expect(kindtest.Solve, move)
	}
}

func TestEveryMazeIsATreeWithItsOwnMarkers(t *testing.T) {
	for m := maze(1); m <= mazeCount; m++ {
		f := face{markers: m.markers(), walls: m.walls()}
		for c := range cell(cellCount) {
			if c > 0 && m.route(0, c) == nil {
				t.Errorf("maze %d has no way to %s", m, c)
			}
		}
		if len(f.walls) != 25 || len(f.markers) != 2 || mazeWith(f.markers[0]) != m || mazeWith(f.markers[1]) != m || len(f.Text()) > 380 {
			t.Errorf("maze %d: %s", m, f.Text())
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"markers":["A2","B4"]}`:                     "no maze",
		`{"markers":["F6"]}`:                          "no maze",
		`{"markers":["a2"],"start":"G1"}`:             `start has "G1"`,
		`{"markers":["A2"],"start":"A1","goal":"A0"}`: `goal has "A0"`,
		`{"markers":["A2"],"start":"A1","goal":"a1"}`: "same cell",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"maze":1,"start":8,"goal":0,"at":8}`)
	table.Teaches("maze 1 | answer ull")
	table.Traces("answer", "right right down", "the route from the goal to you")
	table.Expect(kindtest.Strike, "rrd")
	table.Equal(table.Mistakes[0].Slip, "the route from the goal to you")
	table.Expect(kindtest.Strike, "d")
	table.Equal(table.Mistakes[1].Slip, "")
	table.Teaches("maze 1 | answer ull")
	table.Move("u")
	table.Teaches("maze 1 | answer ll")
}

func TestOnlyAStepOntoTheGoalMaySolveWhateverTheWalls(t *testing.T) {
	table := kindtest.Load(t, Kind, fromA1ToC2)
	table.MaySolve("urrd", "---+")
	table.MaySolve("drrr", "--+-")
}

func TestTheAnswerTakesTheUsualMoves(t *testing.T) {
	for _, move := range []string{"move rrd", "walk right right down", "go rrd", "m rrd"} {
		table := kindtest.Load(t, Kind, fromA1ToC2)
		if !slices.Contains(list.Map(table.Exercise("answer").Values, lesson.Plain), lesson.Plain(move)) {
			t.Errorf("%q is not a right answer", move)
		}
		table.Expect(kindtest.Solve, move)
	}
}
