package omegadestroyer

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func TestWatch(t *testing.T) {
	tb := knownTable(t)
	tb.Equal(tb.Look("watch 3"), "watching until t=356")
	tb.runTo(356)
	tb.Equal(tb.lastPost(), "top 36 | t=354 67 00 51 23 | t=355 48 59 17 88 | t=356 39 20 50 17")

	tb.runTo(418)
	tb.Look("watch")
	tb.runTo(423)
	fields := strings.Split(tb.lastPost(), " | ")
	tb.Equal(fields[0]+", "+fields[3]+", "+fields[7][:5], fmt.Sprintf("top 36, top %02d, t=423", tb.Module.Round.Kyber.top()))
}

func TestWatchTakesTwoToTenReadings(t *testing.T) {
	tb := knownTable(t)
	for _, count := range []string{"1", "11", "-3", "six", "3 4", "at", "at 1900", "at 353", "11 at 420", "at 420 now", "420"} {
		if _, err := tb.Module.Look(&tb.Bomb, "watch "+count); err == nil {
			t.Errorf("watch %s was taken", count)
		}
	}
}

func TestWatchGivesRawValuesWhateverCoversTheDisplays(t *testing.T) {
	for _, move := range []string{"clear", "split", "1", "pains"} {
		tb := knownTable(t)
		tb.Module.MWYTH, tb.Module.Round.Kyber.Pains = true, [4]int{12, 34, 56, 78}
		tb.Move(move)
		tb.Equal(tb.Look("watch 2"), "watching until t=355")
		tb.runTo(355)
		tb.Equal(tb.lastPost(), "top 36 | t=354 67 00 51 23 | t=355 48 59 17 88")
	}
}

func TestANewKyberIsPostedWithItsRawValueAndPains(t *testing.T) {
	for move, displayed := range map[string]int{"clear": 2, "pains": 2, "1": 3, "split": 3} {
		tb := newTable(t, 1)
		tb.enterMWYTH()
		check := func(at, fields int) {
			r, post := tb.Module.Round, tb.lastPost()
			raw := wording.Grouped(r.Kyber.scramble(eightDigits(r.Quadratic.rawValue(at))), 2, " ")
			for _, want := range []string{raw, "PAINs " + wording.Integers(r.Kyber.Pains[:], " ")} {
				if !strings.Contains(post, fmt.Sprintf("| t=%d %s", at, want)) || strings.Count(post, "t=") != fields {
					t.Errorf("after %s, %q lacks %q or repeats a field", move, post, want)
				}
			}
		}
		check(firstT, 2)
		tb.Move(move)
		tb.runTo(420)
		check(420, displayed)
	}
}

func TestAResetPostsWhatAWatchHasRead(t *testing.T) {
	tb := newTable(t, 1)
	tb.runTo(1897)
	tb.Equal(tb.Look("watch"), "watching until t=1899")
	tb.runTo(resetT)
	if watched := tb.Chat[len(tb.Chat)-2]; strings.Count(watched, "t=189") != 3 {
		t.Errorf("got %q", watched)
	}
}

var stepPattern = regexp.MustCompile(`t=(\d+) `)

// watchedUntil lets time pass, and returns the t of each reading in each watch that is posted.
func (tb *table) watchedUntil(t int) (watches [][]int) {
	tb.Chat = nil
	tb.runTo(t)
	for _, post := range tb.Chat {
		if !strings.Contains(post, " at ") {
			watches = append(watches, list.Map(grammar.Captures(stepPattern, post), grammar.Value))
		}
	}
	return watches
}

func TestBookingsAndOverlaps(t *testing.T) {
	for looks, want := range map[string]string{
		"watch at 420":                     "[[420 421 422 423 424 425]]",
		"watch 10, at t=420":               "[[420 421 422 423 424 425 426 427 428 429]]",
		"watch 2 at 354":                   "[[354 355]]",
		"watch at 1898":                    "[[1898 1899]]",
		"watch 2 at 630; watch 3 @420":     "[[420 421 422] [630 631]]",
		"watch 3 at 420; watch 3 at 422":   "[[420 421 422 423 424]]",
		"watch 2 at 420; watch 2; watch 3": "[[354 355 356] [420 421]]",
		"watch 3; watch 3 at 356":          "[[354 355 356] [357 358]]",
	} {
		tb := knownTable(t)
		for look := range strings.SplitSeq(looks, "; ") {
			tb.Look(look)
		}
		tb.Equal(fmt.Sprint(tb.watchedUntil(resetT-1)), want)
		tb.Equal(string(tb.Module.Round.Booked), "")
	}
}

