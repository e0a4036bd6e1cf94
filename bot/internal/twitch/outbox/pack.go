package outbox

import (
	"cmp"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
)

// separator joins the replies in a message.
const separator = " || "

const (
	// yieldFor is how long a post that nobody asked for lets prompt replies pass.
	yieldFor = 4 * time.Second
	// After lateAfter a long view or answer goes first, if the backlog is at most shortBacklog wide.
	lateAfter, shortBacklog = 2 * time.Second, 3 * chat.MaxMessage
)

// class orders the replies within a round of the queue.
type class int

const (
	first class = iota
	ordinary
	// last gets only the room that is left over.
	last
	// desk gets what the shared bomb leaves.
	desk
)

// pack removes and returns the replies for a message of at most width code points:
// the urgent ones, then what they would overtake, then the others in turn.
func (b *backlog) pack(width int, now time.Time) (packed []*item) {
	queue, room := b.fairOrder(now), width+len(separator)
	// fill takes the matching replies that fit. It goes round again, since one can unblock another.
	fill := func(candidates []*item, match func(*item) bool) {
		for before := -1; before < len(packed); {
			before = len(packed)
			for _, it := range candidates {
				need := len(separator) + it.width
				if it.alone {
					need = len(separator) + max(it.width, width)
				}
				switch {
				case it.taken || need > room && len(packed) > 0 || !match(it) || b.blocked(it):
				case need > room:
					packed, room = append(packed, it.cut(width)), 0
				default:
					packed, room, it.taken = append(packed, it), room-need, true
				}
			}
		}
	}
	fill(b.items, (*item).urgent)
	fill(b.items, func(old *item) bool { return old.mustSend() && slices.ContainsFunc(packed, old.outdatedBy) })
	slices.SortStableFunc(packed, bySerial)
	news := packed
	// A long reply never fits in what short ones leave, so in a short backlog it gets a turn ahead of them.
	if b.width() <= shortBacklog {
		fill(queue, func(it *item) bool {
			return it.class == ordinary && it.width > width/4 && now.Sub(it.added) >= lateAfter && !slices.ContainsFunc(news, it.outdatedBy)
		})
	}
	fill(queue, func(it *item) bool { return !slices.ContainsFunc(news, it.outdatedBy) })
	slices.SortStableFunc(packed[len(news):], bySerial)
	b.remove(func(it *item) bool { return it.taken })
	b.update(packed)
	return packed
}

// fairOrder sorts the replies that are not urgent into rounds, in which each viewer gets one.
// Views and answers share a class, or a flood of either would starve the other. An answer
// that was just sent goes last, or a crowd that keeps asking for it would get little else.
func (b *backlog) fairOrder(now time.Time) []*item {
	b.markPrompt(now)
	for _, it := range b.items {
		switch {
		case it.Desk:
			it.class = desk
		case it.mustSend() || it.Prompt:
			it.class = first
		case it.Priority == chat.Aside || !b.recent[it.line].IsZero():
			it.class = last
		default:
			it.class = ordinary
		}
	}
	queue, rounds := b.filter(func(it *item) bool { return !it.Urgent }), map[string]int{}
	slices.SortStableFunc(queue, func(x, y *item) int { return int(x.class - y.class) })
	for _, it := range queue {
		it.round = rounds[it.To]
		if it.To != "" {
			rounds[it.To]++
		}
		it.round += len(queue) * int(max(it.class-ordinary, 0))
	}
	slices.SortStableFunc(queue, func(x, y *item) int {
		return cmp.Or(x.round-y.round, int(x.class-y.class), x.patience-y.patience, x.turn-y.turn)
	})
	return queue
}

// markPrompt lets prompt replies pass what nobody is waiting for, unless that has waited
// for yieldFor, or is about the same module and so has to go first.
func (b *backlog) markPrompt(now time.Time) {
	awaited := map[int]bool{}
	for _, it := range slices.Backward(b.items) {
		awaited[it.Module] = awaited[it.Module] || it.Prompt
		it.patience = 0
		if it.mustSend() && it.turn != 0 && !awaited[it.Module] && now.Sub(it.added) < yieldFor {
			it.patience = 1
		}
	}
}

// blocked reports whether an older reply that has to go first is still waiting.
func (b *backlog) blocked(it *item) bool {
	return slices.ContainsFunc(b.items[:slices.Index(b.items, it)], func(old *item) bool {
		switch {
		case old.taken || old.class != it.class:
			return false
		case it.Desk:
			return old.Module == it.Module
		case it.Urgent: // News of the whole bomb neither overtakes nor is overtaken.
			return old.Urgent && (old.Module == it.Module || old.Module == 0 || it.Module == 0)
		case it.mustSend():
			return old.mustSend() && old.Module == it.Module && (it.Module != 0 || old.To == it.To)
		}
		// One viewer's replies can be parts of one answer.
		return old.Module == it.Module && old.To == it.To && it.To != ""
	})
}

// outdatedBy reports whether it would pass for the module's present state if it were sent after newer.
func (it *item) outdatedBy(newer *item) bool {
	if it.Module == 0 || it.Module != newer.Module || it.serial >= newer.serial || it.Urgent || !newer.mustSend() {
		return false
	}
	return it.Priority == chat.View && (newer.Urgent || it.Page == newer.Page) || it.mustSend() && newer.Urgent
}

// update drops or marks what the packed replies outdate, and moves the viewers whom
// they answer to the back of the queue.
func (b *backlog) update(packed []*item) {
	b.serial++
	for _, sent := range packed {
		b.remove(func(it *item) bool {
			if it.outdatedBy(sent) && it.mustSend() && !it.overtaken {
				it.overtaken = true
				it.setLine(it.line + " | earlier")
			}
			if it.To == sent.To && it.To != "" && it.turn != 0 {
				it.turn = b.serial
			}
			return it.outdatedBy(sent) && !it.mustSend() || sent.StartsBomb && it.serial < sent.serial && !it.Desk
		})
	}
	// Within the message too, nothing about one bomb may follow the start of the next.
	if slices.ContainsFunc(packed, func(it *item) bool { return it.StartsBomb }) {
		slices.SortStableFunc(packed, bySerial)
	}
}
