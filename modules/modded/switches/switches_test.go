package switches

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

// The answers are those of Brian Fetter's own script.
func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

const stored = `{"start":"DDUUU","switches":"DDUUU","lights":"DUDDU"}`

func TestAForbiddenFlipSpringsBack(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Expect(kindtest.Typo, "flip", "flip 3 6", "flip 0", "flip 1-3", "flip 3 up")
	table.Expect(kindtest.Strike, "flip 3 2 4")
	table.Shows("switches down down down up up | lights down up down down up")
	table.Equal(table.Mistakes[0].Slip, headedStraight)
	table.Expect(kindtest.Made, "toggle 3", "3", "switch 3;3")
	table.Expect(kindtest.Solve, "flip, 4, 2")
	table.Explains("3 342")
}

func TestOnlyAFlipThatMatchesTheLightsMaySolve(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.MaySolve("flip 342", "--+")
	table.MaySolve("flip 234", "--+")
	table.MaySolve("flip 34", "--")
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Teaches("differ 2 3 4 | avoid 1 2 | answer 342")
	table.Traces("differ", "15", "the switches that already match")
	table.Traces("answer", "flip 324", "flip 2 of the route gives down up down up up, which is forbidden")
	table.Traces("answer", "34", "safe, but it ends at down down down down up")
	table.Traces("answer", "3421", "it is already solved after flip 3")
	table.Traces("answer", "3333342", "safe, and it would solve the module, but this step asks for fewer flips")
	table.Learn()
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"switches":"DDUDD","lights":"DDDDD"}`: "switches is a forbidden state",
		`{"switches":"ddddd","lights":"UDU"}`:   "lights needs five",
		`{"switches":"ddddd","lights":"DDDDD"}`: "already matches",
	})
}

func TestExplainReadsWhatTheDisplayPrints(t *testing.T) {
	working, err := Kind.Explain([]byte(`{"switches":"down down up up up","lights":"Down, Up, Down, Down, Up"}`))
	if err != nil || working.Answer != "3 342" {
		t.Errorf("got %q, %v", working.Answer, err)
	}
}
