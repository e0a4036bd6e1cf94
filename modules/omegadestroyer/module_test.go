package omegadestroyer

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

func TestDisplay(t *testing.T) {
	tb := knownTable(t)
	tb.Equal(tb.Display(), knownDisplay)
	tb.Move("35 split mute")
	tb.Wait(time.Minute)
	tb.Equal(tb.Display(), "top 36 | t=354 input 35 -- -- -- | KYBER changes at 420 | split | muted")
	tb.Equal(tb.Look("time"), "t=384")
	tb.Move("clear unmute")
	tb.Equal(tb.Display(), knownDisplay+" | split")
	tb.Move("unsplit")
	tb.Equal(tb.Display()[:14], "top 36 | t=384")
}

func TestDisplayAnnouncesWhatComesNext(t *testing.T) {
	for at, want := range map[int]string{
		210:  "KYBER changes at 420 | locked for 2s",
		211:  "KYBER changes at 420",
		420:  "KYBER changes at 630 | grace until 429",
		430:  "KYBER changes at 630",
		1679: "KYBER changes at 1680",
		1680: "KYBER changes at 1890 | resets at 1900 | grace until 1689",
		1899: "resets at 1900 | grace until 1899",
		1900: "KYBER changes at 420 | locked for 2s",
	} {
		tb := newTable(t, 1)
		tb.runTo(at)
		tb.Equal(strings.SplitN(tb.Display(), " | ", 3)[2], want)
	}
}

func TestSplitKeepsTheOldScrambleAcrossAKyberChange(t *testing.T) {
	tb := knownTable(t)
	tb.Move("split")
	tb.runTo(430)
	tb.Equal(tb.Display(), fmt.Sprintf("top %02d | t=354 67 00 51 23 | KYBER changes at 630 | split", tb.Module.Round.Kyber.top()))
}

func TestEveryVectorSolvesInPlayByEitherReading(t *testing.T) {
	for i, v := range readVectors(t) {
		for _, password := range []string{v.Answer, v.Working.BlackCipher} {
			tb, k, want := newTable(t, 1), kyber{K: v.Working.K, Pains: v.Given.Pains}, 40
			if k.mwyth() {
				want = 80
			}
			tb.runTo(v.Given.T)
			tb.Module.Round.Quadratic, tb.Module.Round.Kyber, tb.Module.MWYTH = v.Working.quadratic, k, k.mwyth()
			tb.Move(password + " submit")
			if tb.Points != want {
				t.Errorf("line %d: %s earned %d, want %d", i+1, password, tb.Points, want)
			}
		}
	}
}

func TestInput(t *testing.T) {
	for _, c := range []struct {
		moves             []string
		entered, expected string
	}{
		{moves: []string{"123", knownPassword + " submit at 366"}},
		{moves: []string{"7497", "077", "9", "split", "submit at 366"}},
		{[]string{knownPassword, "1 submit at 366"}, "749707791", "8 digits, not 9"},
		{[]string{"7497077 split at 366", "submit"}, "7497077 at t=366", "74970779 (k=586)"},
		{[]string{knownPassword + " clear at 366", "submit"}, "no digits at t=366", "74970779 (k=586)"},
		{[]string{knownPassword + " submit at 365"}, "74970779 at t=365", "a t that ends in 6 (k=586)"},
	} {
		tb := knownTable(t)
		for _, move := range c.moves {
			tb.Move(move)
		}
		var got modules.Mistake
		if !tb.Bomb.Solved {
			got = tb.Mistakes[0]
		}
		if got.Entered != c.entered || got.Expected != c.expected {
			t.Errorf("%q: entered %q and expected %q", c.moves, got.Entered, got.Expected)
		}
	}
}

// kyberEndingIn finds a KYBER with this time digit.
func kyberEndingIn(x, top int, pains [4]int) kyber {
	for k := (kyber{K: 16 * top, Pains: pains}); ; k.K++ {
		if k.timeDigit() == x && k.hidden() >= 1 && k.hidden() <= maxHidden {
			return k
		}
	}
}

// Both KYBERs fit the time digit here, so only the choice between them decides.
func TestOnlyOneKyberCountsAtATime(t *testing.T) {
	for at, grace := range map[int]bool{211: false, 219: false, 419: false, 420: true, 429: true, 430: false, 1889: false, 1890: true, 1899: true} {
		for _, mwyth := range []bool{false, true} {
			previous, present := kyberEndingIn(at%10, 10, [4]int{}), kyberEndingIn(at%10, 80, [4]int{})
			if mwyth {
				previous.Pains, present.Pains = [4]int{12, 34, 56, 78}, [4]int{98, 76, 54, 32}
			}
			for k, counts := range map[kyber]bool{previous: grace, present: !grace} {
				tb := newTable(t, 1)
				tb.runTo(at)
				r := &tb.Module.Round
				r.Previous, r.Kyber, tb.Module.MWYTH = previous, present, mwyth
				tb.Move(solve(r.Quadratic, k, at).password + " submit")
				if tb.Bomb.Solved != counts {
					t.Errorf("t=%d with %+v: solved is %v", at, k, tb.Bomb.Solved)
				}
			}
		}
	}
}

