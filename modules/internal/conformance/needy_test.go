package conformance

import (
	"strings"
	"testing"
	"time"

	"defusebot/modules"
)

func checkNeedy(t *testing.T, kind *modules.Kind) {
	if kind.Feeds() || kind.Allowance != 0 {
		t.Error("a needy module gives a boss no stage, and a bomb no time")
	}
	for name, check := range map[string]func(*table){
		"sleeps for 90 s, or 40 s after a reset":   sleepsAtFirst,
		"is roused only from its first sleep":      isRousedOnce,
		"strikes 15 s after a warning if ignored":  strikesIfIgnored,
		"is kept alive by a viewer 10 s behind it": isKeptAlive,
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(20) {
				check(deal(t, kind, seed))
			}
		})
	}
}

func expectAwake(tb *table, want bool) {
	tb.T.Helper()
	view := tb.View()
	if (view.Alert != "") != want || (view.Until > tb.Bomb.Now) != want || want && !strings.HasPrefix(tb.Chat[len(tb.Chat)-1], tb.Display()+" | type !1 ") {
		tb.T.Fatalf("at %v, want awake %t; got %+v after %q", tb.Bomb.Now, want, view, tb.Chat)
	}
}

func sleepsAtFirst(tb *table) {
	for _, sleep := range []time.Duration{90 * time.Second, 40 * time.Second} {
		tb.Wait(sleep - 1)
		expectAwake(tb, false)
		tb.Wait(1)
		expectAwake(tb, true)
		tb.Deal("")
	}
}

func isRousedOnce(tb *table) {
	tb.Wait(time.Second)
	tb.Rouse()
	expectAwake(tb, true)
	awake := tb.Stored()
	tb.Rouse()
	tb.Equal(tb.Stored(), awake)
	tb.Deal("")
	tb.Rouse()
	expectAwake(tb, false)
}

// strikesIfIgnored allows for wakings that need no move.
func strikesIfIgnored(tb *table) {
	var warned time.Duration
	for tb.Mistakes == nil && tb.Bomb.Now < time.Hour {
		tb.Wait(time.Second)
		if strings.HasSuffix(tb.Display(), "15s") {
			expectAwake(tb, true)
			warned = tb.Bomb.Now
		}
	}
	expectAwake(tb, false)
	if tb.Bomb.Now != warned+15*time.Second {
		tb.T.Fatalf("warned at %v, and struck at %v", warned, tb.Bomb.Now)
	}
}

func isKeptAlive(tb *table) {
	for tb.Bomb.Now < 30*time.Minute {
		if move := tb.Advice().Right; move != "" {
			tb.Wait(10 * time.Second)
			tb.Move(move)
		}
		tb.Wait(time.Second)
	}
	if tb.Mistakes != nil || tb.Points == 0 || tb.Bomb.Solved {
		tb.T.Fatalf("got %d points and the strikes %+v", tb.Points, tb.Mistakes)
	}
}
