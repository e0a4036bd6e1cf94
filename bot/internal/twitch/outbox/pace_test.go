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
		r := newRig()
		r.queue.SetRules(rules(privileged))
		for i := range 500 {
			before := r.now
			r.say(mustSend(1, fmt.Sprint(i)))
			r.send()
			if r.now.Sub(before) > longest {
				t.Fatalf("privileged %v: message %d waited %v", privileged, i, r.now.Sub(before))
			}
		}
	}
}

func TestChannelsTakeTurnsButAStrikeGoesFirst(t *testing.T) {
	r := newRig()
	queues := []*outbox.ChannelQueue{r.open("a", rules(false)), r.open("b", rules(false)), r.open("c", rules(false))}
	for i := range 50 {
		for _, queue := range queues {
			queue.Say([]chat.Reply{mustSend(1, big(fmt.Sprint(i)))}, "", r.now)
		}
	}
	for i := range 30 {
		if got, want := r.send().Channel, "abc"[i%3:i%3+1]; got != want {
			t.Fatalf("message %d went to %s", i, got)
		}
	}
	queues[1].Say([]chat.Reply{urgent(2, "strike")}, "", r.now)
	if got := r.send().Channel; got != "b" {
		t.Errorf("%s went ahead of the strike", got)
	}
}

func TestAClosedChannelWaits(t *testing.T) {
	r := newRig()
	r.queue.SetRules(outbox.Rules{})
	r.say(urgent(1, "strike"))
	r.want(t)
	r.queue.SetRules(rules(false))
	r.want(t, "strike")
}

func TestAMessageThatWasSlowToArriveIsCountedFromItsAnswer(t *testing.T) {
	r := newRig()
	var arrivals []time.Time
	for i := range 100 {
		r.say(mustSend(1, big(fmt.Sprint(i))))
		message := r.next()
		if i%23 == 0 {
			r.now = r.now.Add(3 * time.Second)
		}
		message.Delivered(r.now)
		arrivals = append(arrivals, r.now)
		if i >= 20 && r.now.Sub(arrivals[i-20]) <= 30*time.Second {
			t.Fatalf("message %d is the 21st in 30 s", i)
		}
	}
}
