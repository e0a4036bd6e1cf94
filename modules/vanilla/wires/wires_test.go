package wires

import (
	"slices"
	"testing"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestACutWireStillCounts(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["blue","blue","red"],"cut":[2]}`)
	table.Expect(kindtest.Typo, "cut 4", "cut 1 2", "cut 12", "cut blue")
	table.Expect(kindtest.Refused, "cut 3")
	table.Expect(kindtest.Strike, "cut 1")
	table.Shows("1 blue (cut), 2 blue, 3 red (cut)")
	table.Expect(kindtest.Solve, "cut wire 2")
	table.Explains("2")
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"wires":["red","red"]}`:         "3 to 6 entries, not 2",
		`{"wires":["red","red","green"]}`: `"green"`,
		`{"wires":["RED"," red","Blue"]}`: "serial",
		`{"wires":"red"}`:                 "given.wires cannot be this JSON string",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["red","white","red","white"]}`)
	table.Teaches("rule 1 | answer 3")
	table.Traces("rule", "5", "the serial read as even")
	table.Traces("answer", "2", "the serial read as even")
	table.Traces("answer", "1", "the wires counted from the bottom")
	table.Traces("answer", "cut 1", "the wires counted from the bottom")
	table.Traces("answer", "cut 4", "")
	table.Expect(kindtest.Strike, "cut 2")
	table.Equal(table.Mistakes[0].Slip, "the serial read as even")
	table.Learn()
}

func TestTheAnswerTakesTheUsualMoves(t *testing.T) {
	for _, move := range []string{"cut 3", "c3", "cut wire 3", "cut the third wire"} {
		table := kindtest.Load(t, Kind, `{"colours":["red","white","red","white"]}`)
		if !slices.Contains(list.Map(table.Exercise("answer").Values, lesson.Plain), lesson.Plain(move)) {
			t.Errorf("%q is not a right answer", move)
		}
		table.Expect(kindtest.Solve, move)
	}
}
