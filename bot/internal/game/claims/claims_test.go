package claims

import (
	"errors"
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

type testHost struct {
	now  time.Duration
	last event.Event
}

func (h *testHost) Emit(_ viewer.Player, _ event.Module, e event.Event) { h.last = e }

func (h *testHost) Now() time.Duration { return h.now }

func (*testHost) ClaimLimit() int { return 2 }

func (*testHost) GuardRails() bool { return true }

func (*testHost) Pending(int, string) (queued, waiting bool) { return false, false }

func actor(name string, level viewer.Level) viewer.Actor {
	return viewer.Actor{Player: viewer.Player{ID: name, Login: name}, Level: level}
}

var ana, ben, mod = actor("ana", viewer.Regular), actor("ben", viewer.Regular), actor("mo", viewer.Mod)

func module(number int) event.Module {
	return event.Module{Number: number, Kind: &modules.Kind{Allowance: 30 * time.Minute}}
}

func expect(t *testing.T, err error, want error) {
	t.Helper()
	if refusal, ok := errors.AsType[event.Refusal](err); ok {
		err = refusal.Reason
	}
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func TestOnlyTheOwnerOrAModMoves(t *testing.T) {
	c := New(&testHost{})
	expect(t, c.CheckMove(module(1), ben), nil)
	expect(t, c.Claim(module(1), ana), nil)
	expect(t, c.CheckMove(module(1), ana), nil)
	expect(t, c.CheckMove(module(1), mod), nil)
	expect(t, c.CheckMove(module(1), ben), event.ClaimedByOther)
	expect(t, c.Unclaim(module(1), ben), event.NotYourClaim)
}

func TestTheLimitBindsAClaimButNotAMod(t *testing.T) {
	c := New(&testHost{})
	expect(t, c.Claim(module(1), ana), nil)
	expect(t, c.Claim(module(2), ana), nil)
	expect(t, c.Claim(module(3), ana), event.ClaimLimit)
	expect(t, c.Assign(module(3), ana.Player, mod.Player), nil)
}

func TestATakeEndsAtTheLimitThatHoldsWhenItIsDue(t *testing.T) {
	host := &testHost{now: time.Minute}
	c := New(host)
	expect(t, c.Claim(module(1), ana), nil)
	expect(t, c.Take(module(1), ben), nil)
	if number, at := c.NextTake(); number != 1 || at != 4*time.Minute {
		t.Fatalf("the next take is #%d at %v", number, at)
	}
	expect(t, c.Claim(module(2), ben), nil)
	expect(t, c.Claim(module(3), ben), nil)
	c.FinishTake(module(1))
	expect(t, host.last.(*event.Refused).Err, event.TakeFailed)
	if number, _ := c.NextTake(); number != 0 || !c.Owns(1, ana.Player) {
		t.Errorf("the claim is %+v", c.ByModule[1])
	}
}

func TestALoginThatWasAssignedUnseenBecomesItsPlayer(t *testing.T) {
	c := New(&testHost{})
	expect(t, c.Assign(module(1), viewer.Player{Login: "ben"}, mod.Player), nil)
	c.Recognise(1, ana.Player)
	c.Recognise(1, ben.Player)
	if owner := c.Owner(1); *owner != ben.Player {
		t.Errorf("the owner is %+v", owner)
	}
}
