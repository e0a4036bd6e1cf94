// Package outbox decides what the bot says next, so that it keeps within Twitch's
// limits and spends them well. It has no clock and does no I/O.
package outbox

import (
	"slices"
	"sync"
	"time"
)

const (
	// Twitch allows an account plainLimit messages in 30 s, or privilegedLimit where
	// it has a role. The extra second covers the network's jitter.
	span            = 31 * time.Second
	plainLimit      = 20
	privilegedLimit = 100

	// For this long after a channel without a role has had something to say, the
	// others keep to plainLimit too, or it would never get a word in.
	sharingLasts = time.Minute
	// trickle is their pace while the window drains down to plainLimit.
	trickle = 3 * time.Second
	// headStart is how far an urgent reply moves its channel up the queue.
	headStart = 5 * time.Second
)

// Outbox is one account's way out. It is safe for concurrent use.
type Outbox struct {
	mu     sync.Mutex
	window Window
	lanes  []*Lane
}

// New returns an outbox with its whole allowance free.
func New() *Outbox { return &Outbox{window: Window{Span: span}} }

// Lane adds a channel, which starts closed.
func (o *Outbox) Lane(channel string) *Lane {
	o.mu.Lock()
	defer o.mu.Unlock()
	lane := &Lane{outbox: o, channel: channel, backlog: backlog{onScreen: map[string]time.Time{}}}
	o.lanes = append(o.lanes, lane)
	return lane
}

// Next returns a message to send now. Its channel sends no other until the message
// is Delivered or Lost. With none, it returns when to ask again, or the zero time
// if only a change can bring one.
func (o *Outbox) Next(now time.Time) (*Message, time.Time) {
	o.mu.Lock()
	defer o.mu.Unlock()
	var chosen *Lane
	var again time.Time
	for _, lane := range o.lanes {
		if !lane.ready(now) {
			continue
		}
		if due := later(lane.due(), o.due(lane, now)); due.After(now) {
			if again.IsZero() || due.Before(again) {
				again = due
			}
		} else if chosen == nil || lane.place().Before(chosen.place()) {
			chosen = lane
		}
	}
	if chosen == nil {
		return nil, again
	}
	o.window.Spend(now)
	return chosen.compose(now), time.Time{}
}

// due is when the account's allowance lets the lane send.
func (o *Outbox) due(lane *Lane, now time.Time) time.Time {
	plain := o.window.paced(plainLimit)
	if !lane.rules.Privileged {
		return plain
	}
	privileged := o.window.paced(privilegedLimit)
	sharing := slices.ContainsFunc(o.lanes, func(other *Lane) bool {
		return other.rules.Open && !other.rules.Privileged && now.Sub(other.wanted) < sharingLasts
	})
	if !sharing {
		return privileged
	}
	if slow := o.window.last().Add(trickle); slow.Before(plain) {
		return later(privileged, slow)
	}
	return later(privileged, plain)
}

// Flush sheds all but the kept replies, and reports whether an open channel still
// has any of those on their way.
func (o *Outbox) Flush() (pending bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	for _, lane := range o.lanes {
		lane.backlog.remove(func(it *item) bool { return !it.kept() })
		flying := lane.flying != nil && slices.ContainsFunc(lane.flying.items, (*item).kept)
		pending = pending || flying || lane.rules.Open && len(lane.backlog.items) > 0
	}
	return pending
}
