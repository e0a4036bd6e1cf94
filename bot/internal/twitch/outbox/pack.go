package outbox

import (
	"cmp"
	"slices"
	"strings"
)

const (
	joint = " || "
	// bombStarted opens the news of a new bomb. Viewers' scripts rely on these words too.
	bombStarted = "Bomb started"
)

// packing is a message being filled.
type packing struct {
	items []*item
	room  int
	// head is the first part of a reply that is too long for one message.
	head *item
}

// pack removes the next message's replies from the backlog.
func (b *backlog) pack(room int) []*item {
	b.chain()
	p := &packing{room: room + len(joint)}
	b.packUrgent(p)
	b.packForerunners(p)
	slices.SortStableFunc(p.items, byOrder)
	urgent := len(p.items)
	b.removeOutdated(p.items)
	b.packFairly(p)
	slices.SortStableFunc(p.items[urgent:], byOrder)
	if p.head != nil {
		p.items = []*item{p.head}
	}
	b.leaveOldBomb(p.items)
	b.removeOutdated(p.items)
	b.remove(func(it *item) bool { return it.taken })
	b.sendToBack(p.items)
	return p.items
}

// chain links each kept reply to the one about its module that must go before it.
func (b *backlog) chain() {
	latest := map[int]*item{}
	for _, it := range b.items {
		it.taken, it.after = false, nil
		if it.kept() && it.Module != 0 {
			it.after, latest[it.Module] = latest[it.Module], it
		}
	}
}

// packUrgent takes every urgent reply that fits, keeping each module's in order.
func (b *backlog) packUrgent(p *packing) {
	stuck := map[int]bool{}
	for _, it := range b.items {
		if !it.Urgent {
			continue
		}
		// News of the whole bomb neither overtakes nor is overtaken.
		if stuck[0] || it.Module == 0 && len(stuck) > 0 {
			break
		}
		if !stuck[it.Module] && !p.takeOrCut(it) {
			stuck[it.Module] = true
		}
	}
}

// packForerunners adds the kept replies that led up to the urgent ones. Those that
// do not fit are marked, or a display from before a strike would pass for the present one.
func (b *backlog) packForerunners(p *packing) {
	news := map[int]int{}
	for _, it := range p.items {
		news[it.Module] = it.order
	}
	for _, it := range b.items {
		if it.kept() && !it.Urgent && it.Module != 0 && it.order < news[it.Module] && (!it.inTurn() || !p.take(it)) {
			it.markOvertaken()
		}
	}
}

// inTurn reports whether all kept replies that must go before it have been taken.
func (it *item) inTurn() bool {
	before := it.after
	for before != nil && before.taken && before.Urgent {
		before = before.after
	}
	return before == nil || before.taken
}

// packFairly fills the message in rounds, in each of which a viewer gets one reply.
// Views and answers share one queue, or a flood of either would starve the other.
func (b *backlog) packFairly(p *packing) {
	queue := slices.DeleteFunc(slices.Clone(b.items), func(it *item) bool { return it.taken || it.Urgent })
	for _, it := range queue {
		it.standing = b.standing(it)
	}
	slices.SortStableFunc(queue, func(x, y *item) int { return cmp.Compare(x.standing, y.standing) })
	rounds := map[string]int{}
	for _, it := range queue {
		if it.round = rounds[it.To]; it.To != "" {
			rounds[it.To]++
		}
		if it.standing == last {
			it.round += len(queue)
		}
	}
	slices.SortStableFunc(queue, func(x, y *item) int {
		return cmp.Or(cmp.Compare(x.round, y.round), cmp.Compare(x.standing, y.standing), cmp.Compare(x.turn, y.turn))
	})

	// A short reply must not overtake a long one of its thread, which could be its first half.
	type thread struct {
		to     string
		module int
	}
	full := map[thread]bool{}
	for before := -1; before < len(p.items); {
		before = len(p.items)
		for _, it := range queue {
			if own := (thread{it.To, it.Module}); !it.taken && it.inTurn() && !full[own] && !p.takeOrCut(it) {
				full[own] = own != thread{} || it.kept()
			}
		}
	}
}

// take adds the reply if it fits.
func (p *packing) take(it *item) bool {
	need := len(joint) + it.width
	if need > p.room || it.alone && len(p.items) > 0 {
		return false
	}
	it.taken = true
	p.items, p.room = append(p.items, it), p.room-need
	if it.alone {
		p.room = 0
	}
	return true
}

// takeOrCut reports whether the whole reply was taken.
func (p *packing) takeOrCut(it *item) bool {
	if p.take(it) {
		return true
	}
	if len(p.items) == 0 && p.head == nil {
		p.head, p.room = it.cut(p.room-len(joint)), 0
	}
	return false
}

// leaveOldBomb sees to it that nothing about one bomb follows the start of the next,
// where it would pass for a display or the edgework of that one.
func (b *backlog) leaveOldBomb(said []*item) {
	for _, start := range slices.Backward(said) {
		if start.Urgent && strings.HasPrefix(start.Text, bombStarted) {
			b.remove(func(old *item) bool { return old.order < start.order })
			slices.SortStableFunc(said, byOrder)
			return
		}
	}
}

func (b *backlog) removeOutdated(said []*item) {
	b.remove(func(old *item) bool {
		return !old.taken && slices.ContainsFunc(said, func(it *item) bool { return it.outdates(old) })
	})
}

// sendToBack moves the viewers who were just served behind all who are waiting.
func (b *backlog) sendToBack(said []*item) {
	for _, waiting := range b.items {
		served := slices.ContainsFunc(said, func(it *item) bool { return it.To == waiting.To })
		if served && waiting.To != "" && waiting.turn != 0 {
			waiting.turn = b.ticket()
		}
	}
}

func join(items []*item) string {
	texts := make([]string, len(items))
	for i, it := range items {
		texts[i] = it.Text
	}
	return strings.Join(texts, joint)
}
