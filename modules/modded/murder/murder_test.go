package murder

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

// The answers are those of Asimir's own script.
func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

// The bomb gives the rows 2 and 5.
const stored = `{"suspects":["Miss Scarlett","Professor Plum","Reverend Green","Mrs White"],` +
	`"weapons":["Candlestick","Dagger","Lead Pipe","Revolver"],"body":"Library","dials":["Mrs White","Dagger","Hall"]}`

func TestOnlyThreeNamesOrAccuseAccuses(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Expect(kindtest.Typo, "it was", "it was mrs", "in the room", "it was mrs plum", "it was peacock", "with the rope",
		"plum white dagger", "accuse plum", "it was not plum", "scarlett pipe study now")
	table.Expect(kindtest.Made, "it was mrs. white", "in the ball room, with the leadpipe", "it was prof plum in the dining room")
	table.Shows("body in the Library | dials Professor Plum, Lead Pipe, Dining Room")
	table.MaySolve("scarlett study", "--")
	table.MaySolve("scarlett dagger hall", "---+")
	table.Expect(kindtest.Strike, "accuse", "in the library, it was miss scarlet, with the lead pipe")
	table.Equal(table.Mistakes[1].Slip, "the body's room accused, not the shared one")
	table.Expect(kindtest.Made, "study")
	table.Expect(kindtest.Solve, "accuse")
}

func TestEveryDealHasOneCase(t *testing.T) {
	for seed := range uint64(1000) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		if m := table.Module; len(m.Suspects) != offeredCount || len(m.Weapons) != offeredCount || len(m.cases(m.rows(table.Bomb.Edgework))) != 1 {
			t.Fatalf("seed %d deals %s", seed, table.Display())
		}
	}
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Teaches("suspects 2 | weapons 5 | answer Miss Scarlett, Lead Pipe, Study")
	table.Traces("suspects", "4", "the rule's number, not its row")
	table.Traces("weapons", "8", "the weapons' rule 6 (no lit indicator) passed over")
	table.Traces("answer", "white dagger hall", "the two rows swapped")
	table.Traces("answer", "accuse white dagger hall", "the two rows swapped")
	table.Learn()
}

func TestBadPuzzles(t *testing.T) {
	const offered = `"suspects":["miss scarlett","Professor Plum","Mrs Peacock","Mrs White"],"weapons":["Candlestick","Dagger","Lead Pipe","Spanner"]`
	kindtest.Rejects(t, Kind, map[string]string{
		`{"suspects":["Mrs White"]}`:        "4 entries, not 1",
		`{` + offered + `,"body":"Cellar"}`: `"Cellar"`,
		`{` + offered + `,"body":"Library","edgework":{"serial":"AB3DE7","batteries":2,"holders":1}}`: "3 suspects shared",
	})
}

func TestExplainReadsWhatTheDisplayPrints(t *testing.T) {
	working, err := Kind.Explain([]byte(`{"suspects":["Scarlett","Plum","Green","White"],"weapons":"Candlestick, Dagger, Lead Pipe, Revolver",` +
		`"body":"Library","edgework":{"serial":"AB3DE7","batteries":2,"holders":1}}`))
	if err != nil || working.Answer != "Miss Scarlett, Lead Pipe, Study" {
		t.Errorf("got %q, %v", working.Answer, err)
	}
}
