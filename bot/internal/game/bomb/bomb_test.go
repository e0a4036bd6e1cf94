package bomb

import (
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules/catalog"
)

type testHost struct{ events []event.Event }

func (h *testHost) Emit(_ viewer.Player, _ event.Module, e event.Event) {
	h.events = append(h.events, e)
}

func (*testHost) Owner(int) *viewer.Player { return nil }

func (*testHost) CountStrike(viewer.Actor, bool) time.Duration { return 0 }

func (*testHost) GuardRails() bool { return false }

func (*testHost) Side(string) string { return "" }

func (*testHost) Paused() bool { return false }

var modes = map[string]Rules{
	"":         {Limited: true, Divisor: 1},
	"zen":      {CountsUp: true, Divisor: 4},
	"timemode": {Time: 5 * time.Minute, Divisor: 1, Multiplier: 90},
	"practice": {CountsUp: true, Untimed: true},
	"vs":       {Divisor: 1},
}

// dealt has two Wires, which "cut 1" solves and "cut 2" strikes on.
func dealt(t *testing.T, mode string) *Bomb {
	t.Helper()
	kinds, _ := catalog.Expand([]string{"wires*2"})
	b, err := New(&testHost{}, Spec{Seed: 1, Rules: modes[mode], Kinds: kinds})
	if err != nil {
		t.Fatal(err)
	}
	b.Deal()
	return b
}

func move(t *testing.T, b *Bomb, text string) {
	t.Helper()
	presses, err := b.Slots[0].Plan(text, "")
	if err != nil {
		t.Fatal(err)
	}
	b.Slots[0].Press(Author{}, presses)
}

func TestAModeSaysWhatAStrikeAndASolveDo(t *testing.T) {
	for mode, want := range map[string]time.Duration{"": 290 * time.Second, "zen": 8 * time.Second, "timemode": 237 * time.Second} {
		b := dealt(t, mode)
		move(t, b, "cut 2")
		move(t, b, "cut 1")
		b.Now += 8 * time.Second
		if b.Timer() != want {
			t.Errorf("in mode %q the clock reads %v, want %v", mode, b.Timer(), want)
		}
	}
}

func TestRemovingAStrikeUndoesAllThatItCost(t *testing.T) {
	for mode := range modes {
		b := dealt(t, mode)
		before, speed := b.Status(), b.Rate()
		move(t, b, "cut 2")
		b.RemoveStrike(viewer.Player{})
		if b.Status() != before || b.Rate() != speed {
			t.Errorf("in mode %q: %+v", mode, b.Status())
		}
	}
}

func TestOnlyAChangeGivesASlotANewVersion(t *testing.T) {
	b := dealt(t, "")
	slot := b.Slots[0]
	before, other := slot.Version(), b.Slots[1].Version()
	_, unplanned := slot.Plan("cut 2", "")
	if err := slot.Look(viewer.Player{}, "view"); err != nil || unplanned != nil || slot.Version() != before || b.Strikes != 0 {
		t.Error("a plan or a look changed the slot")
	}
	move(t, b, "cut 2")
	if slot.Version() == before || b.Slots[1].Version() != other {
		t.Error("a move must change its own slot's version, and no other")
	}
}
