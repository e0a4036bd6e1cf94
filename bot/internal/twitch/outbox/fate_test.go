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
			d := newDesk()
			d.lane.SetRules(rules(c.privileged))
			d.say(kept(1, "same"))
			d.send()
			d.now = d.now.Add(c.wait)
			d.say(kept(1, "same"))
			d.want(t, c.want)
		})
	}
}

func TestVariesAFullMessage(t *testing.T) {
	d := newDesk()
	full := kept(1, pad("long", 495)+" text")
	d.say(full)
	d.send()
	d.say(full)
	d.want(t, "long \u034f", "text")
}

func TestALostMessageGoesAgainWithoutItsOldViews(t *testing.T) {
	d := newDesk()
	d.say(kept(1, "ring 1"), view(2, "", "old view"))
	flying := d.next()
	d.say(kept(1, "ring 2"), view(2, "", "new view"))
	if d.next() != nil {
		t.Error("two messages in flight")
	}
	flying.Lost(d.now)
	d.want(t, "ring 1 || ring 2 || new view")
}

func TestGivesUpOnATextThatIsAlwaysARepeat(t *testing.T) {
	d := newDesk()
	d.say(kept(1, "same"))
	for _, want := range []string{"same", "same (repeat 1)", "same (repeat 2)", "same (repeat 3)"} {
		if got := d.next().Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		d.lane.Vary(d.now)
	}
	d.want(t)
}

func TestApologisesForARejectedReplyOnce(t *testing.T) {
	d := newDesk()
	d.say(kept(4, "blocked"))
	d.next()
	d.lane.Reject(d.now)
	if got, want := d.next().Text, "The channel's chat filter held back a reply about #4. Making the bot a moderator prevents this."; got != want {
		t.Errorf("got %q", got)
	}
	d.lane.Reject(d.now)
	d.want(t)
}

func TestARefusalLongAfterAMessageIsNotAboutIt(t *testing.T) {
	d := newDesk()
	d.say(urgent(1, "strike"))
	d.send()
	d.now = d.now.Add(time.Minute)
	d.lane.Retry(d.now, 0)
	d.want(t)
}
