// Package outbox decides what the bot says next, so that it keeps within Twitch's
// limits and makes good use of them. It has no clock and does no I/O.
package outbox

import (
	"slices"
	"sync"
	"time"

	"defusebot/bot/internal/window"
)

const (
	// Twitch allows an account plainLimit messages in 30 s, or privilegedLimit where
	// it has a role. A message is counted from its answer, which Twitch sent after counting it,
	// so the margin need not cover the network's jitter.
	plainLimit, privilegedLimit = 20, 100
	span                        = 30200 * time.Millisecond

	// For shareFor after a channel without a role was busy, the others keep to plainLimit
	// too, or it could never send. Until the window is down to that, they send every shareGap.
	shareFor, shareGap = time.Minute, 3 * time.Second
	// Once thriftyFrom messages are used, a light one waits for thriftyGap since the
	// last. That saves allowance for the bursts, which otherwise make the longest waits.
	thriftyFrom, thriftyGap = 5, 2200 * time.Millisecond
	// A message is light unless it has fullWidth code points, or stands for fullCount replies.
	fullWidth, fullCount = 300, 8
	// urgentLead is how much longer a channel with an urgent reply counts as having waited.
	urgentLead = 5 * time.Second
)

// Outbox holds all that one account has yet to send. It is safe for concurrent use.
type Outbox struct {
	mu     sync.Mutex
	sent   window.Window
	queues []*ChannelQueue
}

// New returns an outbox with its whole allowance free.
func New() *Outbox { return &Outbox{sent: window.Window{Span: span}} }

func (o *Outbox) lock() (unlock func()) {
	o.mu.Lock()
	return o.mu.Unlock
}

// AddChannel returns the queue of a new channel, which starts closed.
func (o *Outbox) AddChannel(channel string) *ChannelQueue {
	defer o.lock()()
	q := &ChannelQueue{outbox: o, channel: channel, backlog: backlog{recent: map[string]time.Time{}}}
	o.queues = append(o.queues, q)
	return q
}

// Next returns a message to send now. Its channel sends no other until the message
// is Delivered or Lost. With none, it returns when to ask again, or the zero time
// if only a change can bring one.
func (o *Outbox) Next(now time.Time) (_ *Message, again time.Time) {
	defer o.lock()()
	var chosen *ChannelQueue
	for _, q := range o.queues {
		q.backlog.expire(now, q.rules.gap())
		if !q.rules.Open || len(q.backlog.items) == 0 {
			continue
		}
		q.busyAt = now
		switch due := o.due(q, now); {
		case q.inFlight != nil:
		case due.After(now) && (again.IsZero() || due.Before(again)):
			again = due
		case !due.After(now) && (chosen == nil || q.waitingSince().Before(chosen.waitingSince())):
			chosen = q
		}
	}
	if chosen == nil {
		return nil, again
	}
	o.sent.Add(now)
	return chosen.compose(now), time.Time{}
}

// due is when both the channel's rules and the account's allowance let the channel send.
func (o *Outbox) due(q *ChannelQueue, now time.Time) time.Time {
	plain := o.sent.NextPaced(plainLimit)
	limits := []time.Time{q.sentAt.Add(q.rules.gap()), q.retryAt}
	if !q.rules.Privileged {
		if o.sent.Count(now) >= thriftyFrom && q.canFillUp() {
			limits = append(limits, q.sentAt.Add(thriftyGap))
		}
		return slices.MaxFunc(append(limits, plain), time.Time.Compare)
	}
	if plain.After(now) && slices.ContainsFunc(o.queues, func(other *ChannelQueue) bool {
		return other.rules.Open && !other.rules.Privileged && now.Sub(other.busyAt) < shareFor
	}) {
		last := o.sent.Times[len(o.sent.Times)-1]
		limits = append(limits, last.Add(min(shareGap, plain.Sub(last))))
	}
	return slices.MaxFunc(append(limits, o.sent.NextPaced(privilegedLimit)), time.Time.Compare)
}

// Flush drops all but the must-send replies, and reports whether an open channel has any left to deliver.
func (o *Outbox) Flush() (pending bool) {
	defer o.lock()()
	for _, q := range o.queues {
		q.backlog.remove(func(it *item) bool { return !it.mustSend() })
		inFlight := q.inFlight != nil && slices.ContainsFunc(q.inFlight.items, (*item).mustSend)
		pending = pending || inFlight || q.rules.Open && len(q.backlog.items) > 0
	}
	return pending
}

// Usage is what Twitch still counts against the account after a restart. Its JSON is a stored format.
type Usage struct {
	Times []time.Time `json:"times"`
	// Last has each channel's last message.
	Last map[string]lastMessage `json:"last"`
}

type lastMessage struct {
	At    time.Time `json:"at"`
	Texts []string  `json:"texts"`
}

// Usage returns what the next process has to Restore.
func (o *Outbox) Usage() Usage {
	defer o.lock()()
	usage := Usage{Times: slices.Clone(o.sent.Times), Last: map[string]lastMessage{}}
	for _, q := range o.queues {
		usage.Last[q.channel] = lastMessage{q.sentAt, q.lastTexts}
	}
	return usage
}

// Restore counts an earlier process's usage. Future times, from a clock that was set back, count as now.
func (o *Outbox) Restore(usage Usage, now time.Time) {
	defer o.lock()()
	// The last may have been on their way, and so be counted from before Twitch saw them.
	o.sent.Restore(usage.Times, now, time.Second)
	for _, q := range o.queues {
		last := usage.Last[q.channel]
		q.sentAt, q.lastTexts = now.Add(-min(max(now.Sub(last.At), 0), time.Hour)), last.Texts
	}
}
