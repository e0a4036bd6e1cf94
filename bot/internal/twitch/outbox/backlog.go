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
var maxAge = [...]time.Duration{chat.Aside: 20 * time.Second, chat.View: 30 * time.Second, chat.Answer: time.Minute}

// backlog is one channel's waiting replies, oldest first.
type backlog struct {
	items   []*item
	serial  int
	summary string
	// quotesFrom is the first serial since a mod last deleted something.
	quotesFrom int
	// recent has the answers that were sent within recentFor, and when.
	recent map[string]time.Time
}

// add queues a reply, unless it can replace or merge with one that is waiting.
func (b *backlog) add(reply chat.Reply, now time.Time) {
	if reply.Priority == chat.Aside && !reply.Urgent && b.counts()[answers] >= maxAnswers {
		return
	}
	if reply.Last {
		b.items = nil
	}
	b.serial++
	it := &item{Reply: reply, added: now, serial: b.serial, turn: b.serial}
	it.setLine(reply.String())
	if it.line == "" {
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
			it.Prompt = it.Prompt || old.Prompt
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
		deleted := it.Quotes && it.serial < b.quotesFrom
		if !deleted && !slices.ContainsFunc(b.items, func(newer *item) bool { return newer.replaces(it) }) {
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

// counts has the size of each group. It takes one pass, since it runs for each reply of a flood.
func (b *backlog) counts() (sizes [groupCount]int) {
	for _, it := range b.items {
		sizes[it.group()]++
	}
	return sizes
}

// width is the length of all the replies together. It leaves out the desks, which only ride along: they
// must not spend the allowance that the shared bomb's bursts need.
func (b *backlog) width() (total int) {
	for _, it := range b.items {
		if !it.Desk {
			total += it.width
		}
	}
	return total
}

// expire drops what is too old, allowing for the channel's gap between messages.
func (b *backlog) expire(now time.Time, gap time.Duration) {
	b.remove(func(it *item) bool {
		return !it.mustSend() && it.group() != deskViews && now.Sub(it.added) > maxAge[it.Priority]+gap
	})
	maps.DeleteFunc(b.recent, func(_ string, sent time.Time) bool { return now.Sub(sent) > recentFor })
}

// trim enforces the limits, and returns how many must-send replies it dropped.
func (b *backlog) trim(now time.Time) (lost int) {
	sizes := b.counts()
	if sizes[urgentNews] > maxUrgent {
		lost = sizes[urgentNews]
		b.remove((*item).urgent)
		b.add(chat.Reply{Text: cmp.Or(b.summary, "Too much happened to list. Type !bomb for the status."), Urgent: true}, now)
		// The summary can have replaced a view of the status.
		sizes = b.counts()
	}
	b.drop(views, sizes[views]-maxViews)
	b.drop(deskAnswers, sizes[deskAnswers]-maxAnswers)
	b.drop(answers, sizes[answers]-maxAnswers)
	surplus := max(sizes[mustSends]-maxMustSend, 0)
	b.drop(mustSends, surplus)
	return lost + surplus
}

// drop takes a surplus of replies out of a group: the lowest priority first, and of
// those the oldest of the viewer who has the most waiting.
func (b *backlog) drop(from group, surplus int) {
	for range surplus {
		members := b.filter(func(it *item) bool { return it.group() == from })
		waiting := map[string]int{}
		for _, it := range members {
			waiting[it.To]++
		}
		delete(waiting, "")
		worst := slices.MinFunc(members, func(x, y *item) int { return cmp.Or(int(x.Priority-y.Priority), waiting[y.To]-waiting[x.To]) })
		b.remove(func(it *item) bool { return it == worst })
	}
}
