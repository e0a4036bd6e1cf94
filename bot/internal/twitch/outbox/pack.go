package outbox

import (
	"cmp"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
)

const joint = " || "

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
	slices.SortStableFunc(p.items, byOrder)
	urgent := len(p.items)
	b.removeOutdated(p.items)
	b.packFairly(p)
	slices.SortStableFunc(p.items[urgent:], byOrder)
	if p.head != nil {
		p.items = []*item{p.head}
	}
	b.removeOutdated(p.items)
	b.remove(func(it *item) bool { return it.taken })
	b.sendToBack(p.items)
	return p.items
}

// chain links each kept reply to the one about its module that must go before it.
func (b *backlog) chain() {
	last := map[int]*item{}
	for _, it := range b.items {
		it.taken, it.after = false, nil
		if it.kept() && it.Module != 0 {
			it.after, last[it.Module] = last[it.Module], it
		}
	}
}

// packUrgent takes every urgent reply that fits together with those that must go
// before it, and then makes a start on the first that did not.
func (b *backlog) packUrgent(p *packing) {
	var stuck []*item
	for _, it := range b.items {
		if !it.Urgent {
			continue
		}
		// News of the whole bomb neither overtakes nor is overtaken.
		if it.Module == 0 && stuck != nil {
			break
		}
		run := it.withForerunners()
		if p.take(run...) {
			continue
		}
		if stuck == nil {
			stuck = run
		}
		if it.Module == 0 {
			break
		}
	}
	for _, it := range stuck {
		if !p.takeOrCut(it) {
			break
		}
	}
}

func (it *item) withForerunners() (run []*item) {
	for ; it != nil && !it.taken; it = it.after {
		run = append(run, it)
	}
	slices.Reverse(run)
	return run
}

// packFairly fills the message in rounds, in each of which a viewer gets one reply.
func (b *backlog) packFairly(p *packing) {
	queue := slices.DeleteFunc(slices.Clone(b.items), func(it *item) bool { return it.taken || it.Urgent })
	slices.SortStableFunc(queue, func(x, y *item) int { return cmp.Compare(y.Worth, x.Worth) })
	rounds := map[string]int{}
	for _, it := range queue {
		if it.round = rounds[it.To]; it.To != "" {
			rounds[it.To]++
		}
		if it.Worth == chat.Refusal {
			it.round += len(queue)
		}
	}
	slices.SortStableFunc(queue, func(x, y *item) int {
		return cmp.Or(cmp.Compare(x.round, y.round), cmp.Compare(y.Worth, x.Worth), cmp.Compare(x.turn, y.turn))
	})

	// A viewer's short reply must not overtake a long one, which could be its first half.
	full := map[string]bool{}
	for before := -1; before < len(p.items); {
		before = len(p.items)
		for _, it := range queue {
			ready := !it.taken && (it.after == nil || it.after.taken)
			if ready && !full[it.To] && !p.takeOrCut(it) {
				full[it.To] = true
			}
		}
	}
}

// take adds all of the replies or none.
func (p *packing) take(run ...*item) bool {
	need, alone := 0, false
	for _, it := range run {
		need += len(joint) + it.width
		alone = alone || it.alone
	}
	if need > p.room || alone && len(p.items)+len(run) > 1 {
		return false
	}
	for _, it := range run {
		it.taken = true
	}
	p.items, p.room = append(p.items, run...), p.room-need
	if alone {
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
