package outbox

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
)

// Rules is what a channel allows the bot at present.
type Rules struct {
	// Open means that the bot is in the channel and may try to speak.
	Open bool
	// Privileged means moderator, VIP or broadcaster.
	Privileged bool
	// Slow is slow mode's gap.
	Slow time.Duration
}

// gap is the least time between two messages, with a margin for the network's jitter.
func (r Rules) gap() time.Duration {
	if r.Privileged {
		return 0
	}
	return max(time.Second, r.Slow) + 100*time.Millisecond
}

// ChannelQueue is one channel's part of the outbox.
type ChannelQueue struct {
	outbox  *Outbox
	channel string
	rules   Rules
	backlog backlog

	// inFlight is not yet known to have arrived. delivered went before it, and can still be refused late.
	inFlight, delivered *Message
	// sentAt is the latest that Twitch can have seen the last message, and busyAt when a reply last waited.
	sentAt, busyAt, retryAt time.Time
	// lastTexts has each text that Twitch may count as the bot's last.
	lastTexts []string
	// leftOver means that the last message could not hold all that was waiting, desks apart.
	leftOver bool
	// offered counts the replies since then, with those that were merged or dropped.
	offered int
	// marks numbers the visible repeat marks, so that no two are alike.
	marks int
}

// Say queues replies, and returns how many must-send ones it had to drop, which
// takes a flood far beyond the allowance. Sooner means that Next may now have an earlier answer.
func (q *ChannelQueue) Say(replies []chat.Reply, summary string, now time.Time) (lost int, sooner bool) {
	defer q.outbox.lock()()
	sooner = q.backlog.width() < fullWidth || slices.ContainsFunc(replies, func(r chat.Reply) bool { return r.Urgent })
	for _, reply := range replies {
		if !reply.Desk {
			q.offered++
		}
		q.backlog.add(reply, now)
	}
	q.backlog.summary = cmp.Or(summary, q.backlog.summary)
	return q.backlog.trim(now), sooner
}

// SayIfIdle queues a text unless something else is waiting.
func (q *ChannelQueue) SayIfIdle(text string, now time.Time) {
	defer q.outbox.lock()()
	q.backlog.expire(now, q.rules.gap())
	if len(q.backlog.items) == 0 && q.inFlight == nil {
		q.backlog.add(chat.Reply{Text: text, Priority: chat.Answer}, now)
	}
}

// DropQuotes drops the replies that repeat what viewers typed, after a mod has deleted something.
func (q *ChannelQueue) DropQuotes() {
	defer q.outbox.lock()()
	q.backlog.remove(func(it *item) bool { return it.Quotes })
	q.backlog.quotesFrom = q.backlog.serial + 1
}

// HoldsCue reports whether a Cue has yet to arrive.
func (q *ChannelQueue) HoldsCue() bool {
	defer q.outbox.lock()()
	isCue := func(it *item) bool { return it.Cue }
	return slices.ContainsFunc(q.backlog.items, isCue) || q.inFlight != nil && slices.ContainsFunc(q.inFlight.items, isCue)
}

// SetRules changes what the channel allows.
func (q *ChannelQueue) SetRules(rules Rules) {
	defer q.outbox.lock()()
	q.rules = rules
}

// CountOwn counts a message from the bot's account if the bot did not send it: a streamer may type on it too.
func (q *ChannelQueue) CountOwn(text string, now time.Time) {
	defer q.outbox.lock()()
	if !slices.Contains(q.lastTexts, text) {
		q.outbox.sent.Add(now)
		q.sentAt = now
	}
}

// Load is how busy a channel's way out is.
type Load struct {
	// Used counts the account's messages of the last 30 s, of which this channel allows it Allowed.
	Used, Allowed int
	// Waiting counts the replies that are not yet sent.
	Waiting int
	// Wait is the present wait for an answer: the time until the next message can go, plus
	// the age of the oldest reply that is waiting, refusals apart.
	Wait time.Duration
}

// Load returns the figures as of now.
func (q *ChannelQueue) Load(now time.Time) Load {
	defer q.outbox.lock()()
	q.backlog.expire(now, q.rules.gap())
	load := Load{Used: q.outbox.sent.Count(now), Allowed: plainLimit, Waiting: len(q.backlog.items), Wait: max(0, q.outbox.due(q, now).Sub(now))}
	if q.rules.Privileged {
		load.Allowed = privilegedLimit
	}
	if at := slices.IndexFunc(q.backlog.items, func(it *item) bool { return it.Priority != chat.Aside }); at >= 0 {
		load.Wait += now.Sub(q.backlog.items[at].added)
	}
	return load
}

