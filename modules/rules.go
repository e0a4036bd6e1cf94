package modules

import (
	"strings"
	"unicode/utf8"
)

// Rules is a part of a kind's manual, for someone who has never heard of the game. Chat reads it as
// text, and the pages draw it as a card.
type Rules struct {
	// Step is the name of the Exercise whose method this is, as in "!1 rules bifid". It is empty
	// for the rules of a whole module.
	Step string
	// Title heads a chapter of Kind.Manual, as in "4 wires".
	Title      string
	Paragraphs []Paragraph
	// Figure draws what a card shows in place of the Drawn rows, as an SVG element. It may be nil.
	Figure func() string
}

// Paragraph is some sentences, and the list or table that they introduce. The game replaces each
// "!1" in the text with the module's own address.
type Paragraph struct {
	Text string
	Rows []Row
	// Drawn says that the Figure shows these rows, so that a card leaves them out.
	Drawn bool
}

// Row is one line of a table, or without a key one item of a list.
type Row struct{ Key, Value string }

func (r Row) String() string {
	if r.Key == "" {
		return r.Value
	}
	return r.Key + ": " + r.Value
}

// MessageRoom is how many characters of rules fit a chat message, after the module's title and a
// viewer's name.
const MessageRoom = 435

// Messages is the rules as chat text. A message ends only between paragraphs or rows.
func (r Rules) Messages() []string {
	var messages []string
	add := func(separator, text string) {
		last := len(messages) - 1
		if last >= 0 && utf8.RuneCountInString(messages[last]+separator+text) <= MessageRoom {
			messages[last] += separator + text
		} else {
			messages = append(messages, text)
		}
	}
	for _, paragraph := range r.Paragraphs {
		if len(paragraph.Rows) == 0 {
			add(" | ", paragraph.Text)
			continue
		}
		add(" | ", strings.TrimSpace(paragraph.Text+" "+paragraph.Rows[0].String()))
		for _, row := range paragraph.Rows[1:] {
			add("; ", row.String())
		}
	}
	return messages
}
