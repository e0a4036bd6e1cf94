package button

import (
	"slices"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/vanilla/internal/playtest"
)

const heldOnBlue = `{"colour":"yellow","label":"PRESS","held":true,"strip":"blue"}`

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestHoldingATapButtonStrikesOnRelease(t *testing.T) {
	table := playtest.Load(t, Kind, `{"colour":"red","label":"HOLD"}`)
	table.Turn.Clock = 14*time.Minute + 50*time.Second
	table.Expect(playtest.Typo, "press", "hold 4", "tap hold", "release", "release 14")
	table.Expect(playtest.Refused, "release 1")
	table.Expect(playtest.Made, "hold")
	table.Expect(playtest.Refused, "tap", "hold")
	table.Expect(playtest.Strike, "release 1")
	table.Expect(playtest.Solve, "tap the button")
	table.Explains("tap")
}

func TestTheManualsPhrasesAreMoves(t *testing.T) {
	table := playtest.Load(t, Kind, `{"colour":"red","label":"HOLD"}`)
	table.Expect(playtest.Typo, "press and release 4", "hold and release")
	table.Expect(playtest.Solve, "press and immediately release the button")
	table = playtest.Load(t, Kind, `{"colour":"red","label":"ABORT"}`)
	table.Expect(playtest.Made, "press and hold")
	table.Shows("held down")
}

func TestReleaseWaitsForItsDigit(t *testing.T) {
	table := playtest.Load(t, Kind, heldOnBlue)
	presses, err := table.Module.Plan(&table.Turn.Bomb, "release on 0")
	if err != nil || presses[0].Wait.For != modules.ForDigit || !slices.Equal(presses[0].Wait.Numbers, []int{0}) {
		t.Fatalf("got %+v, %v", presses, err)
	}
}

func TestReleaseIsJudgedByTheWholeClock(t *testing.T) {
	for clock, want := range map[time.Duration]playtest.Outcome{
		4*time.Minute + 21*time.Second: playtest.Solve,
		3*time.Minute + 21*time.Second: playtest.Strike,
		21040 * time.Millisecond:       playtest.Solve,
	} {
		table := playtest.Load(t, Kind, heldOnBlue)
		table.Turn.Clock = clock
		table.Expect(want, "release 1")
		table.Explains("hold 4")
	}
}

func TestBadPuzzles(t *testing.T) {
	playtest.Rejects(t, Kind, map[string]string{
		`{"color":"green"}`:                             "color",
		`{"color":"Red","label":"GO"}`:                  "label",
		`{"color":"red","label":"hold","strip":"pink"}`: "strip",
		`{"color":"red","label":"hold"}`:                "serial",
	})
}