// canFillUp reports whether the next message is light, and holds nothing that has missed one.
func (q *ChannelQueue) canFillUp() bool {
	return !q.leftOver && q.offered < fullCount && q.backlog.width() < fullWidth
}

// waitingSince orders the channels that could send: the earliest goes first.
func (q *ChannelQueue) waitingSince() time.Time {
	if slices.ContainsFunc(q.backlog.items, (*item).urgent) {
		return q.sentAt.Add(-urgentLead)
	}
	return q.sentAt
}

// compose packs the next message. If Twitch would drop it as a repeat, it gets the
// invisible mark that chat clients use or, if that is not enough, a visible one.
func (q *ChannelQueue) compose(now time.Time) *Message {
	if now.Sub(q.sentAt) > span {
		q.lastTexts = nil
	}
	m := &Message{Channel: q.channel, queue: q, counted: now, textsBefore: q.lastTexts}
	for mark := ""; ; {
		m.items = q.backlog.pack(chat.MaxMessage-utf8.RuneCountInString(mark), now)
		lines, refused := make([]string, len(m.items)), false
		for i, it := range m.items {
			lines[i], refused = it.line, refused || it.repeats > 0
		}
		m.Text = strings.Join(lines, separator) + mark
		repeat := !q.rules.Privileged && slices.Contains(q.lastTexts, m.Text)
		if !repeat && (!refused || mark != "") {
			break
		}
		q.backlog.restore(m.items)
		if mark == "" && !refused {
			mark = " \u034f"
		} else {
			q.marks++
			mark = " (repeat " + strconv.Itoa(q.marks) + ")"
		}
	}
	for _, it := range m.items {
		if it.Priority == chat.Answer {
			q.backlog.recent[it.line] = now
		}
	}
	q.inFlight, q.sentAt = m, now
	q.leftOver, q.offered = q.backlog.width() > 0, 0
	q.lastTexts = append(slices.Clone(q.lastTexts[max(0, len(q.lastTexts)-plainLimit):]), m.Text)
	return m
}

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
	// counted is its time in the account's window.
	counted time.Time
}

// land ends a message's flight. Now is the latest that Twitch can have seen it.
func (m *Message) land(now time.Time) {
	q := m.queue
	q.outbox.sent.Postpone(m.counted, now)
	q.inFlight, q.sentAt, m.counted = nil, now, now
}

// Delivered records that Twitch has not refused the message.
func (m *Message) Delivered(now time.Time) {
	q := m.queue
	defer q.outbox.lock()()
	if q.inFlight == m {
		m.land(now)
		q.delivered, q.lastTexts = m, []string{m.Text}
	}
}

// Lost records that the link ended before the message was known to have arrived.
// Its replies go again, since twice is better than never.
func (m *Message) Lost(now time.Time) {
	q := m.queue
	defer q.outbox.lock()()
	if q.inFlight == m {
		m.land(now)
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
		it.alone = true
		if len(items) > 1 || it.heldBack != nil {
			return len(items) == 1 || !it.mustSend()
		}
		about := ""
		if it.Module > 0 {
			about = fmt.Sprintf(" about #%d", it.Module)
		}
		it.heldBack = new(*it)
		it.setLine("The channel's chat filter held back a reply" + about + ". Making the bot a moderator prevents this.")
		it.Mention, it.Priority = "", max(it.Priority, chat.Answer)
		return false
	}))
}

// RetractApology reports whether the message that Twitch refused is an apology. If so
// the words were not at fault, and the reply that it replaced is queued again.
func (q *ChannelQueue) RetractApology(now time.Time) bool {
	defer q.outbox.lock()()
	m := q.lastMessage(now)
	if m == nil || m.items[0].heldBack == nil {
		return false
	}
	q.backlog.restore([]*item{q.refused(now)[0].heldBack})
	return true
}

// lastMessage returns the message that a refusal must mean, if any. Twitch does
// not name it, which is why a channel has one message in flight at a time.
func (q *ChannelQueue) lastMessage(now time.Time) *Message {
	if q.inFlight == nil && now.Sub(q.sentAt) < lateRefusal {
		return q.delivered
	}
	return q.inFlight
}

// refused takes the last message back, and returns its replies.
func (q *ChannelQueue) refused(now time.Time) []*item {
	m := q.lastMessage(now)
	if m == nil {
		return nil
	}
	m.land(now)
	q.delivered, q.lastTexts = nil, m.textsBefore
	return m.items
}
