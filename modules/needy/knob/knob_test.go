package knob

import (
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

const upAtRight = `{"due":40000000000,"awake":true,"dial":{"leds":"001011 / 111101","label":1,"pointer":2},"from":2}`

func TestEveryPatternOfTheManual(t *testing.T) {
	for leds, want := range map[string]string{
		"001011/111101": "rotate 1", "101010/011011": "rotate 1",
		"011001/111101": "rotate 3", "101010/010001": "rotate 3",
		"000010/100111": "leave it", "000010/000110": "leave it",
		"101111/111010": "rotate 2", "101100 / 111010": "rotate 2",
	} {
		if w, err := Kind.Explain([]byte(`{"leds":"` + leds + `","label":"left","knob":"bottom"}`)); err != nil || w.Answer != want {
			t.Errorf("%s gives %q, %v", leds, w.Answer, err)
		}
	}
}

func TestItIsJudgedOnlyAtTheEnd(t *testing.T) {
	table := kindtest.Load(t, Kind, upAtRight)
	table.Equal(table.Display(), "LEDs 001011 / 111101 | UP label at right | knob points at bottom | 40s")
	table.Expect(kindtest.Typo, "rotate", "rotate 0", "rotate 1.5", "rotate -1", "rotate 1 2", "3", "turn left", "turn 1 anticlockwise")
	table.Expect(kindtest.Made, "rotate 1", "turn the knob 2 times")
	table.Wait(length)
	table.Expect(kindtest.Refused, "rotate 1")
	table.Explains("rotate 3")
	if table.Points != 1 || table.Mistakes != nil {
		t.Errorf("got %d points and %+v", table.Points, table.Mistakes)
	}
}

func TestAnyNumberOfQuarterTurnsIsTaken(t *testing.T) {
	for move, want := range map[string]string{"rotate 4": "bottom", "rotate 5": "left", "turn 10 times.": "top"} {
		table := kindtest.Load(t, Kind, upAtRight)
		table.Move(move)
		table.Shows("knob points at " + want)
	}
}

func TestAWrongKnobStrikesWhoeverTurnedIt(t *testing.T) {
	for move, slip := range map[string]string{"": "", "rotate 1": "the turns counted anticlockwise", "rotate 2": "the UP label taken to be at the top"} {
		table := kindtest.Load(t, Kind, upAtRight)
		if move != "" {
			table.Move(move)
		}
		table.Wait(length - 1)
		turn := &modules.Turn{Bomb: table.Bomb, Rand: table.Rand}
		table.Module.(modules.Needy).Wake(turn)
		if e := turn.Effects[0]; e.Type != modules.StrikeEffect || e.Mistake.Slip != slip || turn.ByLastMover != (move != "") {
			t.Errorf("%q gives %+v", move, turn)
		}
	}
}

func TestTheRulesAloneSetIt(t *testing.T) {
	clockwise := []string{"top", "right", "bottom", "left"}
	offsets := map[string]int{"at the": 0, "1 side clockwise": 1, "opposite": 2, "1 side anticlockwise": 3}
	for seed := range uint64(200) {
		table := kindtest.New[modules.Module](t, Kind, seed)
		table.Deal("")
		table.Rouse()
		display := table.Display()
		_, row, _ := strings.Cut(table.RulesText(1), grammar.Field(display, "LEDs "))
		_, meaning, _ := strings.Cut(row, ": ")
		turns := 4 + slices.Index(clockwise, grammar.Field(display, "UP label at ")) - slices.Index(clockwise, grammar.Field(display, "knob points at "))
		for start, offset := range offsets {
			if strings.HasPrefix(meaning, start) {
				turns += offset
			}
		}
		for range turns % 4 {
			table.Move("rotate 1")
		}
		table.Wait(length)
		if table.Mistakes != nil {
			t.Fatalf("seed %d: %+v", seed, table.Mistakes)
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{`{"leds":"111111/111111"}`: "leds has", `{"leds":"001011/111101","label":"up"}`: "label has"})
}
