package clearancecode

import (
	"encoding/xml"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// exampleTable is at stage 2 of the first vector, whose codes are 8223 and 0451.
func exampleTable(t *testing.T, after string) *table {
	tb := newTable(t, 1, "", 7)
	tb.Module = &module{Settings: defaults, Total: 7, Stages: []stage{
		{Before: "5687921304", Lit: "1458", After: "6295378140", Code: "8223"},
		{Before: "6295378140", Lit: "1358"},
	}}
	tb.Bomb.Feeders = 6
	if after != "" {
		current := tb.Module.current()
		current.After, current.Code, tb.Bomb.Feeders = after, "0451", 5
	}
	return tb
}

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func expectMatch(t *testing.T, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile(pattern).MatchString(got) {
		t.Errorf("%q does not match %q", got, pattern)
	}
}

func TestDisplays(t *testing.T) {
	expectMatch(t, newTable(t, 1, "", 7).Chat[0], `^stage 1 of 7 \| ring( \d| \[\d\]){10} \| settings 10,4,true,0,2,1,0,false$`)
	expect(t, exampleTable(t, "").Display(), "stage 2 of 7 | ring 6 2 9 [5] [3] 7 [8] [1] 4 0")

	tb := exampleTable(t, "5307164892")
	expect(t, tb.Display(), "stage 2 of 7 | ring 5 3 0 7 1 6 4 8 9 2 | enter ----")
	tb.Move("0452")
	expect(t, tb.Display(), "stage 2 of 7 | ring 5 3 0 7 1 6 4 8 9 2 | enter ---- | was 5@3 3@4 8@6 1@7 | last code 8223")
	expect(t, tb.Mistakes[0].Entered+" / "+tb.Mistakes[0].Expected, "0452 / 0451 for stage 2")
	tb.Move("0451")
	expectMatch(t, tb.Display(), `^stage 3 of 7 \| ring( \d| \[\d\]){10}$`)
	expect(t, readFace(tb.Display()).ring.digits, "5307164892")
	tb.Wait(time.Minute)
	tb.Feed(false)
	expectMatch(t, tb.Display(), `enter ----$`)
	tb.Bomb.Solved = true
	expectMatch(t, tb.Display(), `^stage 3 of 7 \| ring( \d){10} \| settings 10,4,true,0,2,1,0,false$`)
}

func TestSolveWhileACodeIsAwaited(t *testing.T) {
	for name, c := range map[string]struct {
		delay           time.Duration
		forced          bool
		strikes, points int
		display         string
	}{
		"at the end of the grace": {15 * time.Second, false, 0, 6, `^stage 1 of 3 .* enter ---- \| 1 more in line$`},
		"just after the grace":    {15*time.Second + 1, false, 1, 4, `^stage 1 of 2 .* enter ---- \| was( \d@\d){4}$`},
		"forced in the grace":     {0, true, 0, 4, `^stage 1 of 2 .* enter ----$`},
		"forced later":            {time.Hour, true, 0, 4, `^stage 1 of 2 .* enter ----$`},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t, 1, "", 3)
			tb.Bomb.Now = time.Minute
			tb.Feed(false)
			tb.Bomb.Now += c.delay
			tb.Feed(c.forced)
			expectMatch(t, tb.Display(), c.display)
			tb.Finish(finishTime)
			if len(tb.Mistakes) != c.strikes || tb.Points != c.points {
				t.Errorf("%d strikes and %d points, want %+v", len(tb.Mistakes), tb.Points, c)
			}
		})
	}
}

func TestWarningIsAnAlertWithTheRing(t *testing.T) {
	tb := newTable(t, 1, "", 2)
	for _, warning := range []string{"another solve now would strike", "no solve is left that would strike"} {
		effects := tb.Feed(false)
		if last := effects[len(effects)-1]; last.Type != modules.AlertEffect || last.Text != tb.Display()+" | code awaited; "+warning {
			t.Errorf("got %+v, want an alert that %s", last, warning)
		}
		tb.Move(tb.Advice().Right)
	}
}

func TestStageInLine(t *testing.T) {
	tb := newTable(t, 1, "", 2)
	tb.Feed(false)
	tb.Feed(false)
	tb.Move(tb.Advice().Right)
	rings := tb.Chat[len(tb.Chat)-2:]
	expectMatch(t, strings.Join(rings, "\n"), `^stage 2 of 2 .*\[.*\nstage 2 of 2 .* enter ---- \| before .* \| code awaited`)
	lit := readFace(rings[0]).ring
	expect(t, readFace(tb.Display()).before.String(), lit.String())
	if got := strings.Count(tb.View().Face.Picture(), `r="15" fill="#ffffff"`); got != len(lit.lit) {
		t.Errorf("the picture has %d lit digits of the old ring", got)
	}
	slices.Reverse(rings)
	tb.Finish(finishTime)
}

func TestARingThatWasLitOnlyBrieflyStaysOnShow(t *testing.T) {
	for shownFor, stays := range map[time.Duration]bool{0: true, grace: true, grace + 1: false} {
		tb := newTable(t, 1, "", 3)
		tb.Wait(time.Hour)
		tb.Deal("")
		for !tb.Bomb.Solved {
			lit := readFace(tb.Display()).ring
			tb.Wait(shownFor)
			tb.Feed(false)
			tb.Wait(time.Minute)
			expect(t, readFace(tb.Display()).before.String(), wording.Optional(stays, lit.String()))
			if drawn := strings.Count(tb.View().Face.Picture(), `r="15" fill="#ffffff"`) == len(lit.lit); drawn != stays {
				t.Errorf("after %v, drawn is %t", shownFor, drawn)
			}
			tb.Move(tb.Advice().Right)
		}
	}
}

