package outbox

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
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
	if reply.Priority == chat.Aside && !reply.Urgent && b.count((*item).answer) >= maxAnswers {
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

func (b *backlog) count(match func(*item) bool) (n int) {
	for _, it := range b.items {
		if match(it) {
			n++
		}
	}
	return n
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
		return !it.mustSend() && !it.deskView() && now.Sub(it.added) > maxAge[it.Priority]+gap
	})
	maps.DeleteFunc(b.recent, func(_ string, sent time.Time) bool { return now.Sub(sent) > recentFor })
}

// trim enforces the limits, and returns how many must-send replies it dropped.
func (b *backlog) trim(now time.Time) (lost int) {
	if urgent := b.count((*item).urgent); urgent > maxUrgent {
		lost = urgent
		b.remove((*item).urgent)
		b.add(chat.Reply{Text: cmp.Or(b.summary, "Too much happened to list. Type !bomb for the status."), Urgent: true}, now)
	}
	b.trimTo(maxViews, func(it *item) bool { return it.Priority == chat.View && !it.Desk })
	b.trimTo(maxAnswers, func(it *item) bool { return it.Desk && (it.Priority == chat.Aside || it.Priority == chat.Answer) })
	b.trimTo(maxAnswers, (*item).answer)
	return lost + b.trimTo(maxMustSend, func(it *item) bool { return it.mustSend() && !it.Urgent })
}

// trimTo drops the matching replies beyond limit: the lowest priority first, and of
// those the oldest of the viewer who has the most waiting.
func (b *backlog) trimTo(limit int, match func(*item) bool) (dropped int) {
	for len(b.items) > limit && b.count(match) > limit {
		group := b.filter(match)
		waiting := map[string]int{}
		for _, it := range group {
			waiting[it.To]++
		}
		delete(waiting, "")
		worst := slices.MinFunc(group, func(x, y *item) int { return cmp.Or(int(x.Priority-y.Priority), waiting[y.To]-waiting[x.To]) })
		b.remove(func(it *item) bool { return it == worst })
		dropped++
	}
	return dropped
}

// maxMentions is how many viewers can share one answer.
const maxMentions = 8

// item is a reply in a backlog.
type item struct {
	chat.Reply
	// line is the reply as it will be sent, and width its length in code points.
	line  string
	width int
	// mentions are the viewers, besides Mention, whose identical answers were merged into it.
	mentions []string
	added    time.Time
	// serial is its place in time, and turn its place in the queue.
	serial, turn int
	// overtaken means that later news of its module was sent first.
	overtaken bool

	// repeats counts how often Twitch refused it as a repeat.
	repeats int
	// alone means that it needs a message to itself.
	alone bool
	// heldBack is the rejected reply that it apologises for, if any.
	heldBack *item

	// These are set while a message is being packed.
	taken           bool
	class           class
	round, patience int
}

// setLine keeps the text to one line, and from being a command to Twitch or to another bot.
func (it *item) setLine(text string) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
	if strings.IndexAny(text, "/.") == 0 || commands.Opens([]byte(text)) {
		text = "> " + text
	}
	it.line, it.width = text, utf8.RuneCountInString(text)
}

func (it *item) urgent() bool   { return it.Urgent }
func (it *item) mustSend() bool { return it.Priority == chat.MustSend }

func (it *item) answer() bool {
	return !it.Desk && (it.Priority == chat.Aside || it.Priority == chat.Answer)
}

// deskView is a desk's display, which waits until it is sent or replaced.
func (it *item) deskView() bool { return it.Desk && it.Priority == chat.View }

// replaces reports whether sending it leaves no need to send old.
func (it *item) replaces(old *item) bool {
	samePage := it.Priority == chat.View && old.Priority == chat.View && it.Page == old.Page
	return !old.mustSend() && it.Module == old.Module && (samePage || it.line == old.line)
}

// merge reports whether it can answer other's viewer too, and if so adds the mention.
func (it *item) merge(other *item) bool {
	if it.mustSend() || it.Priority != other.Priority || it.Mention == "" || other.Mention == "" || it.Text != other.Text {
		return false
	}
	if other.Mention != it.Mention && !slices.Contains(it.mentions, other.Mention) {
		if 1+len(it.mentions) >= maxMentions || it.width+len(" @"+other.Mention) > chat.MaxMessage {
			return false
		}
		it.mentions, it.To = append(it.mentions, other.Mention), ""
		it.setLine("@" + it.Mention + " @" + strings.Join(it.mentions, " @") + " " + it.Text)
	}
	it.added = other.added
	return true
}

// cut splits off as many words as fit in room. Half a reply is no use, so both
// parts become must-send, and first in the queue.
func (it *item) cut(room int) (head *item) {
	end := len(string([]rune(it.line)[:room]))
	if space := strings.LastIndexByte(it.line[:end+1], ' '); space > len("> ") {
		end = space
	}
	it.Priority, it.turn = chat.MustSend, 0
	head = new(*it)
	head.setLine(it.line[:end])
	it.setLine(it.line[end:])
	return head
}
