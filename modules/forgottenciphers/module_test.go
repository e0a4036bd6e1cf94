package forgottenciphers

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

const (
	lockedDisplay = "submission | WAITING"
	emptyDisplay  = "submission | top: - | right: - | -:ABCDEFGHI 0:JKLMNOPQR +:STUVWXYZ?"
)

func (tb *table) wantMistakes(want ...modules.Mistake) {
	tb.T.Helper()
	if !slices.EqualFunc(tb.Mistakes, want, func(a, b modules.Mistake) bool { return a.Entered == b.Entered && a.Expected == b.Expected }) {
		tb.T.Fatalf("at %q the strikes are %+v, want %+v", tb.Display(), tb.Mistakes, want)
	}
}

func TestDirectionsTurnThePages(t *testing.T) {
	tb := knownTable(t)
	tb.shows("u", knownPages[1])
	tb.shows("r", knownPages[2])
	tb.shows("inner", knownPages[2])
	tb.shows("d", knownPages[3])
	tb.shows("l", knownPages[0])
	tb.wantMistakes()
}

func TestTheScreenSwaps(t *testing.T) {
	const swapped = "page 1 | top: MODULE ID: 1 ; STRIKE(S): 0 | right: HDQVJG | screens swapped"
	tb := knownTable(t)
	tb.shows("screen", swapped)
	tb.shows("outer; screen; outer", swapped)
	tb.shows("screen", knownPages[0])
}

func TestPageOneCountsTheBombsStrikes(t *testing.T) {
	for dealt, want := range map[string]string{
		"10 ; 0":                       "10 ; 12",
		"MODULE ID: 10 ; 0 STRIKE(S)":  "MODULE ID: 10 ; 12 STRIKE(S)",
		"MODULE ID: 10 ; STRIKE(S): 0": "MODULE ID: 10 ; STRIKE(S): 12",
	} {
		tb := knownTable(t)
		tb.Module.Pages[0].Right, tb.Bomb.Strikes = dealt, 12
		tb.shows("l", "page 1 | top: HDQVJG | right: "+want)
	}
}

func TestLookingPressesNothing(t *testing.T) {
	for command, want := range map[string][]string{
		"view":        knownPages[1:2],
		"inspect":     knownPages[1:2],
		"view 3":      knownPages[2:3],
		"page 3":      knownPages[2:3],
		"view page3":  knownPages[2:3],
		"view 4, 3 4": knownPages[2:],
		"view all":    knownPages,
		"inspect all": knownPages,
		"pages":       knownPages,
	} {
		tb := knownTable(t)
		tb.Move("u")
		if got := tb.pages(command); !slices.Equal(got, want) || tb.Display() != knownPages[1] {
			t.Errorf("%q shows %q, and leaves %q", command, got, tb.Display())
		}
	}
	for _, command := range []string{"view 0", "view 5", "view 12", "page two", "view 1 please"} {
		tb := knownTable(t)
		if _, err := tb.Module.Look(&tb.Bomb, command); !errors.Is(err, errPage) {
			t.Errorf("%q: %v", command, err)
		}
	}
}

func TestSubmissionHidesThePages(t *testing.T) {
	tb := knownTable(t)
	tb.shows("d; outer", lockedDisplay)
	if _, err := tb.Module.Look(&tb.Bomb, "view 2"); !errors.Is(err, errHidden) || tb.pages("inspect")[0] != lockedDisplay {
		t.Errorf("%v, %q", err, tb.Chat)
	}
	tb.shows("outer", knownPages[0])
	tb.wantMistakes()
}

func TestUnlockingGoesByTheLastDigitOfTheSeconds(t *testing.T) {
	const ms = time.Millisecond
	for clock, pressed := range map[time.Duration]string{
		44*time.Minute + 43999*ms: "3",
		31*time.Minute + 24000*ms: "4",
		31*time.Minute + 54999*ms: "4",
		44*time.Minute + 45000*ms: "5",
		4500 * ms:                 "4",
		41440 * ms:                "1",
	} {
		for _, button := range []string{left, up, right, down, inner} {
			tb := knownTable(t)
			tb.Bomb.Clock = clock
			tb.shows("outer; screen", lockedDisplay)
			tb.shows(button, emptyDisplay)
			if pressed == "4" {
				tb.wantMistakes()
			} else {
				tb.wantMistakes(modules.Mistake{Entered: "unlock at " + pressed, Expected: "unlock at 4"})
			}
		}
	}
}

