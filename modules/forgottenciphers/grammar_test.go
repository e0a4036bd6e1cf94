package forgottenciphers

import (
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
)

// brokenPresses spell BROKEN.
const brokenPresses = "left left up up right right up up right up left up left up up up up up"

// planned lists a move's buttons, each with what it waits for.
func (tb *table) planned(move string) string {
	tb.T.Helper()
	presses, err := tb.Module.Plan(&tb.Bomb, move)
	if err != nil {
		tb.T.Fatalf("%q: %v", move, err)
	}
	var names []string
	for _, p := range presses {
		switch {
		case p.Wait == nil:
			names = append(names, p.Button)
		case p.Wait.For == modules.ForClock:
			names = append(names, fmt.Sprint(p.Button, "@", p.Wait.Time))
		default:
			names = append(names, fmt.Sprint(p.Button, "@", p.Wait.Numbers))
		}
	}
	return strings.Join(names, " ")
}

func TestSpellings(t *testing.T) {
	for want, moves := range map[string][]string{
		"left up right down": {"l u r d", "press l u r d", "press lurd", "left;top;right;bottom", "press l, press u; r d.", "press 1 2 3 4", "1, 2; r; 4"},
		"up outer inner":     {"u; outer; inner", "press u; outer center; inner centre", "press, 2, outer, center, inner"},
		"screen":             {"screen", "press right screen", "display", "swap"},
		"outer inner@[7 17 27 37 47 57]": {
			"unlock at 7", "unlock 7", "unlock on x7", "unlock at xx:x7", "outer; inner at 7", "press outer inner on 7!",
			"unlock at 57 47 37 27 17 07 17", "outer; inner 7", "unlock, at, 7", "outer; inner center x7",
		},
		"outer inner@[7]":                     {"unlock at 07", "unlock at :07", "unlock at xx:07"},
		"outer inner@[7 17 27] left":          {"outer; inner at 07 17 27; l", "outer inner at 07,17,27 l"},
		"outer left@12m34s":                   {"outer; l on 12:34"},
		"inner@12m34s":                        {"inner 0:00:12:34", "inner at 0:12:34"},
		"inner@25h2m3s":                       {"inner at 1:01:02:03"},
		"outer inner@2h0m0s":                  {"unlock at 120:00", "unlock at 2:00:00"},
		"up@[30 40 50] outer inner":           {"u 50 40 30;outer;inner", "press u, 50, 40, 30; outer; inner"},
		"inner@[5 15]":                        {"inner 05 15"},
		"up@[5] down@[0 10 20 30 40 50] left": {"u at 05; d at 0; l"},
		"outer inner@[4] " + brokenPresses:    {"unlock at 04; type broken", "unlock at 04 spell b r o k e n"},
		"outer inner@[4] " + brokenPresses + " inner": {
			"unlock at 04; submit broken", `unlock at 04, submit "broken"`, "unlock at 04, submit “broken”.",
			"unlock at 04; type broken; submit", "unlock at 04; type broken; inner", "unlock at 04; type broken; press submit",
			"unlock at 04 then submit broken",
		},
	} {
		for _, move := range moves {
			if got := knownTable(t).planned(move); got != want {
				t.Errorf("%q presses %q, want %q", move, got, want)
			}
		}
	}
}

func TestAWordThatIsAlsoAMoveIsSpelled(t *testing.T) {
	for _, word := range []string{"screen", "submit", "unlock", "bottom", "l u d d r l"} {
		unlockedTable(t).shows("type "+word, "submission | top: "+compact(word)+" | right: - | inner submits")
	}
}

func TestWaitsSayWhatTheyWaitFor(t *testing.T) {
	for move, want := range map[string]string{
		"unlock at 7":    "unlock waits for last digit 7",
		"inner at 17 07": "inner waits for seconds 07 17",
		"l on 2:05":      "left waits for 02:05",
	} {
		tb := knownTable(t)
		presses, err := tb.Module.Plan(&tb.Bomb, move)
		if err != nil || presses[len(presses)-1].Wait.Label != want {
			t.Errorf("%q: %+v, %v; want %q", move, presses, err, want)
		}
	}
}

func TestTyposAreFoundEvenWhileLocked(t *testing.T) {
	for want, moves := range map[modules.Typo][]string{
		{}: {"", ";", "press", "then", "lul", "press lux", "l u x", "at 7", "submit broken 2", "7", "press 3 now", "inner center 2 now", "submit broken now", "submit broken at 7"},
		errWord: {
			"submit", "type", "submit broke", "submit brokens", "submit br0ken", "submit brökn", "submit bro ken", "type b r o k e", "submit l",
		},
		errNoVerb: {"broken", "press broken"},
		errTime: {
			"unlock", "unlock at", "unlock at seven", "unlock at 60", "unlock at 007", "unlock at -7", "unlock at 7s", "unlock at 12.34",
			"inner at", "inner at 12:60", "inner at 12:3", "inner at 1:2:03", "inner at 1:60:03", "inner at 0:01:01:02:03", "inner at 99999:00",
			"inner at 12:34 24", "inner at 24 12:34", "inner 60", "l 2nd",
		},
		errPage:    {"press 0", "press 5", "press 12", "press 1 7"},
		errTooLong: {"press " + strings.Repeat("l", mostPresses+1)},
	} {
		for _, move := range moves {
			tb := knownTable(t)
			before := *tb.Module
			if err := tb.Try(move); !errors.Is(err, want) || *tb.Module != before {
				t.Errorf("%q: %v, want %v", move, err, want)
			}
		}
	}
}

