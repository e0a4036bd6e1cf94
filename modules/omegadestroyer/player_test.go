package omegadestroyer

import (
	"testing"

	"defusebot/modules"
)

func TestThePlayerSolves200SeedsFromChatAlone(t *testing.T) {
	for seed := range 200 {
		fresh := newTable(t, uint64(seed))
		fresh.finish()

		// These start on either side of every KYBER change, and of the reset.
		late := newTable(t, uint64(seed))
		late.enterMWYTH()
		late.runTo(min(420+210*(seed%8)-14+seed/8, resetT-1))
		late.finish()

		if fresh.points != 40 || late.points != 80 {
			t.Fatalf("seed %d earned %d, and %d in MWYTH", seed, fresh.points, late.points)
		}
	}
}

func TestThePlayersWrongMoveStrikes(t *testing.T) {
	tb := knownTable(t)
	tb.move(knownPassword)
	tb.runTo(366)
	if tb.move(Kind.Player(modules.Sight{Displays: tb.chat}).Wrong); len(tb.mistakes) != 1 {
		t.Fatalf("no strike at %q", tb.display())
	}
	tb.finish()
}
