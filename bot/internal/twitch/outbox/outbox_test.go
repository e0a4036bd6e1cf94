package outbox_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/outbox"
)

// rig is an outbox with one open channel, and a clock.
type rig struct {
	*outbox.Outbox
	queue *outbox.ChannelQueue
	now   time.Time
}

func newRig() *rig {
	r := &rig{Outbox: outbox.New(), now: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
	r.queue = r.open("chan", outbox.Rules{})
	return r
}

func (r *rig) open(channel string, rules outbox.Rules) *outbox.ChannelQueue {
	queue := r.AddChannel(channel)
	rules.Open = true
	queue.SetRules(rules)
	return queue
}

func (r *rig) say(replies ...chat.Reply) (lost int) {
	lost, _ = r.queue.Say(replies, "the summary", r.now)
	return lost
}

// next waits for a message, and leaves it in flight. It returns nil if none will come.
func (r *rig) next() *outbox.Message {
	for {
		message, again := r.Next(r.now)
		if message != nil || again.IsZero() {
			return message
		}
		r.now = again
	}
}

func (r *rig) send() *outbox.Message {
	message := r.next()
	if message != nil {
		message.Delivered(r.now)
	}
	return message
}

func (r *rig) drain() (texts []string) {
	for message := r.send(); message != nil; message = r.send() {
		texts = append(texts, message.Text)
	}
	return texts
}

// want drains the outbox, and compares the messages without their padding.
func (r *rig) want(t *testing.T, messages ...string) {
	t.Helper()
	got := r.drain()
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

func mustSend(module int, text string) chat.Reply {
	return chat.Reply{Text: text, Priority: chat.MustSend, Module: module}
}

func urgent(module int, text string) chat.Reply {
	return chat.Reply{Text: text, Priority: chat.MustSend, Urgent: true, Module: module}
}

func mention(name, text string) chat.Reply { return chat.Reply{Mention: name, Text: text, To: name} }

func start(text string) chat.Reply { return chat.Reply{Text: text, Urgent: true, StartsBomb: true} }
