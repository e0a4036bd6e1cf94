package bomb

import (
	"math/rand/v2"
	"testing"
	"time"

	"defusebot/modules"
)

func randomWait(r *rand.Rand, reading time.Duration) *modules.Wait {
	switch r.IntN(3) {
	case 0:
		return &modules.Wait{For: modules.ForClock, Time: (reading + time.Duration(r.IntN(41)-20)*time.Second).Truncate(time.Second).Abs()}
	case 1:
		return &modules.Wait{For: modules.ForSeconds, Numbers: []int{r.IntN(60), r.IntN(60)}}
	}
	return &modules.Wait{For: modules.ForDigit, Numbers: []int{r.IntN(10)}}
}

// TestAimFindsTheFirstInstant sets aim against a watcher who looks every 4 ms, which is
// less than any face lasts.
func TestAimFindsTheFirstInstant(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		c := clock{Read: time.Duration(1 + r.Int64N(int64(2*time.Minute))), Speed: fullSpeed + time.Duration(r.IntN(5)), CountsUp: r.IntN(4) == 0}
		wait := randomWait(r, c.Read)
		holds := func(now time.Duration) bool {
			return shows(&modules.Bomb{Clock: c.reads(now), CountsUp: c.CountsUp}, wait)
		}
		at := c.aim(wait, 0)
		if at != Never && (!holds(at) || at > 0 && holds(at-1)) {
			t.Fatalf("%+v aims %+v at %v, which is not where it starts to hold", c, wait, at)
		}
		for now := time.Duration(0); now < min(at, c.runsOut(), 61*time.Second); now += 4 * time.Millisecond {
			if holds(now) {
				t.Fatalf("%+v aims %+v at %v, but it holds at %v", c, wait, at, now)
			}
		}
	}
}
