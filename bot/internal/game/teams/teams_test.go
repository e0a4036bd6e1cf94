package teams

import (
	"slices"
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

var alice, bob = viewer.Player{ID: "alice"}, viewer.Player{ID: "bob"}

func TestHealthFollowsEvents(t *testing.T) {
	byAlice := event.Header{Player: alice, Module: event.Module{Kind: &modules.Kind{}}}
	onNeedy := event.Header{Player: alice, Module: event.Module{Kind: catalog.Find("knob")}}
	for name, test := range map[string]struct {
		event   event.Event
		health  [2]int
		winners []viewer.Player
	}{
		"a solve":                 {&event.Solved{Header: byAlice, FullPoints: 2}, [2]int{21, 11}, []viewer.Player{alice}},
		"a solve worth too much":  {&event.Solved{Header: byAlice, FullPoints: 7}, [2]int{21, 0}, []viewer.Player{alice}},
		"a boss's stage":          {&event.Awarded{Header: byAlice, FullPoints: 1}, [2]int{21, 16}, []viewer.Player{alice}},
		"a needy module's point":  {&event.Awarded{Header: onNeedy, FullPoints: 1}, [2]int{21, 21}, nil},
		"a strike, rounded up":    {&event.Struck{Header: byAlice}, [2]int{16, 21}, []viewer.Player{bob}},
		"a strike past the share": {&event.Struck{Header: byAlice, Lockout: time.Minute}, [2]int{21, 21}, nil},
		"a strike with no author": {&event.Struck{}, [2]int{21, 21}, nil},
	} {
		teams := New(7)
		teams.Join(alice, teams.Smaller())
		teams.Join(bob, teams.Smaller())
		teams.Apply(test.event)
		if teams.Health != test.health || !slices.Equal(teams.Winners(), test.winners) || teams.Decided() != (test.health[1] == 0) {
			t.Errorf("%s: %+v, won by %v", name, teams, teams.Winners())
		}
	}
}
