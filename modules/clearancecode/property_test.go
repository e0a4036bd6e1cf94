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
		tb := newTable(t, rapid.Uint64().Draw(t, "seed"), drawSettings(t).String(), rapid.IntRange(1, 14).Draw(t, "feeders"))
		var want tally
		for _, action := range rapid.SliceOfN(actions, 10, 50).Draw(t, "actions") {
			switch {
			case tb.bomb.Solved:
			case action == "wait":
				tb.bomb.Now += time.Duration(rapid.IntRange(5, 20).Draw(t, "seconds")) * time.Second
			case action == "right" && want.owed > 0:
				tb.move(tb.advice().Right)
				want.owed, want.codes, want.since = want.owed-1, want.codes+1, tb.bomb.Now
			case action == "wrong" && want.owed > 0:
				tb.move(tb.advice().Wrong)
				want.strikes++
			case tb.bomb.Feeders == 0:
			case action == "solve" || action == "force":
				tb.feed(action == "force")
				want.solve(tb.bomb.Now, action == "force")
			case action == "reset":
				tb.reset()
				want.owed = 0
			}
			if awaited := strings.Contains(tb.display(), "enter -"); awaited != (want.owed > 0) || len(tb.mistakes) != want.strikes {
				t.Fatalf("after %s: %q and %d strikes, want %+v", action, tb.display(), len(tb.mistakes), want)
			}
		}
		codes := want.codes + want.owed + tb.bomb.Feeders
		tb.finish()
		if tb.points != 2*codes || tb.bomb.Feeders != 0 {
			t.Fatalf("solved with %d points and %d feeders left, want %d codes", tb.points, tb.bomb.Feeders, codes)
		}
	})
}