func TestAStrikeHoldsTheTimerForASecond(t *testing.T) {
	tb := knownTable(t)
	tb.Wait(1500 * time.Millisecond)
	tb.Move("12 submit")
	tb.Wait(999 * time.Millisecond)
	tb.Equal(tb.Display(), knownDisplay+" | locked for 1s")
	tb.Wait(500 * time.Millisecond)
	tb.Equal(tb.Display(), knownDisplay)
	tb.Wait(time.Millisecond)
	tb.Equal(tb.Look("time"), "t=355")
	tb.Move(knownPassword + " submit at 366")
	if !tb.Bomb.Solved {
		t.Error("the wait missed its t after the hold")
	}
}

func TestFullResetDrawsAgainAndKeepsOnlyTheMute(t *testing.T) {
	for name, reset := range map[string]func(*table){
		"hold":   func(tb *table) { tb.Move(holdExample) },
		"t=1900": func(tb *table) { tb.runTo(resetT) },
	} {
		tb := knownTable(t)
		before := tb.Module.Round.Quadratic
		tb.Move("12 split mute")
		reset(tb)
		if r := tb.Module.Round; r.Quadratic == before || r.Input != "" || r.Previous.K != 0 {
			t.Errorf("%s left %+v", name, r)
		}
		tb.Equal(strings.SplitN(tb.Display(), " | ", 3)[2], "KYBER changes at 420 | muted | locked for 2s")
		if !slices.Contains(tb.Chat, tb.Display()+resetNote) {
			t.Errorf("%s posted only %q", name, tb.Chat)
		}
	}
}

func TestTheResetDropsAHold(t *testing.T) {
	tb := newTable(t, 1)
	tb.runTo(1899)
	tb.Move("hold tl for 11 then press br")
	if tb.Module.MWYTH || !slices.Equal(tb.Dropped, []string{"the module reset"}) {
		t.Errorf("%q, having dropped %q", tb.Display(), tb.Dropped)
	}
}

func TestAKyberChangeIsPostedWhileSomeoneAttends(t *testing.T) {
	for name, c := range map[string]struct {
		usedAt int
		attend func(*table)
		posted []int
	}{
		"nobody":        {211, func(*table) {}, nil},
		"a look":        {240, func(tb *table) { tb.Look("view") }, []int{420, 630, 840}},
		"an older move": {230, func(tb *table) { tb.Move("1") }, []int{420, 630}},
		"a look again":  {236, func(tb *table) { tb.Look("time"); tb.runTo(240); tb.Look("time") }, []int{420, 630, 840}},
		"an owner":      {211, func(tb *table) { tb.Bomb.Owned = true }, []int{420, 630, 840, 1050, 1260}},
	} {
		tb := newTable(t, 1)
		tb.runTo(c.usedAt)
		c.attend(tb)
		var posted []int
		for at := 420; at <= 1260; at += kyberPeriod {
			tb.runTo(at)
			if len(tb.Chat) > 0 && strings.HasPrefix(tb.lastPost(), tb.Display()) {
				posted = append(posted, at)
			}
		}
		if !slices.Equal(posted, c.posted) {
			t.Errorf("%s: posted at %v, want %v", name, posted, c.posted)
		}
	}
}

func TestEachResetHasOneWarning(t *testing.T) {
	tb := newTable(t, 1)
	for range 2 {
		tb.Chat = nil
		tb.runTo(warningT)
		want := tb.Display() + resetWarning
		tb.runTo(resetT - 1)
		tb.Equal(strings.Join(tb.Chat, "\n"), want)
		tb.runTo(resetT)
	}
}

func TestAStrikeHasACauseOnlyForTheNumberOfDigits(t *testing.T) {
	const cause = "a password has 8 digits"
	for move, want := range map[string]string{
		"press 3 5 submit": cause, "submit": cause, "12345 split 6789": cause,
		"12345678 submit at 366": "", knownPassword + " submit at 365": "",
	} {
		tb := knownTable(t)
		tb.Move(move)
		tb.Equal(tb.Mistakes[0].Cause, want)
	}
}

func TestSounds(t *testing.T) {
	for first, want := range map[string][]modules.Sound{"clear": {modules.Chime, modules.Alarm}, "mute": nil} {
		tb := knownTable(t)
		tb.Move(first)
		tb.runTo(420)
		tb.enterMWYTH()
		tb.runTo(420)
		tb.Move("submit")
		if !slices.Equal(tb.Sounds, want) {
			t.Errorf("after %s: %v, want %v", first, tb.Sounds, want)
		}
	}
}

// rigToActivate makes R_v a value that activates MWYTH at t.
func rigToActivate(r *round, t int) {
	r.Quadratic.Omega = wrapped(r.Quadratic.Omega + 55635373 - r.Quadratic.rawValue(t))
}