func TestASecondViewersCopyOfTheRightCodeDoesNotStrike(t *testing.T) {
	for _, queued := range []bool{true, false} {
		tb := newTable(t, 1, "", 2)
		tb.Feed(false)
		if queued {
			tb.Feed(false)
		}
		first := tb.Advice().Right
		tb.Bomb.Now += time.Minute
		tb.Move(first)
		tb.Bomb.Now += 15 * time.Second
		if !queued {
			tb.Feed(false)
		}
		if _, err := tb.Module.Plan(&tb.Bomb, first); !errors.Is(err, modules.Refusal("that code has just cleared stage 1; if you mean it again, wait 15 s")) {
			t.Errorf("the copy got %v", err)
		}
		tb.Bomb.Now++
		tb.Move(first)
		if len(tb.Mistakes) != 1 {
			t.Error("the old code did not strike after the grace")
		}
	}
}

func TestRecoveryIsEnoughForSomeoneWhoMissedTheRings(t *testing.T) {
	tb := exampleTable(t, "5307164892")
	tb.Move("1111")
	expect(t, tb.Advice().Right, "submit 0451")
}

func TestNoFeeders(t *testing.T) {
	tb := newTable(t, 1, "", 0)
	expectMatch(t, tb.Chat[0], `^stage 0 of 0 \| ring( \d){10} \| enter ---- \| any code solves it$`)
	tb.Finish(finishTime)
	if tb.Points != 2 {
		t.Errorf("%d points, want 2", tb.Points)
	}
	expect(t, tb.Module.Explain(&tb.Bomb).Answer, "any code")
}

func TestShuffleAlwaysMovesTheDigitsForTheLitRing(t *testing.T) {
	tb := newTable(t, 1, "10,4,true,0,2,1,0,true", 2)
	tb.Feed(false)
	shuffled := readFace(tb.Display()).ring.digits
	tb.Move(tb.Advice().Right)
	if readFace(tb.Display()).ring.digits == shuffled {
		t.Errorf("the ring stayed %s", shuffled)
	}
}

func TestCodesSpellNothingOffensive(t *testing.T) {
	for seed := range uint64(50) {
		tb := newTable(t, seed, "16,4,true,0,2,1,0,false", 20)
		tb.Finish(finishTime)
		if codes := strings.Fields(tb.Module.Explain(&tb.Bomb).Answer); len(codes) != 20 || slices.ContainsFunc(codes, modules.Offensive) {
			t.Fatalf("seed %d dealt %v", seed, codes)
		}
	}
}

func TestLargestModuleFits(t *testing.T) {
	tb := newTable(t, 1, "16,16,true,-999,-999,-999,-999,false", 100)
	checkPicture := func() {
		if err := xml.Unmarshal([]byte(tb.View().Face.Picture()), new(struct{})); err != nil {
			t.Fatal(err)
		}
	}
	checkPicture()
	tb.Feed(false)
	tb.Move(tb.Advice().Right)
	tb.Feed(false)
	tb.Move(tb.Advice().Wrong)
	for tb.Bomb.Feeders > 0 {
		tb.Feed(false)
	}
	checkPicture()
	tb.Finish(finishTime)
	checkPicture()
	working := tb.Module.Explain(&tb.Bomb)
	expectMatch(t, working.Summary, `modulo 16 \| stage 2: .*\| stage 100: .*more left out$`)
	for _, text := range append(tb.Chat, tb.Display(), working.Summary, Kind.Help.String()) {
		if len(text) > 380 {
			t.Errorf("%d characters: %s", len(text), text)
		}
	}
}

func TestAwaitsForetellsTheNextSolve(t *testing.T) {
	for name, c := range map[string]struct {
		delay, waited     time.Duration
		practice, strikes bool
	}{
		"at the end of the grace":       {delay: grace},
		"after the grace":               {delay: grace + 1, strikes: true},
		"typed in the grace":            {delay: time.Minute, waited: time.Minute - grace},
		"typed after the grace":         {delay: time.Minute, waited: time.Minute - grace - 1, strikes: true},
		"typed before the code was due": {delay: time.Minute, waited: 2 * time.Minute},
		"in practice":                   {delay: time.Hour, practice: true},
	} {
		tb := newTable(t, 1, "", 2)
		tb.Bomb.Now, tb.Bomb.Practice = time.Hour, c.practice
		if input, strikes := tb.Module.Awaits(&tb.Bomb); input || strikes || tb.View().Alert != "" {
			t.Errorf("%s: a lit ring awaits input", name)
		}
		tb.Feed(false)
		tb.Bomb.Now, tb.Bomb.Waited = tb.Bomb.Now+c.delay, c.waited
		input, strikes := tb.Module.Awaits(&tb.Bomb)
		tb.Feed(false)
		if !input || strikes != c.strikes || (len(tb.Mistakes) == 1) != c.strikes {
			t.Errorf("%s: Awaits gave %t, %t, and the solve %+v", name, input, strikes, tb.Mistakes)
		}
		if input, strikes := tb.Module.Awaits(&tb.Bomb); input || strikes {
			t.Errorf("%s: it awaits input with no solve to come", name)
		}
	}
}

func TestAlertSaysWhatIsAtStake(t *testing.T) {
	tb := newTable(t, 1, "", 2)
	for _, want := range []string{"a code is awaited: the next solve strikes", "a code is awaited"} {
		tb.Feed(false)
		expect(t, tb.View().Alert, want)
		tb.Move(tb.Advice().Right)
		expect(t, tb.View().Alert, "")
	}
}
