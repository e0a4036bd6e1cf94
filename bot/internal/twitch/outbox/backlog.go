package outbox

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
)

const (
	// How many replies may wait in one channel. Refusals count as answers.
	maxUrgent, maxMustSend, maxViews, maxAnswers = 120, 2000, 200, 200
	// recentFor is how long an answer is likely to stay on chat's screen.
	recentFor = 15 * time.Second
)

// maxAge is how long a reply waits before it is dropped, unless it is must-send.
var maxAge = [...]time.Duration{chat.Refusal: 20 * time.Second, chat.View: 30 * time.Second, chat.Answer: time.Minute}

// backlog is one channel's waiting replies, oldest first.
type backlog struct {
	items   []*item
	serial  int
	summary string
	// recent has the answers that were sent within recentFor, and when.
	recent map[string]time.Time
}

// add queues a reply, unless it can replace or merge with one that is waiting.
func (b *backlog) add(reply chat.Reply, now time.Time) {
	b.serial++
	it := &item{Reply: reply, added: now, serial: b.serial, turn: b.serial}
	if it.setLine(reply.String()); it.line == "" {
		return
	}
	if it.Urgent {
		it.Priority = chat.MustSend
	}
	latest := true // Only a repeat of the latest is dropped: A, B, A sent as A, B would leave chat believing B.
	for i, old := range slices.Backward(b.items) {
		if old.Module != it.Module {
			continue
		}
		if it.replaces(old) {
			it.turn, it.Priority = old.turn, max(it.Priority, old.Priority)
			if it.To != old.To && !it.mustSend() {
				it.To = ""
			}
			b.items = slices.Delete(b.items, i, i+1)
			break
		}
		if latest && !it.Urgent && it.line == old.line || old.merge(it) {
			return
		}
		latest = false
	}
	b.items = append(b.items, it)
}

// restore puts back the replies of a message that did not arrive.
func (b *backlog) restore(items []*item) {
	for _, it := range slices.Backward(items) {
		if !slices.ContainsFunc(b.items, func(newer *item) bool { return newer.replaces(it) }) {
			at, _ := slices.BinarySearchFunc(b.items, it, bySerial)
			b.items, it.taken = slices.Insert(b.items, at, it), false
		}
	}
}

func bySerial(x, y *item) int { return cmp.Compare(x.serial, y.serial) }

func (b *backlog) remove(match func(*item) bool) { b.items = slices.DeleteFunc(b.items, match) }

func (b *backlog) filter(match func(*item) bool) []*item {
	return slices.DeleteFunc(slices.Clone(b.items), func(it *item) bool { return !match(it) })
}

func (b *backlog) count(match func(*item) bool) (n int) {
	for _, it := range b.items {
		if match(it) {
			n++
		}
	}
	return n
}

// expire drops what is too old, allowing for the channel's gap between messages.
func (b *backlog) expire(now time.Time, gap time.Duration) {
	b.remove(func(it *item) bool { return !it.mustSend() && now.Sub(it.added) > maxAge[it.Priority]+gap })
	maps.DeleteFunc(b.recent, func(_ string, sent time.Time) bool { return now.Sub(sent) > recentFor })
}

// trim enforces the limits, and returns how many must-send replies it dropped.
func (b *backlog) trim(now time.Time) (lost int) {
	if urgent := b.count((*item).urgent); urgent > maxUrgent {
		lost = urgent
		b.remove((*item).urgent)
		b.add(chat.Reply{Text: cmp.Or(b.summary, "Too much happened to list. Type !bomb for the status."), Urgent: true}, now)
	}
	b.trimTo(maxViews, func(it *item) bool { return it.Priority == chat.View })
	b.trimTo(maxAnswers, func(it *item) bool { return it.Priority == chat.Refusal || it.Priority == chat.Answer })
	return lost + b.trimTo(maxMustSend, func(it *item) bool { return it.mustSend() && !it.Urgent })
}

// trimTo drops the matching replies beyond limit: the lowest priority first, and of
// those the oldest of the viewer who has the most waiting.
func (b *backlog) trimTo(limit int, match func(*item) bool) (dropped int) {
	for ; b.count(match) > limit; dropped++ {
		group, waiting := b.filter(match), map[string]int{}
		for _, it := range group {
			waiting[it.To]++
		}
		delete(waiting, "")
		worst := slices.MinFunc(group, func(x, y *item) int { return cmp.Or(int(x.Priority-y.Priority), waiting[y.To]-waiting[x.To]) })
		b.remove(func(it *item) bool { return it == worst })
	}
	return dropped
}
