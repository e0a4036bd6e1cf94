package outbox

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
)

// How many replies may wait in one channel.
const (
	maxUrgent = 120
	maxKept   = 2000
	maxViews  = 200
	// maxAnswers counts the refusals too.
	maxAnswers = 200
)

// onScreenFor is how long chat can be taken to have an answer in sight.
const onScreenFor = 15 * time.Second

// shelfLife is how long a reply that can be asked for again is worth saying.
var shelfLife = [...]time.Duration{chat.Refusal: 20 * time.Second, chat.View: 30 * time.Second, chat.Answer: time.Minute}

// backlog is one channel's waiting replies, oldest first.
type backlog struct {
	items   []*item
	tickets int
	summary string
	// onScreen has the answers that were said lately, and when.
	onScreen map[string]time.Time
}

func (b *backlog) ticket() int {
	b.tickets++
	return b.tickets
}

func (b *backlog) newItem(reply chat.Reply, now time.Time) *item {
	it := &item{Reply: reply, made: now, order: b.ticket()}
	it.turn = it.order
	it.setText(reply.String())
	if it.Urgent {
		it.Priority = chat.MustSend
	}
	return it
}

func (b *backlog) add(reply chat.Reply, now time.Time) {
	it := b.newItem(reply, now)
	if it.Text == "" {
		return
	}
	latest := true // Saying A, B, A as A, B would leave chat believing B.
	for i, old := range slices.Backward(b.items) {
		if old.Module != it.Module {
			continue
		}
		if it.replaces(old) {
			it.turn, it.Priority = old.turn, max(it.Priority, old.Priority)
			if it.To != old.To && !it.kept() {
				it.To = ""
			}
			b.items = slices.Delete(b.items, i, i+1)
			break
		}
		if latest && !it.Urgent && it.Text == old.Text || it.Priority == old.Priority && old.addressAlso(it) {
			return
		}
		latest = false
	}
	b.items = append(b.items, it)
}

// restore puts the replies of a message that did not arrive back in their places.
func (b *backlog) restore(items []*item) {
	for _, it := range slices.Backward(items) {
		if slices.ContainsFunc(b.items, func(newer *item) bool { return newer.replaces(it) }) {
			continue
		}
		at, _ := slices.BinarySearchFunc(b.items, it, byOrder)
		b.items = slices.Insert(b.items, at, it)
	}
}

func byOrder(a, b *item) int { return cmp.Compare(a.order, b.order) }

func (b *backlog) remove(unwanted func(*item) bool) {
	b.items = slices.DeleteFunc(b.items, unwanted)
}

// expire sheds what is stale, allowing for the wait that slow mode imposes.
func (b *backlog) expire(now time.Time, slow time.Duration) {
	b.remove(func(it *item) bool { return !it.kept() && now.Sub(it.made) > shelfLife[it.Priority]+slow })
	maps.DeleteFunc(b.onScreen, func(_ string, said time.Time) bool { return now.Sub(said) > onScreenFor })
}

func (b *backlog) noteSaid(items []*item, now time.Time) {
	for _, it := range items {
		if it.Priority == chat.Answer {
			b.onScreen[it.Text] = now
		}
	}
}

// standing is a reply's claim to a place in the next message.
type standing int

const (
	first standing = iota
	ordinary
	// last gets only the room that is left over.
	last
)

// standing puts an answer that is still in sight last, or a crowd that keeps asking
// for the help would get little else.
func (b *backlog) standing(it *item) standing {
	_, onScreen := b.onScreen[it.Text]
	switch {
	case it.kept():
		return first
	case it.Priority == chat.Refusal, onScreen:
		return last
	}
	return ordinary
}

// bound enforces the limits, and returns how many kept replies that cost.
func (b *backlog) bound(now time.Time) (lost int) {
	isUrgent := func(it *item) bool { return it.Urgent }
	if lost = b.count(isUrgent); lost > maxUrgent {
		b.remove(isUrgent)
		b.add(chat.Reply{Text: cmp.Or(b.summary, "Too much happened to list. Type !bomb for the status."), Urgent: true}, now)
	} else {
		lost = 0
	}
	b.shed(maxViews, func(it *item) bool { return it.Priority == chat.View })
	b.shed(maxAnswers, func(it *item) bool { return it.Priority == chat.Refusal || it.Priority == chat.Answer })
	return lost + b.shed(maxKept, func(it *item) bool { return it.kept() && !it.Urgent })
}

func (b *backlog) count(match func(*item) bool) (n int) {
	for _, it := range b.items {
		if match(it) {
			n++
		}
	}
	return n
}

// shed cuts a class of replies down to limit: the least worth first, and of those
// the oldest of the viewer who has the most waiting.
func (b *backlog) shed(limit int, inClass func(*item) bool) int {
	excess := max(0, b.count(inClass)-limit)
	for range excess {
		waiting := map[string]int{}
		for _, it := range b.items {
			if inClass(it) && it.To != "" {
				waiting[it.To]++
			}
		}
		var worst *item
		for _, it := range b.items {
			if inClass(it) && (worst == nil || it.Priority < worst.Priority || it.Priority == worst.Priority && waiting[it.To] > waiting[worst.To]) {
				worst = it
			}
		}
		b.remove(func(it *item) bool { return it == worst })
	}
	return excess
}
