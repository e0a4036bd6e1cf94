package omegadestroyer

import (
	"flag"
	"os"
	"slices"
	"strconv"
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

func TestReadingsAlwaysFitTheirOwnPuzzle(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := newTable(t, rapid.Uint64().Draw(t, "seed")).Module.Round
		start := rapid.IntRange(firstT, resetT-shortestRun).Draw(t, "t")
		var samples []sample
		for at := start; at < start+shortestRun; at++ {
			samples = append(samples, sample{at, r.reading(at).Digits})
		}
		if fits := fitSamples(r.Kyber.top(), samples); !slices.Contains(fits, fit{r.Quadratic, r.Kyber}) {
			t.Fatalf("%+v fit %+v", r, fits)
		}
	})
}

func TestAnyPlayLeavesItSolvable(t *testing.T) {
	moves := rapid.SampledFrom([]string{
		"1", "2345", "12345678", "tl", "ez", "split", "clear", "submit", "split at 425", "12345678 submit at 1899",
		"submit then ez",
		holdExample, "hold tl for 11 then press br",
	})
	rapid.Check(t, func(t *rapid.T) {
		tb := newTable(t, rapid.Uint64().Draw(t, "seed"))
		t.Repeat(map[string]func(*rapid.T){
			"move": func(t *rapid.T) {
				if before := tb.Display(); tb.Try(moves.Draw(t, "move")) != nil {
					tb.Equal(tb.Display(), before)
				}
			},
			"watch": func(t *rapid.T) { tb.Look("watch " + strconv.Itoa(rapid.IntRange(2, 10).Draw(t, "readings"))) },
			"book": func(t *rapid.T) {
				if at := tb.Module.Round.Timer.at(tb.Bomb.Now) + rapid.IntRange(0, 30).Draw(t, "ahead"); at < resetT {
					tb.Look("watch at " + strconv.Itoa(at))
				}
			},
			"pause": func(t *rapid.T) { tb.Wait(time.Duration(rapid.IntRange(1, 40).Draw(t, "quarters")) * time.Second / 4) },
			"leave": func(t *rapid.T) { tb.Wait(time.Duration(rapid.IntRange(1, 3400).Draw(t, "seconds")) * time.Second) },
			"":      func(*rapid.T) { tb.checkState() },
		})
		for _, message := range tb.Chat {
			if len(message) > 380 {
				t.Fatalf("too long for chat: %q", message)
			}
		}
		tb.finish()
	})
}

// checkState holds in every state: the face lasts exactly until it says, and the
// explanation is of a submission that would be accepted.
func (tb *table) checkState() {
	view, later := tb.View(), tb.Bomb
	later.Now = view.Until - 1
	if tb.Module.View(&later).Face != view.Face || view.Until <= tb.Bomb.Now {
		tb.T.Fatalf("%q does not last from %v until %v", tb.Display(), tb.Bomb.Now, view.Until)
	}
	later.Now++
	if tb.Module.View(&later).Face == view.Face && tb.Module.Round.Split.T == 0 {
		tb.T.Fatalf("%q outlasts %v", tb.Display(), view.Until)
	}
	working := tb.Module.Explain(&tb.Bomb)
	last := working.Moves[0]
	if _, stands, ok := strings.Cut(working.Summary, "as it stands"); ok {
		_, last, _ = strings.Cut(stands, ": ")
	}
	password, at, _ := strings.Cut(last, " submit at ")
	if !tb.Module.Round.submissionAt(int(valueOf(at))).solve().accepts(password) || len(working.Summary) > 400 {
		tb.T.Fatalf("at %q it explains %q", tb.Display(), working.Summary)
	}
}

func TestAnyWordsPlanOnlyRealButtons(t *testing.T) {
	pieces := []string{" ", "3", "11", "366", "12345678", "é"}
	for _, w := range vocabulary {
		pieces = append(pieces, w.text)
	}
	buttons := append(strings.Split(plainRow, ""), topLeft, topRight, bottomLeft, bottomRight, yellowBR, redBR)
	tb := knownTable(t)
	rapid.Check(t, func(t *rapid.T) {
		move := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 6).Draw(t, "words"), " ")
		presses, err := tb.Module.Plan(&tb.Bomb, move)
		if (err == nil) == (len(presses) == 0) {
			t.Fatalf("%q gives %v and %v", move, presses, err)
		}
		for _, press := range presses {
			if !slices.Contains(buttons, press.Button) {
				t.Fatalf("%q presses %q", move, press.Button)
			}
		}
	})
}
