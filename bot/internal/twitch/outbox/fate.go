package outbox

import (
	"fmt"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
)

const (
	// lateRefusal is how long after a message Twitch's refusal can still mean it.
	lateRefusal = 5 * time.Second
	maxRepeats  = 3
)

// Message is one chat message, on its way to Twitch.
type Message struct {
	Channel, Text string

	lane      *Lane
	items     []*item
	lastTexts []string
}

// Delivered records that Twitch has read the message, and reports whether it has
// done so without refusing it.
func (m *Message) Delivered(now time.Time) bool {
	l := m.lane
	defer l.lock()()
	if l.flying != m {
		return false
	}
	l.flying, l.landed, l.spoke, l.lastTexts = nil, m, now, []string{m.Text}
	return true
}

// Lost records that the link ended before Twitch was known to have read the message.
// Its replies go again, since twice is better than never.
func (m *Message) Lost(now time.Time) {
	l := m.lane
	defer l.lock()()
	if l.flying == m {
		l.flying, l.spoke = nil, now
		l.backlog.restore(m.items)
	}
}

// Retry takes back the last message, which Twitch refused for its timing or its
// sender, and sends nothing for as long as wait.
func (l *Lane) Retry(now time.Time, wait time.Duration) {
	defer l.lock()()
	l.backlog.restore(l.takeBack(now))
	l.heldUntil = now.Add(wait)
}

// Vary takes back the last message, which Twitch refused as a repeat, to send it
// with a visible difference.
func (l *Lane) Vary(now time.Time) {
	defer l.lock()()
	l.backlog.restore(slices.DeleteFunc(l.takeBack(now), func(it *item) bool {
		it.repeats++
		return it.repeats > maxRepeats
	}))
}

// Reject takes back the last message, which Twitch refused for its words. Its kept
// replies go again one by one, so that only the one at fault is lost.
func (l *Lane) Reject(now time.Time) {
	defer l.lock()()
	items := l.takeBack(now)
	if len(items) == 1 && !items[0].apology {
		it := items[0]
		about := ""
		if it.Module != 0 {
			about = fmt.Sprintf(" about #%d", it.Module)
		}
		it.setText("The channel's chat filter held back a reply" + about + ". Making the bot a moderator prevents this.")
		it.apology, it.Priority = true, max(it.Priority, chat.Answer)
		l.backlog.restore(items)
	} else if len(items) > 1 {
		items = slices.DeleteFunc(items, func(it *item) bool { return !it.kept() })
		for _, it := range items {
			it.alone = true
		}
		l.backlog.restore(items)
	}
}

// takeBack returns the replies of the message that a refusal must mean. Twitch does
// not name it, which is why a channel has one message in flight at a time.
func (l *Lane) takeBack(now time.Time) []*item {
	m := l.flying
	if m == nil && now.Sub(l.spoke) < lateRefusal {
		m, l.landed = l.landed, nil
	}
	if m == nil {
		return nil
	}
	l.flying, l.spoke, l.lastTexts = nil, now, m.lastTexts
	return m.items
}
