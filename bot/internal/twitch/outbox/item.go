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

const (
	// At most this many viewers share one answer.
	maxAddressees = 8
	// overtakenMark ends a reply that is said after later news of its module.
	overtakenMark = " | earlier"
)

// item is a reply that waits.
type item struct {
	chat.Reply
	width int // in code points
	made  time.Time
	// order is its place in time, and turn its place in the queue.
	order, turn int
	// alone means that Twitch rejected a message which held it among others.
	alone bool
	// repeats counts how often Twitch refused it as a repeat.
	repeats int
	// apology means that it stands in for a rejected reply.
	apology bool

	// These hold while a message is being packed.
	taken    bool
	round    int
	standing standing
	after    *item
}

// setText keeps the text to one line, and from being a command to Twitch or to another bot.
func (it *item) setText(text string) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text))
	if strings.IndexAny(text, "/.") == 0 || commands.Opens([]byte(text)) {
		text = "> " + text
	}
	it.Text, it.width = text, utf8.RuneCountInString(text)
}

func (it *item) kept() bool { return it.Priority == chat.MustSend }

func (it *item) markOvertaken() {
	it.setText(strings.TrimSuffix(it.Text, overtakenMark) + overtakenMark)
}

// replaces reports whether saying it leaves no need to say old.
func (it *item) replaces(old *item) bool {
	if old.kept() || it.Module != old.Module {
		return false
	}
	return it.Text == old.Text || it.Priority == chat.View && old.Priority == chat.View && it.Page == old.Page
}

// outdates reports whether old would mislead if it were said after it.
func (it *item) outdates(old *item) bool {
	return old.Priority == chat.View && old.order < it.order && old.Module == it.Module &&
		it.kept() && it.Module != 0 && (it.Urgent || it.Page == old.Page)
}

// addressAlso turns "@alice text" into "@alice @bob text", given "@bob text".
func (it *item) addressAlso(other *item) bool {
	names, text := cutAddressees(it.Text)
	name, otherText := cutAddressees(other.Text)
	if it.kept() || other.kept() || names == "" || name == "" || text != otherText {
		return false
	}
	if !slices.Contains(strings.Fields(names), strings.TrimSpace(name)) {
		if strings.Count(names, "@") >= maxAddressees || it.width+len(name) > chat.MaxMessage {
			return false
		}
		it.setText(names + name + text)
		it.To = ""
	}
	it.made = other.made
	return true
}

func cutAddressees(text string) (names, rest string) {
	rest = text
	for strings.HasPrefix(rest, "@") {
		_, rest, _ = strings.Cut(rest, " ")
	}
	return text[:len(text)-len(rest)], rest
}

// cut splits off as many words as fit in room. Half a reply is no use, so both
// parts are then kept, and first in the queue.
func (it *item) cut(room int) (head *item) {
	text := it.Text
	end := len(string([]rune(text)[:room]))
	if space := strings.LastIndexByte(text[:end+1], ' '); space > len("> ") {
		end = space
	}
	it.Priority, it.turn = chat.MustSend, 0
	head = new(*it)
	head.setText(text[:end])
	it.setText(text[end:])
	return head
}