func TestUnlockingHappensOnce(t *testing.T) {
	tb := knownTable(t)
	tb.shows("unlock at 5; submit broken", emptyDisplay)
	tb.shows("unlock at 6", emptyDisplay)
	tb.Move("outer")
	if presses := tb.planned("unlock at 6"); presses != "" {
		t.Errorf("it presses %q", presses)
	}
	tb.shows("outer", emptyDisplay)
	tb.Move("submit broken")
	tb.wantMistakes(modules.Mistake{Entered: "unlock at 5", Expected: "unlock at 4"})
	if !tb.Bomb.Solved {
		t.Error(tb.Display())
	}
}

func TestUnlockingAgainByTheManualIsHarmless(t *testing.T) {
	for _, unlock := range []string{"outer; inner at 4", "outer; l at 4", "outer; d at 4", "outer; screen; inner on 12:34"} {
		tb := unlockedTable(t)
		tb.Move("submit fluent")
		tb.shows(unlock, emptyDisplay)
		tb.shows(brokenPresses+"; inner at 9", "top: BROKEN")
		tb.wantMistakes(modules.Mistake{Entered: "FLUENT", Expected: "BROKEN"})
	}
}

func TestThreeInputsMakeALetter(t *testing.T) {
	tb := unlockedTable(t)
	tb.shows("press llu urr uur l", "submission | top: BRO | right: - | -:ABC 0:DEF +:GHI")
	tb.shows("u", "submission | top: BRO | right: -0 | -:D 0:E +:F")
	tb.shows("d", "submission | top: BRO | right: - | -:ABCDEFGHI 0:JKLMNOPQR +:STUVWXYZ?")
	tb.shows("d; r r r", "submission | top: BR? | right: - | -:ABCDEFGHI 0:JKLMNOPQR +:STUVWXYZ?")
	tb.shows("d d d d", emptyDisplay)
	tb.shows(brokenPresses+" l u r", "submission | top: BROKEN | right: - | inner submits")
	tb.shows("outer outer", emptyDisplay)
	tb.wantMistakes()
}

func TestAWordReplacesTheEntry(t *testing.T) {
	tb := unlockedTable(t)
	tb.shows("l l l r; type fluent", "submission | top: FLUENT | right: - | inner submits")
	tb.shows("submit broken", "top: BROKEN")
	tb.wantMistakes()
	if tb.Points != 30 || !slices.Equal(tb.pages("view all"), knownPages) {
		t.Errorf("%d points, and %q", tb.Points, tb.Chat)
	}
}

func TestAWrongWordStrikesAndKeepsThePuzzle(t *testing.T) {
	for move, entered := range map[string]string{"submit fluent": "FLUENT", "type broken; d; inner": "BROKE", "l; inner": "nothing"} {
		tb := unlockedTable(t)
		tb.shows(move+"; u", strings.Replace(knownPages[0], "(S): 0", "(S): 1", 1))
		tb.wantMistakes(modules.Mistake{Entered: entered, Expected: "BROKEN"})
		tb.shows("submit broken", "top: BROKEN")
	}
}

func TestAStrikeHasACauseOnlyIfNoPuzzleHasThatWord(t *testing.T) {
	const short = "a word has 6 letters"
	for move, want := range map[string]string{
		"unlock at 5": "", "unlock at 4; submit fluent": "", "unlock at 4; type broken; d; inner": short,
		"unlock at 4; type broken; d; r r r; inner": short,
	} {
		tb := knownTable(t)
		tb.Move(move)
		if tb.Mistakes[0].Cause != want {
			t.Errorf("%q: %+v", move, tb.Mistakes)
		}
	}
}

func TestEveryReplyToViewAllFitsAMessage(t *testing.T) {
	cut := 0
	for seed := range kindtest.Seeds(uint64(200)) {
		tb := newTable(t, seed)
		tb.Bomb.Strikes = 1000
		tb.Move("screen")
		answer, err := tb.Module.Look(&tb.Bomb, "view all")
		got := splitPages(answer.Text)
		if answer.More != "" {
			got, cut = append(got, splitPages(answer.More)...), cut+1
		}
		want := []string{tb.Look("view 1"), tb.Look("view 2"), tb.Look("view 3"), tb.Look("view 4")}
		longest := len("#101 "+Kind.Name+": ") + max(len(answer.Text), len(answer.More))
		if err != nil || !slices.Equal(got, want) || longest > 490 || strings.Contains(answer.Text+answer.More, "||") {
			t.Fatalf("seed %d: %+v, %v", seed, answer, err)
		}
	}
	if cut == 0 {
		t.Error("no answer was cut")
	}
}
