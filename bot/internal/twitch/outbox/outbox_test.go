package outbox_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/outbox"
)

// desk is an outbox with one open channel, and a clock.
type desk struct {
	*outbox.Outbox
	lane *outbox.Lane
	now  time.Time
}

func newDesk() *desk {
	d := &desk{Outbox: outbox.New(), now: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	d.lane = d.open("chan", outbox.Rules{})
	return d
}

func (d *desk) open(channel string, rules outbox.Rules) *outbox.Lane {
	lane := d.Lane(channel)
	rules.Open = true
	lane.SetRules(rules)
	return lane
}

func (d *desk) say(replies ...chat.Reply) (lost int) {
	return d.lane.Say(replies, "the summary", d.now)
}

// next waits for a message, and leaves its fate open. It returns nil if none will come.
func (d *desk) next() *outbox.Message {
	for {
		message, again := d.Next(d.now)
		if message != nil || again.IsZero() {
			return message
		}
		d.now = again
	}
}

func (d *desk) send() *outbox.Message {
	message := d.next()
	if message != nil {
		message.Delivered(d.now)
	}
	return message
}

func (d *desk) drain() (texts []string) {
	for message := d.send(); message != nil; message = d.send() {
		texts = append(texts, message.Text)
	}
	return texts
}

// want drains the outbox, and compares the messages without their padding.
func (d *desk) want(t *testing.T, messages ...string) {
	t.Helper()
	got := d.drain()
	for i := range got {
		got[i] = strings.ReplaceAll(got[i], "~", "")
	}
	if !slices.Equal(got, messages) {
		t.Errorf("got  %q\nwant %q", got, messages)
	}
}

// pad makes a text so wide.
func pad(text string, width int) string { return text + strings.Repeat("~", width-len(text)) }

// big makes a text too wide to share a message with another such.
func big(text string) string { return pad(text, 300) }

func refusal(to, text string) chat.Reply { return chat.Reply{Text: text, To: to} }
func answer(to, text string) chat.Reply  { return chat.Reply{Text: text, To: to, Priority: chat.Answer} }

func view(module int, page, text string) chat.Reply {
	return chat.Reply{Text: text, Priority: chat.View, Module: module, Page: page}
}

func kept(module int, text string) chat.Reply {
	return chat.Reply{Text: text, Priority: chat.MustSend, Module: module}
}

func urgent(module int, text string) chat.Reply {
	return chat.Reply{Text: text, Priority: chat.MustSend, Urgent: true, Module: module}
}
