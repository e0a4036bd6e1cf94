package outbox

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
)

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

// group is a set of replies that share a limit.
type group int

const (
	urgentNews group = iota
	mustSends
	views
	// answers include the refusals.
	answers
	// deskViews wait until they are sent or replaced. Each desk has few, so they need no limit.
	deskViews
	deskAnswers
	groupCount
)

func (it *item) group() group {
	switch {
	case it.Urgent:
		return urgentNews
	case it.mustSend():
		return mustSends
	case it.Desk && it.Priority == chat.View:
		return deskViews
	case it.Desk:
		return deskAnswers
	case it.Priority == chat.View:
		return views
	}
	return answers
}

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
