package guard

import (
	"fmt"
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

func TestShares(t *testing.T) {
	for _, c := range []struct {
		level       commands.Level
		limit, want int
		barred      bool
	}{
		{commands.Newcomer, 5, 1, false}, {commands.Newcomer, 5, 0, true}, {commands.Newcomer, 0, 1, false},
		{commands.Regular, 5, 4, false}, {commands.Regular, 1, 1, false}, {commands.Regular, 3, 0, true}, {commands.Regular, 0, 3, false},
	} {
		shares, by := Shares{}, viewer.Actor{Player: viewer.Player{ID: "7"}, Level: c.level}
		for range c.want + 2 {
			shares.Add(by.ID, 0, shares.Lockout(by, c.limit, c.barred))
		}
		if want := (Share{Counted: c.want, Uncounted: 2, Until: 4 * time.Minute}); shares.Get(by.ID) != want {
			t.Errorf("%+v gives %+v", c, shares.Get(by.ID))
		}
	}
}

func TestAFloodOfWorkersIsBoundedAndStillGuardsTheModule(t *testing.T) {
	var w Work
	hard := event.Module{Number: 1, Kind: &modules.Kind{Allowance: time.Hour}}
	for i := range 1000 {
		w.Add(hard, fmt.Sprint(i), "", time.Minute)
	}
	if len(w.Lasting(hard, 0)) != maxWorkers || w.GuardsFor(hard, "999", 2*time.Minute) != 59*time.Minute || w.GuardsFor(hard, "999", 61*time.Minute) != 0 {
		t.Errorf("%+v", w)
	}
}

func TestLettingGoAndClaimingAgainMakesAClaimNewerThanTheWork(t *testing.T) {
	var w Work
	hard := event.Module{Number: 1, Kind: &modules.Kind{Allowance: time.Hour}}
	w.Add(hard, "ana", "troll", 0)
	if w.GuardsFor(hard, "troll", 0) != 0 {
		t.Error("work that began after a claim binds its owner")
	}
	w.ChangeHands(1, "")
	w.ChangeHands(1, "troll")
	w.Add(hard, "ana", "troll", time.Minute)
	if w.GuardsFor(hard, "troll", time.Minute) != time.Hour {
		t.Error("work that began before a claim does not bind its owner")
	}
}
