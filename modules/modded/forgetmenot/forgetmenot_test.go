package forgetmenot

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// The answers are those of Hexicube's own script.
func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"digits":"12x"}`: "digits needs 1 to 100 digits",
		`{"digits":"` + strings.Repeat("1", 101) + `"}`: "digits needs 1 to 100 digits",
		`{"digits":"12"}`: "edgework needs a serial",
	})
}

// On the table's bomb, 6071234 gives the code 6782501.
const (
	fresh = `{"digits":"6071234"}`
	open  = `{"digits":"6071234","solves":7}`
)

func TestEverySolvePostsTheNextDigitAndNeverStrikes(t *testing.T) {
	table := kindtest.Load(t, Kind, fresh)
	table.Equal(table.Display(), "stage 1 of 7 | digit 6")
	table.Expect(kindtest.Refused, "press 6")
	pages := map[string]bool{table.View().Page: true}
	for i := range 7 {
		table.Feed(i%2 == 0)
		pages[table.View().Page] = true
	}
	if len(table.Chat) != 7 || len(pages) != 8 || len(table.Mistakes) > 0 {
		t.Fatalf("posts %q, pages %v, strikes %v", table.Chat, pages, table.Mistakes)
	}
	table.Equal(table.Chat[0], "stage 2 of 7 | digit 0")
	table.Equal(table.Chat[6], "enter 7 digits | --- --- -")
}

func TestAWrongDigitKeepsThoseBeforeIt(t *testing.T) {
	table := kindtest.Load(t, Kind, open)
	table.Expect(kindtest.Typo, "press", "press 678 x", "press 6-7", "67825010")
	table.Expect(kindtest.Made, "press, 6,7")
	table.Expect(kindtest.Strike, "submit 82 901")
	table.Equal(table.Display(), "enter 3 digits | 678 2-- - | stage 5 showed 2")
	table.Equal(table.Mistakes[0].Slip, "one wrong digit")
	table.Expect(kindtest.Refused, "6782501")
	table.Expect(kindtest.Made, "5")
	table.Equal(table.Display(), "enter 2 digits | 678 25- -")
	table.Equal(table.Module.Explain(&table.Bomb).Moves[0], "press 01")
	for move, never := range map[string]bool{"0": true, "00": false} {
		if presses, _ := table.Module.Plan(&table.Bomb, move); presses[0].NeverSolves != never {
			t.Errorf("%q: NeverSolves should be %v", move, never)
		}
	}
	table.Expect(kindtest.Solve, "01")
	if table.Points != 7 {
		t.Errorf("it earned %d points", table.Points)
	}
}

func TestWithoutStagesAnyDigitsSolveIt(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"digits":""}`)
	table.Equal(table.Display(), "no stages | any digit solves it")
	table.Expect(kindtest.Solve, "press 123")
}

func TestTheLongestCodesFitChat(t *testing.T) {
	for _, stages := range []int{mostInThrees, mostStages} {
		table := kindtest.New[modules.Module](t, Kind, 1)
		table.Bomb = modules.Bomb{Edgework: modules.DealEdgework(table.Rand), Feeders: stages}
		table.Deal("")
		table.Finish(time.Hour)
		table.IsSVG(table.View().Face.Picture())
		if summary := table.Module.Explain(&table.Bomb).Summary; len(summary) > 400 || len(table.Chat[stages]) > 200 {
			t.Errorf("%q or %q is too long", summary, table.Chat[stages])
		}
	}
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, fresh)
	table.Teaches("add1 0 | code1 6")
	table = kindtest.Load(t, Kind, `{"digits":"6071","solves":4}`)
	table.Teaches("add1 0 | code1 6 | add2 7 | code2 7 | add3 1 | code3 8 | add4 1 | code4 2 | answer 6782")
	table.Traces("add3", "7", "the shown digits used in place of the earlier code digits")
	table.Traces("add3", "3", "the last digit of the sum added, not its first")
	table.Traces("code2", "3", "the number subtracted, not added")
	table.Traces("answer", "6071", "nothing added to the shown digit")
	table.Traces("answer", "67", "")
	table.Expect(kindtest.Strike, "6748")
	table.Equal(table.Mistakes[0].Slip, "the shown digits used in place of the earlier code digits")
	table.Traces("answer", "67", "the code started again from stage 1")
	for seed := range uint64(200) {
		kindtest.Practice[modules.Module](t, Kind, seed, "").Learn()
	}
}
