package keypad

import (
	"slices"
	"testing"

	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestLitKeysOutlastAStrike(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"symbols":["pitchfork","omega","tracks","nwithhat"],"pressed":1}`)
	table.Expect(kindtest.Typo, "press 3 1 1 2", "press 3 1 5")
	table.Expect(kindtest.Made, "press 3 3")
	table.Expect(kindtest.Strike, "press 1 2 4")
	table.Shows("key 1: Ψ pitchfork, lit | key 2: Ω omega | key 3: ҂ tracks (slash crossed twice), lit")
	table.Expect(kindtest.Solve, "press 3142")
	table.Explains("3 1 4 2")
}

func TestEverySymbolHasItsOwnCharacter(t *testing.T) {
	owners := map[string]string{"": "nothing"}
	for _, name := range slices.Concat(columns...) {
		character := symbols[name].character
		if owner, taken := owners[character]; taken && owner != name {
			t.Errorf("%s looks like %s", name, owner)
		}
		owners[character] = name
	}
}

func TestExplainReadsSymbolsAsTheyArePrinted(t *testing.T) {
	for typed, want := range map[string]string{
		`["Ϟ","Ѧ","Ͽ","ƛ"]`: "2 4 1 3",
		`["Ϟ squigglyn (lightning bolt)","Ѧ at","backward C with a dot","ƛ upsidedowny (crossed lambda), lit"]`: "2 4 1 3",
		`["\u2126","æ","ψ","б"]`:                "4 2 3 1",
		`["★\ufe0f","\u200eټ\u200e","¶"," Ͼ "]`: "2 4 3 1",
	} {
		if got, err := Kind.Explain([]byte(`{"symbols":` + typed + `}`)); err != nil || got.Answer != want {
			t.Errorf("%s gives %q, %v; want %q", typed, got.Answer, err, want)
		}
	}
	for name, s := range symbols {
		if got := nameOf(s.character); got != name {
			t.Errorf("%s is read as %s, want %s", s.character, got, name)
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"symbols":["six","euro","ae"]}`:           "needs 4 entries",
		`{"symbols":["six","euro","ae","seven"]}`:   `"seven"`,
		`{"symbols":["six","euro","ae","ӕ"]}`:       "ae twice",
		`{"symbols":["six","euro","ae","Ψ omega"]}`: `"Ψ omega"`,
		`{"symbols":["six","euro","ae",""]}`:        `has ""`,
		`{"symbols":["six","euro","ae","AE"]}`:      "ae twice",
		`{"symbols":["six","euro","ae","at"]}`:      "no column",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"symbols":["omega","tracks","nwithhat","pitchfork"]}`)
	table.Teaches("column 6 | answer 2 4 3 1")
	table.Traces("answer", "1342", "the column read from the bottom")
	table.Traces("answer", "press 4 1 3 2", "each key's place in the order given instead of the keys")
	table.Traces("answer", "4231", "two digits swapped")
	table.Expect(kindtest.Strike, "press 1 3 4 2")
	table.Equal(table.Mistakes[0].Slip, "the column read from the bottom")
}

func TestOnlyTheLastUnlitKeyMaySolve(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"symbols":["pitchfork","omega","tracks","nwithhat"],"pressed":1}`)
	table.MaySolve("press 3 1 4", "---")
	table.MaySolve("press 1 4 2", "--+")
	table.MaySolve("press 2 4 1", "--+")
}

func TestTheAnswerTakesTheUsualMoves(t *testing.T) {
	for _, move := range []string{"press 2431", "p 2 4 3 1", "submit 2431", "press 4 3 1"} {
		table := kindtest.Load(t, Kind, `{"symbols":["omega","tracks","nwithhat","pitchfork"],"pressed":1}`)
		if !slices.Contains(list.Map(table.Exercise("answer").Values, lesson.Plain), lesson.Plain(move)) {
			t.Errorf("%q is not a right answer", move)
		}
		table.Expect(kindtest.Solve, move)
	}
}
