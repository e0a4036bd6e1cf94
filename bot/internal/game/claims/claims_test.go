package claims

import (
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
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

func (*testHost) GuardsWork() bool { return true }

func (*testHost) Pending(int, string) Pending { return Pending{} }

func actor(name string, level commands.Level) viewer.Actor {
	return viewer.Actor{Player: viewer.Player{ID: name, Login: name}, Level: level}
}

var ana, ben, mod = actor("ana", commands.Regular), actor("ben", commands.Regular), actor("mo", commands.Mod)

func module(number int) event.Module {
	return event.Module{Number: number, Kind: &modules.Kind{Allowance: 30 * time.Minute}}
}

// expect wants an error that starts with a text, or none for an empty text.
func expect(t *testing.T, err error, want string) {
	t.Helper()
	if (err == nil) != (want == "") || err != nil && !strings.HasPrefix(err.Error(), want) {
		t.Fatalf("got %v, want %q", err, want)
	}
}

func TestOnlyTheOwnerOrAModMoves(t *testing.T) {
	c := New(&testHost{})
	expect(t, c.CheckMove(module(1), ben), "")
	expect(t, c.Claim(module(1), ana), "")
	expect(t, c.CheckMove(module(1), ana), "")
	expect(t, c.CheckMove(module(1), mod), "")
	expect(t, c.CheckMove(module(1), ben), "#1 is claimed by ana")
	expect(t, c.Unclaim(module(1), ben), "only ana or a mod")
}

func TestTheLimitBindsAClaimButNotAMod(t *testing.T) {
	c := New(&testHost{})
	expect(t, c.Claim(module(1), ana), "")
	expect(t, c.Claim(module(2), ana), "")
	expect(t, c.Claim(module(3), ana), "you already have 2 claims")
	expect(t, c.Assign(module(3), ana.Player, mod.Player), "")
}

func TestATakeEndsAtTheLimitThatHoldsWhenItIsDue(t *testing.T) {
	host := &testHost{now: time.Minute}
	c := New(host)
	expect(t, c.Claim(module(1), ana), "")
	expect(t, c.Take(module(1), ben), "")
	if number, at := c.NextTake(); number != 1 || at != 31*time.Minute {
		t.Fatalf("the next take is #%d at %v", number, at)
	}
	expect(t, c.Claim(module(2), ben), "")
	expect(t, c.Claim(module(3), ben), "")
	c.FinishTake(module(1))
	expect(t, chat.Refusal{Text: host.last.(*event.Told).Text}, "#1 stays with ana: you already have")
	if number, _ := c.NextTake(); number != 0 || !c.Owns(1, ana.Player) {
		t.Errorf("the claim is %+v", c.ByModule[1])
	}
}

func TestALoginThatWasAssignedUnseenBecomesItsPlayer(t *testing.T) {
	c := New(&testHost{})
	expect(t, c.Assign(module(1), viewer.Player{Login: "ben"}, mod.Player), "")
	c.Recognise(1, ana.Player)
	c.Recognise(1, ben.Player)
	if owner := c.Owner(1); *owner != ben.Player {
		t.Errorf("the owner is %+v", owner)
	}
}
