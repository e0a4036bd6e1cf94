package simonsays

import (
	"slices"
	"testing"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

const atStage3 = `{"flashes":["red","green","red"],"done":[0,0]}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestAStrikeKeepsTheStageAndChangesTheRow(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"flashes":["red","green","red"]}`)
	table.Expect(kindtest.Typo, "press", "press pink", "press 1", "press bbbbbb")
	table.Expect(kindtest.Refused, "press b y")
	table.Expect(kindtest.Made, "press blue")
	table.Expect(kindtest.Strike, "press b g")
	table.Shows("stage 2 | flashes red, green | the bomb has 1 strike")
	table.Expect(kindtest.Made, "yellow, blue")
	table.Expect(kindtest.Solve, "press yby")
	table.Bomb.Strikes = 2
	table.Explains("b yb yby")
}

func TestPadsMayComeOneByOne(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage3)
	table.Expect(kindtest.Made, "press b")
	table.Shows("pressed so far: blue")
	table.Bomb.Strikes = 5
	table.Expect(kindtest.Solve, "press y g")
}

func TestAWholeAnswerOverridesARepeatOfTheLastStage(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage3)
	table.Expect(kindtest.Made, "press by")
	table.Expect(kindtest.Refused, "press by")
	table.Expect(kindtest.Solve, "press byb")
}

func TestRepeatedFlashesHaveAGap(t *testing.T) {
	want := append([]bool{true, true, false, true, true, false, false, false, false}, make([]bool, pauseBeats)...)
	if got := (face{flashes: []string{red, red, blue}}).beats(red); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"stages":[[]]}`:                   "stage 1 needs 1 to 5",
		`{"stages":[["red"],["pink"]]}`:     `stage 2 has "pink"`,
		`{"stages":[["red"]],"strikes":-1}`: "strikes",
		`{"stages":[["Red"]]}`:              "serial",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage3)
	table.Bomb.Strikes = 1
	table.Teaches("vowel yes | answer yellow blue yellow")
	table.Traces("answer", "byb", "the row for 0 strikes")
	table.Traces("answer", "red, yellow, red", "the table for a serial with no vowel")
	table.Traces("answer", "rgr", "the flashes pressed as they are")
	table.Expect(kindtest.Strike, "byb")
	table.Equal(table.Mistakes[0].Slip, "the row for 0 strikes")
}

func TestOnlyTheLastPadFromStage3OnMaySolve(t *testing.T) {
	kindtest.Load(t, Kind, `{"flashes":["red","green","red"],"done":[0]}`).MaySolve("rr", "--")
	for _, stored := range []string{atStage3, `{"flashes":["red","green","red","red"],"done":[0,0]}`} {
		table := kindtest.Load(t, Kind, stored)
		table.MaySolve("rr", "--")
		table.Move("b")
		table.MaySolve("rr", "-+")
		table.MaySolve("rrr", "---+")
	}
}

func TestTheAnswerTakesTheUsualMoves(t *testing.T) {
	for _, move := range []string{"press byb", "push blue yellow blue", "press yb"} {
		table := kindtest.Load(t, Kind, `{"flashes":["red","green","red"],"done":[0,0],"pressed":["blue"]}`)
		if !slices.Contains(list.Map(table.Exercise("answer").Values, lesson.Plain), lesson.Plain(move)) {
			t.Errorf("%q is not a right answer", move)
		}
		table.Expect(kindtest.Solve, move)
	}
}
