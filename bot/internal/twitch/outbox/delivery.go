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

	queue       *ChannelQueue
	items       []*item
	textsBefore []string
}

// Delivered records that Twitch has read the message. It returns false if Twitch refused it.
func (m *Message) Delivered(now time.Time) bool {
	q := m.queue
	defer q.outbox.lock()()
	if q.inFlight != m {
		return false
	}
	q.inFlight, q.delivered, q.sentAt, q.lastTexts = nil, m, now, []string{m.Text}
	return true
}

// Lost records that the link ended before the message was known to have arrived.
// Its replies go again, since twice is better than never.
func (m *Message) Lost(now time.Time) {
	q := m.queue
	defer q.outbox.lock()()
	if q.inFlight == m {
		q.inFlight, q.sentAt = nil, now
		q.backlog.restore(m.items)
	}
}

// Retry sends the last message again after wait: Twitch refused it for its timing or its sender.
func (q *ChannelQueue) Retry(now time.Time, wait time.Duration) {
	defer q.outbox.lock()()
	q.backlog.restore(q.refused(now))
	q.retryAt = now.Add(wait)
}

// RetryMarked sends the last message again with a visible mark: Twitch refused it as a repeat.
func (q *ChannelQueue) RetryMarked(now time.Time) {
	defer q.outbox.lock()()
	q.backlog.restore(slices.DeleteFunc(q.refused(now), func(it *item) bool {
		it.repeats++
		return it.repeats > maxRepeats
	}))
}

// Filtered handles a message that Twitch refused for its words. Its must-send replies
// go again one by one, so that only the one at fault is lost. An apology replaces that one.
func (q *ChannelQueue) Filtered(now time.Time) {
	defer q.outbox.lock()()
	items := q.refused(now)
	q.backlog.restore(slices.DeleteFunc(items, func(it *item) bool {
		if len(items) > 1 || it.apology {
			it.alone = true
			return len(items) == 1 || !it.mustSend()
		}
		about := ""
		if it.Module != 0 {
			about = fmt.Sprintf(" about #%d", it.Module)
		}
		it.setLine("The channel's chat filter held back a reply" + about + ". Making the bot a moderator prevents this.")
		it.apology, it.Mention, it.Priority = true, "", max(it.Priority, chat.Answer)
		return false
	}))
}

// refused returns the replies of the message that a refusal must mean. Twitch does
// not name it, which is why a channel has one message in flight at a time.
func (q *ChannelQueue) refused(now time.Time) []*item {
	m := q.inFlight
	if m == nil && now.Sub(q.sentAt) < lateRefusal {
		m, q.delivered = q.delivered, nil
	}
	if m == nil {
		return nil
	}
	q.inFlight, q.sentAt, q.lastTexts = nil, now, m.textsBefore
	return m.items
}
