package connectioncheck

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

// The answers are those of clutterArranger's own script.
func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

const stored = `{"pairs":[[8,2],[1,6],[2,4],[5,8]],"leds":["red","green","green","green"]}`

func TestTheLEDsStayAsSubmitted(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Expect(kindtest.Typo, "rggr", "submit rgg", "submit rggrr", "submit red blue red red", "submit rggr now")
	table.Expect(kindtest.Strike, "submit green, red, f, true")
	table.Shows("pairs 8-2 1-6 2-4 5-8 | LEDs green red red green")
	table.Equal(table.Mistakes[0].Slip, "red and green swapped")
	table.Expect(kindtest.Solve, "submit rggr")
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Teaches("character 3 | chart 34XYZ | answer red green green red")
	table.Traces("character", "b", "rule 6 (exactly two 8s) passed over")
	table.Traces("chart", "20dgt", "the serial counted from the right")
	table.Traces("answer", "submit rrrr", "rule 6 (exactly two 8s) passed over")
	table.Learn()
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"pairs":"1-2 3-4 5-6 7-x"}`:           "from 1 to 8",
		`{"pairs":7}`:                           "given.pairs cannot be this JSON number",
		`{"pairs":[[1,2]]}`:                     "4 entries, not 1",
		`{"pairs":[[1,2],[3,4],[5,6],[7,9]]}`:   "from 1 to 8",
		`{"pairs":[[1,2],[3,4],[5,6],[]]}`:      "two different numbers",
		`{"pairs":[[1,2],[3,4],[5,6],[7,8,1]]}`: "two different numbers",
	})
}

func TestExplainReadsWhatTheDisplayPrints(t *testing.T) {
	working, err := Kind.Explain([]byte(`{"pairs":"8-2 1-6 2-4 5-8","leds":"red green green green","edgework":{"serial":"AB3DE7","batteries":2,"holders":1}}`))
	if err != nil || working.Answer != "red green green red" {
		t.Errorf("got %q, %v", working.Answer, err)
	}
}
