package guard

import (
	"fmt"
	"testing"
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

func TestShares(t *testing.T) {
	for _, c := range []struct {
		level       commands.Level
		limit, want int
		fatal       bool
	}{
		{commands.Newcomer, 5, 1, false}, {commands.Newcomer, 5, 0, true}, {commands.Newcomer, 0, 1, false},
		{commands.Regular, 5, 4, true}, {commands.Regular, 1, 1, true}, {commands.Regular, 0, 3, false},
	} {
		shares, by := Shares{}, viewer.Actor{Player: viewer.Player{ID: "7"}, Level: c.level}
		for range c.want + 2 {
			shares.Add(by.ID, 0, shares.Lockout(by, c.limit, c.fatal))
		}
		if want := (Share{Counted: c.want, Uncounted: 2, Until: 4 * time.Minute}); shares.Get(by.ID) != want {
			t.Errorf("%+v gives %+v", c, shares.Get(by.ID))
		}
	}
}

func TestAFloodOfWorkersIsBoundedAndStillGuardsTheModule(t *testing.T) {
	var w Work
	for i := range 1000 {
		w.Add(1, fmt.Sprint(i), time.Minute)
	}
	if len(w.Since(1, 0)) != maxWorkers || w.OthersFor(1, "999", 2*time.Minute) != Recent-time.Minute || w.OthersFor(2, "999", 0) != 0 {
		t.Errorf("%+v", w)
	}
}
