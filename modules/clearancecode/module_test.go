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
)

// exampleTable is at stage 2 of the first vector, whose codes are 8223 and 0451.
func exampleTable(t *testing.T, after string) *table {
	tb := newTable(t, 1, "", 7)
	tb.module = &module{Settings: defaults, Total: 7, Stages: []stage{
		{Before: "5687921304", Lit: "1458", After: "6295378140", Code: "8223"},
		{Before: "6295378140", Lit: "1358"},
	}}
	tb.bomb.Feeders = 6
	if after != "" {
		present := tb.module.(*module).present()
		present.After, present.Code, tb.bomb.Feeders = after, "0451", 5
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
	expectMatch(t, newTable(t, 1, "", 7).chat[0], `^stage 1 of 7 \| ring( \d| \[\d\]){10} \| settings 10,4,true,0,2,1,0,false$`)
	expect(t, exampleTable(t, "").display(), "stage 2 of 7 | ring 6 2 9 [5] [3] 7 [8] [1] 4 0")

	tb := exampleTable(t, "5307164892")
	expect(t, tb.display(), "stage 2 of 7 | ring 5 3 0 7 1 6 4 8 9 2 | enter ----")
	tb.move("0452")
	expect(t, tb.display(), "stage 2 of 7 | ring 5 3 0 7 1 6 4 8 9 2 | enter ---- | was 5@3 3@4 8@6 1@7 | last code 8223")
	expect(t, tb.mistakes[0].Entered+" / "+tb.mistakes[0].Expected, "0452 / 0451 for stage 2")
	tb.move("0451")
	expectMatch(t, tb.display(), `^stage 3 of 7 \| ring( \d| \[\d\]){10}$`)
	expect(t, readFace(tb.display()).ring, "5307164892")
	tb.feed(false)
	expectMatch(t, tb.display(), `enter ----$`)
	tb.bomb.Solved = true
	expectMatch(t, tb.display(), `^stage 3 of 7 \| ring( \d){10} \| settings 10,4,true,0,2,1,0,false$`)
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
			tb.bomb.Now = time.Minute
			tb.feed(false)
			tb.bomb.Now += c.delay
			tb.feed(c.forced)
			expectMatch(t, tb.display(), c.display)
			tb.finish()
			if len(tb.mistakes) != c.strikes || tb.points != c.points {
				t.Errorf("%d strikes and %d points, want %+v", len(tb.mistakes), tb.points, c)
			}
		})
	}
}

func TestWarningIsAnAlertWithTheRing(t *testing.T) {
	tb := newTable(t, 1, "", 2)
	for _, warning := range []string{"another solve now would strike", "no solve is left that would strike"} {
		effects := tb.feed(false)
		if last := effects[len(effects)-1]; last.Type != modules.AlertEffect || last.Text != tb.display()+" | code awaited; "+warning {
			t.Errorf("got %+v, want an alert that %s", last, warning)
		}
		tb.move(tb.advice().Right)
	}
}

func TestStageInLine(t *testing.T) {
	tb := newTable(t, 1, "", 2)
	tb.feed(false)
	tb.feed(false)
	tb.move(tb.advice().Right)
	rings := tb.chat[len(tb.chat)-2:]
	expectMatch(t, strings.Join(rings, "\n"), `^stage 2 of 2 .*\[.*\nstage 2 of 2 .* enter ---- \| code awaited`)
	slices.Reverse(rings)
	tb.finish()
}

func TestASecondViewersCopyOfTheRightCodeDoesNotStrike(t *testing.T) {
	for _, inLine := range []bool{true, false} {
		tb := newTable(t, 1, "", 2)
		tb.feed(false)
		if inLine {
			tb.feed(false)
		}
		first := tb.advice().Right
		tb.bomb.Now += time.Minute
		tb.move(first)
		tb.bomb.Now += 15 * time.Second
		if !inLine {
			tb.feed(false)
		}
		if _, err := tb.module.Plan(&tb.bomb, first); !errors.Is(err, modules.Refusal("that code has just cleared stage 1")) {
			t.Errorf("the copy got %v", err)
		}
		tb.bomb.Now++
		if tb.move(first); len(tb.mistakes) != 1 {
			t.Error("the old code did not strike after the grace")
		}
	}
}

func TestRecoveryIsEnoughForSomeoneWhoMissedTheRings(t *testing.T) {
	tb := exampleTable(t, "5307164892")
	tb.move("1111")
	expect(t, tb.advice().Right, "submit 0451")
}

func TestNoFeeders(t *testing.T) {
	tb := newTable(t, 1, "", 0)
	expectMatch(t, tb.chat[0], `^stage 0 of 0 \| ring( \d){10} \| enter ---- \| any code solves it$`)
	if tb.finish(); tb.points != 2 {
		t.Errorf("%d points, want 2", tb.points)
	}
	expect(t, tb.module.Explain(&tb.bomb).Answer, "any code")
}

func TestShuffleAlwaysMovesTheDigitsForTheLitRing(t *testing.T) {
	tb := newTable(t, 1, "10,4,true,0,2,1,0,true", 2)
	tb.feed(false)
	shuffled := readFace(tb.display()).ring
	if tb.move(tb.advice().Right); readFace(tb.display()).ring == shuffled {
		t.Errorf("the ring stayed %s", shuffled)
	}
}

func TestCodesSpellNothingOffensive(t *testing.T) {
	for seed := range uint64(50) {
		tb := newTable(t, seed, "16,4,true,0,2,1,0,false", 20)
		tb.finish()
		if codes := strings.Fields(tb.module.Explain(&tb.bomb).Answer); len(codes) != 20 || slices.ContainsFunc(codes, modules.Offensive) {
			t.Fatalf("seed %d dealt %v", seed, codes)
		}
	}
}

func TestLargestModuleFits(t *testing.T) {
	tb := newTable(t, 1, "16,16,true,-999,-999,-999,-999,false", 100)
	checkPicture := func() {
		if err := xml.Unmarshal([]byte(tb.face().Picture()), new(struct{})); err != nil {
			t.Fatal(err)
		}
	}
	checkPicture()
	tb.feed(false)
	tb.move(tb.advice().Right)
	tb.feed(false)
	tb.move(tb.advice().Wrong)
	for tb.bomb.Feeders > 0 {
		tb.feed(false)
	}
	checkPicture()
	tb.finish()
	checkPicture()
	working := tb.module.Explain(&tb.bomb)
	expectMatch(t, working.Summary, `modulo 16 \| stage 2: .*\| stage 100: .*more left out$`)
	for _, text := range append(tb.chat, tb.display(), working.Summary, Kind.Help) {
		if len(text) > 380 {
			t.Errorf("%d characters: %s", len(text), text)
		}
	}
}
