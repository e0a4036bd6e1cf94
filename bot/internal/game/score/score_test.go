package score

import (
	"slices"
	"testing"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

func TestEventsAddUpToTheTop(t *testing.T) {
	by := func(name string) event.Header { return event.Header{Player: viewer.Player{ID: name, Login: name}} }
	totals := Totals{}
	for _, e := range []event.Event{
		&event.Solved{Header: by("ana"), Points: 2},
		&event.Struck{Header: by("ana"), Points: -6},
		&event.StrikeRemoved{Header: by("ana"), Points: 6},
		&event.Awarded{Header: by("ben"), Points: 3},
		&event.Struck{Header: by("troll"), Points: -6},
		&event.Solved{Header: by("mod")},
		&event.Claimed{Header: by("idle")},
	} {
		if credit, scores := Credit(e); scores {
			totals.Add(credit)
		}
	}
	if top, want := totals.Top(), []event.Score{{Name: "ben", Points: 3}, {Name: "ana", Points: 2}}; !slices.Equal(top, want) {
		t.Errorf("the top is %v", top)
	}
	if ana := totals.Get("ana"); len(slices.Collect(totals.Values())) != 3 || ana.Solves != 1 || ana.Strikes != 0 {
		t.Errorf("the totals are %+v", totals)
	}
}