func TestAWordIsRefusedWhileLocked(t *testing.T) {
	for _, move := range []string{"submit broken", "type fluent", "outer; submit broken", "submit broken; unlock at 4"} {
		if err := knownTable(t).Try(move); !errors.Is(err, errLocked) {
			t.Errorf("%q: %v", move, err)
		}
	}
}

func TestAViewerCannotMakeItSpellAbuse(t *testing.T) {
	for _, moves := range [][]string{
		{"submit murder"},
		{"type phagot"},
		{"type broken; d; d; d; press lurlll", "press lrl"},
		{"press ulu", "press ulu", "press ulu"},
		{"press lur", "press lll", "press rrr"},
		{"press rrr", "press lll"},
	} {
		tb := unlockedTable(t)
		last := len(moves) - 1
		for _, move := range moves[:last] {
			tb.Move(move)
		}
		if _, isTypo := errors.AsType[modules.Typo](tb.Try(moves[last])); !isTypo {
			t.Errorf("%q shows %q", moves, tb.Display())
		}
	}
}

func TestEveryAnswerCanBeSpelled(t *testing.T) {
	checked := map[string]bool{}
	for _, word := range words().answers {
		for end := range wordLength {
			start := word[:end+1]
			if !checked[start] && modules.OffensiveSpelling(start) {
				t.Errorf("%s is refused at %s: run go generate", word, start)
			}
			checked[start] = true
		}
	}
}

// Each move is right for one of the puzzles and wrong for the others. KILLER is on a deny list.
func TestPlanDoesNotDependOnTheAnswer(t *testing.T) {
	moves := []string{"submit broken", "submit fluent", "submit killer", "type killer", "press ulu lrr ulr ulr", brokenPresses + " inner", "inner at 4"}
	for _, digit := range digits {
		moves = append(moves, "unlock at "+string(digit), "unlock at "+string(digit)+"; submit broken")
	}
	for _, before := range []string{"l", "outer", "unlock at 4", "unlock at 4; type broken", "unlock at 4; outer"} {
		tb := knownTable(t)
		tb.Move(before)
		for _, move := range moves {
			want, wantErr := tb.Module.Plan(&tb.Bomb, move)
			for seed, word := range []string{"FLUENT", "KILLER", ""} {
				other, bomb := module{Word: word, Panel: tb.Module.Panel}, dealTurn(uint64(seed)).Bomb
				bomb.Clock = tb.Bomb.Clock
				got, err := other.Plan(&bomb, move)
				if !reflect.DeepEqual(got, want) || !errors.Is(err, wantErr) {
					t.Errorf("after %q, %q gives %+v, %v for %q, and %+v, %v for BROKEN", before, move, got, err, word, want, wantErr)
				}
			}
		}
	}
}

func TestOnlySubmittingSixLettersMaySolve(t *testing.T) {
	for move, maySolve := range map[string]bool{
		"l u r d screen inner": false, "unlock at 4": false, "unlock at 4; type broken": false, "unlock at 4; l l l inner": false,
		"unlock at 4; submit broken": true, "unlock at 5; submit fluent": true, "unlock at 4; " + brokenPresses + " inner at 7": true,
	} {
		tb := knownTable(t)
		presses, err := tb.Module.Plan(&tb.Bomb, move)
		if err != nil {
			t.Fatalf("%q: %v", move, err)
		}
		for i, p := range presses {
			if p.Redeals || p.NeverSolves == (maySolve && i == len(presses)-1) {
				t.Errorf("%q: press %d is %+v", move, i+1, p)
			}
		}
	}
}

func TestAListOfClockTimesWaitsForTheFirstToCome(t *testing.T) {
	for _, c := range []struct {
		clock      time.Duration
		countsUp   bool
		move, want string
	}{
		{95 * time.Minute, false, "inner at 89:55 90:05", "inner@1h30m5s"},
		{90*time.Minute + 5900*time.Millisecond, false, "inner at 1:30:05 89:55", "inner@1h30m5s"},
		{90 * time.Minute, false, "inner at 90:05 89:55", "inner@1h29m55s"},
		{time.Minute, false, "inner at 90:05 89:55", "inner@1h29m55s"},
		{time.Minute, true, "inner at 90:05 89:55", "inner@1h29m55s"},
		{90 * time.Minute, true, "inner 90:05, 89:55", "inner@1h30m5s"},
		{time.Hour, false, "l at 10:00; u at 10:05 9:55", "left@10m0s up@9m55s"},
	} {
		tb := knownTable(t)
		tb.Bomb.Clock, tb.Bomb.CountsUp = c.clock, c.countsUp
		if got := tb.planned(c.move); got != c.want {
			t.Errorf("%+v presses %q", c, got)
		}
	}
}

func TestAPageNumberPressesNothingInSubmission(t *testing.T) {
	for _, move := range []string{"outer; 3", "unlock at 4; press 1"} {
		if err := knownTable(t).Try(move); !errors.Is(err, errHidden) {
			t.Errorf("%q: %v", move, err)
		}
	}
}
