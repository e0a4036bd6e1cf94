package clearancecode

import (
	"flag"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	// The command line is parsed later, so -rapid.seed still has the last word.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func drawSettings(t *rapid.T) settings {
	base, swap := rapid.IntRange(3, 16).Draw(t, "base"), rapid.IntRange(-4, 4)
	return settings{
		Base: base, Length: rapid.IntRange(2, base).Draw(t, "length"), RequireLastStage: rapid.Bool().Draw(t, "chain"),
		CodeOperSwap: swap.Draw(t, "W"), SeqDirSwap: swap.Draw(t, "X"), DistDirSwap: swap.Draw(t, "Y"),
		DistOperSwap: swap.Draw(t, "Z"), ShuffleAlways: rapid.Bool().Draw(t, "shuffle"),
	}
}

// tally counts what the rules say should happen, apart from the module.
type tally struct {
	// owed counts the awaited code and those in line.
	owed, codes, strikes int
	since                time.Duration
}

func (want *tally) solve(now time.Duration, forced bool) {
	switch {
	case want.owed == 0:
		want.owed, want.since = 1, now
	case forced:
	case now-want.since <= 15*time.Second:
		want.owed++
	default:
		want.strikes++
	}
}

func TestAnyOrderOfPlayLeavesItSolvable(t *testing.T) {
	actions := rapid.SampledFrom([]string{"solve", "solve", "solve", "force", "wait", "wait", "right", "right", "wrong", "reset"})
	rapid.Check(t, func(t *rapid.T) {
		seed, settings := rapid.Uint64().Draw(t, "seed"), drawSettings(t).String()
		tb := newTable(t, seed, settings, rapid.IntRange(1, 14).Draw(t, "feeders"))
		// The code of the last stage is refused for a while, even if it is right again.
		awaitRepeat := func() {
			if tb.Module.lastCode() != "" && tb.Module.lastCode() == tb.Module.current().Code {
				tb.Bomb.Now += grace + time.Second
			}
		}
		var want tally
		for _, action := range rapid.SliceOfN(actions, 10, 50).Draw(t, "actions") {
			switch {
			case tb.Bomb.Solved:
			case action == "wait":
				tb.Bomb.Now += time.Duration(rapid.IntRange(5, 20).Draw(t, "seconds")) * time.Second
			case action == "right" && want.owed > 0:
				awaitRepeat()
				tb.Move(tb.Advice().Right)
				want.owed, want.codes, want.since = want.owed-1, want.codes+1, tb.Bomb.Now
			case action == "wrong" && want.owed > 0:
				tb.Move(tb.Advice().Wrong)
				want.strikes++
			case tb.Bomb.Feeders == 0:
			case action == "solve" || action == "force":
				tb.Feed(action == "force")
				want.solve(tb.Bomb.Now, action == "force")
			case action == "reset":
				tb.Deal(settings)
				want.owed = 0
			}
			if awaited := strings.Contains(tb.Display(), "enter -"); awaited != (want.owed > 0) || len(tb.Mistakes) != want.strikes {
				t.Fatalf("after %s: %q and %d strikes, want %+v", action, tb.Display(), len(tb.Mistakes), want)
			}
		}
		codes := want.codes + want.owed + tb.Bomb.Feeders
		for steps := 0; !tb.Bomb.Solved && steps < 1000; steps++ {
			awaitRepeat()
			tb.Step()
		}
		if tb.Points != 2*codes || tb.Bomb.Feeders != 0 || !tb.Bomb.Solved || len(tb.Mistakes) != want.strikes {
			t.Fatalf("solved with %d points and %d feeders left, want %d codes", tb.Points, tb.Bomb.Feeders, codes)
		}
	})
}
