package outbox_test

import (
	"fmt"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/outbox"
)

func rules(privileged bool) outbox.Rules { return outbox.Rules{Open: true, Privileged: privileged} }

func TestABacklogNeverMakesAStrikeWaitLong(t *testing.T) {
	for privileged, longest := range map[bool]time.Duration{false: 2500 * time.Millisecond, true: time.Second} {
		d := newDesk()
		d.lane.SetRules(rules(privileged))
		for i := range 500 {
			before := d.now
			d.say(kept(1, fmt.Sprint(i)))
			if d.send(); d.now.Sub(before) > longest {
				t.Fatalf("privileged %v: message %d waited %v", privileged, i, d.now.Sub(before))
			}
		}
	}
}

func TestChannelsTakeTurnsButAStrikeGoesFirst(t *testing.T) {
	d := newDesk()
	lanes := []*outbox.Lane{d.open("a", rules(false)), d.open("b", rules(false)), d.open("c", rules(false))}
	for i := range 50 {
		for _, lane := range lanes {
			lane.Say([]chat.Reply{kept(1, big(fmt.Sprint(i)))}, "", d.now)
		}
	}
	for i := range 30 {
		if got, want := d.send().Channel, "abc"[i%3:i%3+1]; got != want {
			t.Fatalf("message %d went to %s", i, got)
		}
	}
	lanes[1].Say([]chat.Reply{urgent(2, "strike")}, "", d.now)
	if got := d.send().Channel; got != "b" {
		t.Errorf("%s went ahead of the strike", got)
	}
}

func TestAClosedChannelWaits(t *testing.T) {
	d := newDesk()
	d.lane.SetRules(outbox.Rules{})
	d.say(urgent(1, "strike"))
	d.want(t)
	d.lane.SetRules(rules(false))
	d.want(t, "strike")
}
