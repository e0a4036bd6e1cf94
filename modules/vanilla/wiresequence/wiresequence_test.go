package wiresequence

import (
	"math/rand/v2"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

const stored = `{"posts":[{"color":"red","to":"C"},{"color":"blue","to":"A"},{"color":"black","to":"B"},{},{},{},` +
	`{"color":"blue","to":"C"},{"color":"red","to":"A"},{},{"color":"black","to":"A"},{"color":"black","to":"A"},{"color":"red","to":"A"}]}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestStrikesKeepThePanel(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Expect(kindtest.Strike, "down", "cut 1 2 3 d")
	table.Shows("panel 1 of 4 | 1 red to C (cut) | 2 blue to A (cut) | 3 black to B")
	table.Expect(kindtest.Made, "cut 1 3 d")
	table.Shows("panel 2 of 4 | 4 no wire")
	table.Expect(kindtest.Typo, "up 1", "up 2")
	table.Expect(kindtest.Made, "u", "d d", "c7, down", "cut 10,12")
	table.Expect(kindtest.Solve, "d")
	table.Explains("1,3 - 7 10,12")
}

func TestAMoveIsCheckedWhole(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	before := table.Display()
	table.Expect(kindtest.Typo, "cut", "cut d", "cut 0", "cut 1 c", "cut 1 red", "cut 1-3", "cut 13", "cut 112", "1", "d 4", "cut 1 3 d 4")
	table.Expect(kindtest.Refused, "up", "cut 1 4", "cut 12", "cut 1 3 d cut 4", "cut 1 3 d cut 1")
	table.Shows(before)
	table.Expect(kindtest.Made, "cut 1 1")
	table.Expect(kindtest.Refused, "cut 1")
}

func TestCycleShowsOnlyThePanelsSoFar(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Equal(table.Look("cycle"), table.Display())
	table.Move("cut 1 3 d")
	table.Equal(table.Look("cycle"), "panel 1 of 4 | 1 red to C (cut) | 2 blue to A | 3 black to B (cut) // "+table.Display())
	table.Equal(table.Look("view"), table.Display())
	if _, err := table.Module.(modules.Looker).Look(&table.Bomb, "cycle d"); err == nil || !Kind.IsLook("cycle") {
		t.Errorf("a move after cycle gives %v", err)
	}
}

func TestDealsHave9Or10WiresAndOneOnTheFirstPanel(t *testing.T) {
	turn := &modules.Turn{Rand: rand.New(rand.NewPCG(1, 2))}
	for range 3000 {
		dealt := deal(turn, "").(*module).Posts
		w := working(&dealt, panelCount)
		if len(w.Steps) < 9 || len(w.Steps) > 10 || w.Steps[0].Title > "Post 3" || len(w.Summary) > 400 {
			t.Fatalf("dealt %s", w.Summary)
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	const reds = `[{"color":"red","to":"A"},{"color":"Red","to":"b"},{"color":"red","to":"C"}]`
	kindtest.Rejects(t, Kind, map[string]string{
		`{"panels":[[null,null]]}`:                                "panel 1 needs 3 entries",
		`{"panels":[[null,null,{"color":"red","to":"D"}]]}`:       `post 3: to has "D"`,
		`{"panels":[[null,null,{"to":"A"}]]}`:                     "color",
		`{"panels":[` + strings.Repeat(reds+",", 3) + reds + `]}`: "post 10: there are at most 9 red",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Teaches("counts 1 1 1 | answer 1 3")
	table.Move("cut 1 3 d")
	table.Teaches("answer none")
	table.Move("d")
	table.Teaches("counts 2 2 | answer 7")
	table.Traces("counts", "11", "the count started again on this panel")
	table.Traces("counts", "12", "only the wires that were cut counted")
	table.Traces("answer", "none", "the count started again on this panel")
	table.Expect(kindtest.Strike, "down")
	table.Equal(table.Mistakes[0].Slip, "the count started again on this panel")
	table.Learn()
	table.Equal(strings.Join(table.Module.Explain(&table.Bomb).Moves, "; "), "cut 1 3 down; down; cut 7 down; cut 10 12 down")
}

func TestOnlyDownFromTheLastPanelMaySolve(t *testing.T) {
	kindtest.Load(t, Kind, stored).MaySolve("cut 1 d u d d d cut 10 d", "-------+")
}
