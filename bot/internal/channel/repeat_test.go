package channel

import (
	"testing"
	"time"
)

// On this bomb "press 6" is right for the first stage, and wrong for the second.
const stagedBomb = "!run whos-on-first seed 7"

const repeatSpan = 15 * time.Second

func TestTheSameRightMoveFromTwoViewersDoesNotStrike(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(stagedBomb, "alice: !1 press 6")
		time.Sleep(repeatSpan - time.Millisecond)
		r.ask("bob: !1 PRESS 6", "@bob alice has just made that move, so yours was not made")
		r.ask("bob: !1 view", "#1 Who's on First: stage 2 of 3")
		r.ask("bob: !rank", "@bob has no rank yet")
	})
}

func TestARepeatStrikesIfItIsLateOrOnesOwn(t *testing.T) {
	for author, wait := range map[string]time.Duration{"bob": repeatSpan, "alice": 0} {
		testWith(t, func(r *rig) {
			r.setUp(stagedBomb, "alice: !1 press 6")
			time.Sleep(wait)
			r.ask(author+": !1 press 6", "Strike 1/3 on #1 Who's on First by "+author, "#1 ")
		})
	}
}

func TestAnOwnersRepeatIsMade(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp("!run omegadestroyer seed 1")
		time.Sleep(3 * time.Second)
		r.setUp("alice: !1 press 12", "alice: !1 press 3", "alice: !1 clear")
		r.ask("bob: !1 press 12", "@bob alice has just made that move")
		r.setUp("bob: !1 claim")
		r.ask("bob: !1 press 12", "#1 OmegaDestroyer: top 71 | t=211 input 12")
	})
}

func TestARepeatInAnotherSpellingDoesNotStrike(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(stagedBomb, "alice: !1 press 6")
		r.ask("bob: !1 6", "@bob alice has just made that move")
	})
}
