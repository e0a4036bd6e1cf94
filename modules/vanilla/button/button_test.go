package button

import (
	"slices"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
)

const heldOnBlue = `{"colour":"yellow","label":"PRESS","held":true,"strip":"blue"}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestHoldingATapButtonStrikesOnRelease(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colour":"red","label":"HOLD"}`)
	table.Bomb.Clock = 14*time.Minute + 50*time.Second
	table.Expect(kindtest.Typo, "press", "hold 4", "tap hold", "release", "release 14")
	table.Expect(kindtest.Refused, "release 1")
	table.Expect(kindtest.Made, "hold")
	table.Expect(kindtest.Refused, "tap", "hold")
	table.Expect(kindtest.Strike, "release 1")
	table.Expect(kindtest.Solve, "tap the button")
	table.Explains("tap")
}

func TestTheManualsPhrasesAreMoves(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colour":"red","label":"HOLD"}`)
	table.Expect(kindtest.Typo, "press and release 4", "hold and release")
	table.Expect(kindtest.Solve, "press and immediately release the button")
	table = kindtest.Load(t, Kind, `{"colour":"red","label":"ABORT"}`)
	table.Expect(kindtest.Made, "press and hold")
	table.Shows("held down")
}

func TestReleaseWaitsForItsDigit(t *testing.T) {
	table := kindtest.Load(t, Kind, heldOnBlue)
	presses, err := table.Module.Plan(&table.Bomb, "release on 0")
	if err != nil || presses[0].Wait.For != modules.ForDigit || !slices.Equal(presses[0].Wait.Numbers, []int{0}) {
		t.Fatalf("got %+v, %v", presses, err)
	}
}

func TestReleaseIsJudgedByTheWholeClock(t *testing.T) {
	for clock, want := range map[time.Duration]kindtest.Outcome{
		4*time.Minute + 21*time.Second: kindtest.Solve,
		3*time.Minute + 21*time.Second: kindtest.Strike,
		21040 * time.Millisecond:       kindtest.Solve,
	} {
		table := kindtest.Load(t, Kind, heldOnBlue)
		table.Bomb.Clock = clock
		table.Expect(want, "release 1")
		table.Explains("hold 4")
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"color":"green"}`:                             "color",
		`{"color":"Red","label":"GO"}`:                  "label",
		`{"color":"red","label":"hold","strip":"pink"}`: "strip",
		`{"color":"red","label":"hold"}`:                "serial",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colour":"yellow","label":"DETONATE"}`)
	table.Teaches("rule 2 | answer tap")
	table.Traces("answer", "hold", "holders counted instead of batteries")
	table.MaySolve("tap", "+")
	table.MaySolve("hold", "-")
	table.Move("hold")
	table.Teaches("rule 2 | answer tap")
	table.Expect(kindtest.Strike, table.Lesson("").Move)
	table.Equal(table.Mistakes[0].Slip, "holders counted instead of batteries")

	table = kindtest.Load(t, Kind, `{"colour":"white","label":"PRESS"}`)
	table.Bomb.Edgework.Unlit = []string{"CAR"}
	table.Traces("rule", "3", "an unlit indicator taken as lit")
}

func TestInPracticeOnlyTheStripsDigitReleases(t *testing.T) {
	table := kindtest.Load(t, Kind, heldOnBlue)
	table.Bomb.Practice, table.Bomb.Clock = true, 45*time.Minute
	table.Teaches("rule 5 | answer 4")
	table.Expect(kindtest.Strike, "release, 5")
	table.Equal(table.Mistakes[0].Slip, "the button's colour used instead of the strip's")
}

func TestTheAnswerTakesTheUsualMoves(t *testing.T) {
	for stored, moves := range map[string][]string{
		`{"colour":"red","label":"HOLD"}`: {"click", "press and release", "tap the button"},
		heldOnBlue:                        {"release 4", "release on 4", "release at 4"},
	} {
		for _, move := range moves {
			table := kindtest.Load(t, Kind, stored)
			if !slices.Contains(list.Map(table.Exercise("answer").Values, lesson.Plain), lesson.Plain(move)) {
				t.Errorf("%q is not a right answer", move)
			}
			table.Expect(kindtest.Solve, move)
		}
	}
}