func TestABookingOutlastsMovesAndStrikesButNotAReset(t *testing.T) {
	tb := knownTable(t)
	tb.Equal(tb.Look("watch 2 at 420"), "watch booked for t=420 to 421")
	tb.Look("watch at 500")
	tb.Move("12 submit")
	tb.Equal(fmt.Sprint(tb.watchedUntil(421)), "[[420 421]]")
	tb.Move(holdExample)
	tb.Equal(fmt.Sprint(tb.watchedUntil(600)), "[]")
}

func TestACrowdCanNeitherDisplaceABookingNorGrowTheState(t *testing.T) {
	tb := knownTable(t)
	before := len(tb.Stored())
	tb.Look("watch 10 at 420")
	for from := 355; from < resetT; from += 3 {
		tb.Look("watch 2 at " + strconv.Itoa(from))
	}
	if grown := len(tb.Stored()) - before; grown > 400 {
		t.Errorf("the state grew by %d bytes", grown)
	}
	watched := slices.Concat(tb.watchedUntil(440)...)
	for at := 420; at < 430; at++ {
		if !slices.Contains(watched, at) {
			t.Errorf("t=%d is not among %v", at, watched)
		}
	}
}

func TestACrowdGetsEachReadingOnceAndWhenPromised(t *testing.T) {
	for _, wanted := range []int{shortestWatch, 3, defaultWatch, longestWatch} {
		tb := knownTable(t)
		var promised, ends, watched []int
		changes := 0
		for at := 354; at < 500; at++ {
			for _, readings := range tb.watchedUntil(at) {
				if n := len(readings); n < wanted || n < defaultWatch && len(ends) > 0 || readings[n-1] != at {
					t.Fatalf("at t=%d it posts %v", at, readings)
				}
				ends, watched = append(ends, at), append(watched, readings...)
			}
			for i := 0; i < 40 && at < 474; i++ {
				answer, _ := tb.Module.Look(&tb.Bomb, "watch "+strconv.Itoa(wanted))
				if i > 0 {
					promised = append(promised, grammar.Value(strings.TrimPrefix(answer.Text, watchingUntil)))
				}
				if answer.Changed {
					changes++
				}
			}
		}
		tb.Equal(fmt.Sprint(slices.Compact(promised)), fmt.Sprint(ends))
		if len(watched) != slices.Max(watched)-353 || len(list.Unique(watched)) != len(watched) || changes > 60 {
			t.Errorf("%d looks changed the module, and it posted %v", changes, watched)
		}
	}
}

func TestTheOverlappingWatchesOfAReleasedModuleAllEnd(t *testing.T) {
	const reading = `{"top":36,"drawn":210,"t":210,"digits":"12345678"}`
	tb := kindtest.Load(t, Kind, `{"round":{"quadratic":{"alpha":3832,"beta":5878777,"omega":14703553},`+
		`"timer":{"origin":0,"heldUntil":0},"kyber":{"k":586},"drawn":210,`+
		`"watches":[{"wanted":2,"readings":[`+reading+`]},{"wanted":3,"readings":[`+reading+`]}],"watched":210}}`)
	tb.Wait(kyberPeriod * stepTime)
	if len(tb.Chat) != 2 || !strings.Contains(tb.Chat[1], "t=212") {
		t.Errorf("it posted %q", tb.Chat)
	}
}

func BenchmarkSharedWatch(b *testing.B) {
	tb := knownTable(b)
	for b.Loop() {
		if _, err := tb.Module.Look(&tb.Bomb, "watch"); err != nil {
			b.Fatal(err)
		}
	}
}
