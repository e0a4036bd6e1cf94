package memory

import (
	"slices"
	"testing"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

const atStage5 = `{"stages":[{"display":4,"labels":[3,4,1,2]},{"display":3,"labels":[1,2,4,3]},{"display":2,"labels":[2,1,3,4]},` +
	`{"display":2,"labels":[3,1,2,4]},{"display":2,"labels":[4,1,3,2]}],"done":4}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestAButtonGoesByPositionOrLabel(t *testing.T) {
	for _, move := range []string{
		"position 2", "pos 2", "p2", "p: 2", "press pos 2", "2nd position", "press the button in the second position",
		"label 1", "lab 1", "l1", "press the button labeled 1",
	} {
		table := kindtest.Load(t, Kind, atStage5)
		table.Expect(kindtest.Solve, move)
		table.Explains("4 1 1 1 2")
	}
}

func TestAStrikeGoesBackToStage1(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage5)
	table.Expect(kindtest.Typo, "2", "press 2", "p", "p 0", "l 5", "p 12", "p l", "p p", "2 2", "second label", "p 2 l 1")
	table.Shows("stage 5 of 5 | display 2 | labels from the left: 4 1 3 2")
	table.Expect(kindtest.Strike, "label 2")
	table.Shows("stage 1 of 5")
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"stages":[{"display":5,"labels":[1,2,3,4]}]}`: "display from 1 to 4",
		`{"stages":[{"display":1,"labels":[1,2,3,3]}]}`: "once each",
		`{"stages":[{"display":1}]}`:                    "once each",
		`{"stages":[{},{},{},{},{},{}]}`:                "1 to 5 entries",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage5)
	table.Teaches("position 2 | label 1 | answer position 2")
	table.Traces("position", "1", "position and label mixed up")
	table.Traces("answer", "label 4", "position and label mixed up")
	table.Traces("answer", "pos 1", "position and label mixed up")
	table.Traces("answer", "position 3", "")
	table.MaySolve("position 1", "+")
	table.Expect(kindtest.Strike, "position 1")
	table.Equal(table.Mistakes[0].Slip, "position and label mixed up")
	table.MaySolve("position 1", "-")
}

func TestTheAnswerTakesTheUsualMoves(t *testing.T) {
	for _, move := range []string{"pos 2", "p2", "press position 2", "2nd position", "lab 1", "l1"} {
		table := kindtest.Load(t, Kind, atStage5)
		if !slices.Contains(list.Map(table.Exercise("answer").Values, lesson.Plain), lesson.Plain(move)) {
			t.Errorf("%q is not a right answer", move)
		}
		table.Expect(kindtest.Solve, move)
	}
}