func TestARawValueActivatesMWYTH(t *testing.T) {
	tb := knownTable(t)
	r := &tb.Module.Round
	rigToActivate(r, 360)
	r.Activation = r.Quadratic.firstActivation()
	tb.Move(knownPassword + " submit at 360")
	tb.Equal(tb.Display(), "OHNO | 10s")
	tb.Wait(countdownTime)
	if !strings.Contains(tb.lastPost(), "| MWYTH") || len(tb.Mistakes) > 0 || !slices.Equal(tb.Dropped, []string{"MWYTH activated"}) {
		t.Errorf("%q, with the strikes %v, having dropped %q", tb.lastPost(), tb.Mistakes, tb.Dropped)
	}
}

func TestInsideMWYTHThatValueIsOnlyDashes(t *testing.T) {
	tb := newTable(t, 1)
	tb.enterMWYTH()
	rigToActivate(&tb.Module.Round, 220)
	tb.runTo(220)
	tb.Equal(tb.Display()[9:], "t=220 -- -- -- -- | KYBER changes at 420 | MWYTH")
}

func TestPainsToggleAndChangeWithTheKyber(t *testing.T) {
	tb := newTable(t, 1)
	tb.enterMWYTH()
	raw, pains := tb.Display(), tb.Module.Round.Kyber.Pains
	tb.Move("pains")
	tb.Equal(tb.Display()[9:], "t=211 PAINs "+wording.Integers(pains[:], " ")+" | KYBER changes at 420 | MWYTH")
	tb.Move("tl")
	tb.Equal(tb.Display(), raw)
	tb.runTo(420)
	if r := tb.Module.Round; r.Previous.Pains != pains || r.Kyber.Pains == pains || !r.Kyber.mwyth() {
		t.Errorf("PAINs %v became %+v after %+v", pains, r.Kyber, r.Previous)
	}
}

func TestEZ(t *testing.T) {
	for _, taken := range []bool{true, false} {
		tb := newTable(t, 1)
		tb.enterMWYTH()
		before := tb.Module.Round.Quadratic
		tb.Move("submit")
		tb.Equal(tb.Display(), "OHNO | 10s | EZ | type !1 ez now to leave MWYTH")
		tb.Wait(countdownTime - time.Millisecond)
		if taken {
			tb.Move("ez")
			tb.Equal(tb.Display(), "OHNO | 1s | back to normal")
		}
		tb.Wait(time.Millisecond)
		r := tb.Module.Round
		if r.Quadratic == before || r.Kyber.mwyth() == taken || strings.Contains(tb.lastPost(), "MWYTH") == taken {
			t.Errorf("taken is %v: %q with %+v", taken, tb.lastPost(), r)
		}
	}
}

func TestAnArmedEZIsTakenAtTheStrike(t *testing.T) {
	for _, move := range []string{"12345678 submit at 366 then ez", "submit 12345678 at 366, ez", "submit tl", "1234 bl 56789 submit then ez"} {
		tb := newTable(t, 1)
		tb.enterMWYTH()
		tb.Move(move)
		tb.Equal(tb.lastPost(), "OHNO | 10s | back to normal")
		tb.Wait(countdownTime)
		if tb.Module.MWYTH || tb.Module.Round.Kyber.mwyth() || len(tb.Mistakes) != 1 {
			t.Errorf("%q leads to %q", move, tb.Display())
		}
	}
}

func TestAnArmedEZDoesNotCostTheSolveItsPoints(t *testing.T) {
	tb := newTable(t, 1)
	tb.enterMWYTH()
	s := tb.Module.Round.validNear(300).solve()
	tb.Move(fmt.Sprintf("%s submit at %d then ez", s.password, s.t))
	if tb.Points != mwythPoints {
		t.Errorf("earned %d", tb.Points)
	}
}

func TestADroppedSubmitLeavesEZUnarmed(t *testing.T) {
	tb := newTable(t, 1)
	tb.enterMWYTH()
	tb.Bomb.Index = 11
	presses, _ := tb.Module.Plan(&tb.Bomb, "12345678 submit at 366 then ez")
	for _, press := range presses[:len(presses)-1] {
		tb.Module.Press(&modules.Turn{Bomb: tb.Bomb}, press.Button)
	}
	tb.Move("submit at 367")
	tb.Equal(tb.lastPost(), "OHNO | 10s | EZ | type !12 ez now to leave MWYTH")
}

func TestOnlyACountdownIsAnAlert(t *testing.T) {
	tb := knownTable(t)
	tb.Move("hold tl for 11 then press br")
	tb.Equal(tb.View().Alert, "a full reset is coming, and MWYTH starts")
	tb.Wait(countdownTime + stepTime)
	tb.Equal(tb.View().Alert, "")
	tb.Move("submit")
	tb.Equal(tb.View().Alert, "type !1 ez now to leave MWYTH")
	tb.Move("ez")
	tb.Equal(tb.View().Alert, "a full reset is coming, and MWYTH ends")
}

func BenchmarkMove(b *testing.B) {
	tb := knownTable(b)
	turn := &modules.Turn{Bomb: tb.Bomb, Rand: tb.Rand}
	for b.Loop() {
		presses, _ := tb.Module.Plan(&tb.Bomb, "press 3 5 clear")
		for _, press := range presses {
			tb.Module.Press(turn, press.Button)
		}
		tb.Display()
	}
}
