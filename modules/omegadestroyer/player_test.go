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

		if fresh.Points != 40 || late.Points != 80 {
			t.Fatalf("seed %d earned %d, and %d in MWYTH", seed, fresh.Points, late.Points)
		}
	}
}

func TestThePlayersWrongMoveStrikes(t *testing.T) {
	tb := knownTable(t)
	tb.Move(knownPassword)
	tb.runTo(366)
	tb.Move(Kind.Player(modules.Sight{Displays: tb.Chat}).Wrong)
	if len(tb.Mistakes) != 1 {
		t.Fatalf("no strike at %q", tb.Display())
	}
	tb.finish()
}
