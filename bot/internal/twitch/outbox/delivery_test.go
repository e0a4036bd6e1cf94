package outbox_test

import (
	"testing"
	"time"
)

func TestVariesOnlyATextThatTwitchWouldDrop(t *testing.T) {
	for _, c := range []struct {
		name       string
		privileged bool
		wait       time.Duration
		want       string
	}{
		{"soon after", false, 30 * time.Second, "same \u034f"},
		{"long after", false, 32 * time.Second, "same"},
		{"with a role", true, 0, "same"},
	} {
		t.Run(c.name, func(t *testing.T) {
			r := newRig()
			r.queue.SetRules(rules(c.privileged))
			r.say(mustSend(1, "same"))
			r.send()
			r.now = r.now.Add(c.wait)
			r.say(mustSend(1, "same"))
			r.want(t, c.want)
		})
	}
}

func TestVariesAFullMessage(t *testing.T) {
	r := newRig()
	full := mustSend(1, pad("long", 495)+" text")
	r.say(full)
	r.send()
	r.say(full)
	r.want(t, "long \u034f", "text")
}

func TestALostMessageGoesAgainWithoutItsOldViews(t *testing.T) {
	r := newRig()
	r.say(mustSend(1, "ring 1"), view(2, "", "old view"))
	inFlight := r.next()
	r.say(mustSend(1, "ring 2"), view(2, "", "new view"))
	if r.next() != nil {
		t.Error("two messages in flight")
	}
	inFlight.Lost(r.now)
	r.want(t, "ring 1 || ring 2 || new view")
}

func TestGivesUpOnATextThatIsAlwaysARepeat(t *testing.T) {
	r := newRig()
	r.say(mustSend(1, "same"))
	for _, want := range []string{"same", "same (repeat 1)", "same (repeat 2)", "same (repeat 3)"} {
		if got := r.next().Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		r.queue.RetryMarked(r.now)
	}
	r.want(t)
}

func TestApologisesForARejectedReplyOnce(t *testing.T) {
	r := newRig()
	r.say(mustSend(4, "blocked"))
	r.next()
	r.queue.Filtered(r.now)
	if got, want := r.next().Text, "The channel's chat filter held back a reply about #4. Making the bot a moderator prevents this."; got != want {
		t.Errorf("got %q", got)
	}
	r.queue.Filtered(r.now)
	r.want(t)
}

func TestARefusalLongAfterAMessageIsNotAboutIt(t *testing.T) {
	r := newRig()
	r.say(urgent(1, "strike"))
	r.send()
	r.now = r.now.Add(time.Minute)
	r.queue.Retry(r.now, 0)
	r.want(t)
}

func TestAQuoteInFlightDoesNotGoAgainAfterADeletion(t *testing.T) {
	r := newRig()
	note := answer("ana", "a rude note")
	note.Quotes = true
	r.say(note)
	inFlight := r.next()
	r.queue.DropQuotes()
	inFlight.Lost(r.now)
	r.want(t)
}
