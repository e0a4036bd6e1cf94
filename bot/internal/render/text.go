package render

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
)

// listRoom leaves space in a message for a few fields after a list.
const listRoom = chat.MaxMessage - 30

// Fits reports whether a text leaves that space.
func Fits(text string) bool { return utf8.RuneCountInString(text) <= listRoom }

// Fit joins as many items as one message holds, and counts the rest.
func Fit(heading string, items []string, separator string) string {
	if whole := heading + strings.Join(items, separator); Fits(whole) {
		return whole
	}
	text := heading
	for i, item := range items {
		if rest := "and " + strconv.Itoa(len(items)-i) + " more"; !Fits(text + item + separator + rest) {
			return text + rest
		}
		text += item + separator
	}
	return strings.TrimSuffix(text, separator)
}

// ListModules reads "#1 Wires, #2 Wires" if that fits one message, and otherwise
// "#1-2 Wires", grouped by the short label.
func ListModules(heading string, listed []event.Listed, long, short func(event.Listed) string) string {
	items := make([]string, len(listed))
	for i, m := range listed {
		items[i] = m.Tag() + " " + long(m)
	}
	if whole := heading + strings.Join(items, ", "); Fits(whole) {
		return whole
	}
	var labels []string
	numbers := map[string][]int{}
	for _, m := range listed {
		label := short(m)
		if numbers[label] == nil {
			labels = append(labels, label)
		}
		numbers[label] = append(numbers[label], m.Number)
	}
	items = items[:0]
	for _, label := range labels {
		items = append(items, "#"+ranges(numbers[label])+" "+label)
	}
	return Fit(heading, items, ", ")
}

// ranges is "1-4 #9" for rising numbers.
func ranges(numbers []int) string {
	var runs []string
	for start, end := 0, 0; start < len(numbers); start = end {
		for end < len(numbers) && numbers[end]-numbers[start] == end-start {
			end++
		}
		run := strconv.Itoa(numbers[start])
		if end-start > 1 {
			run += "-" + strconv.Itoa(numbers[end-1])
		}
		runs = append(runs, run)
	}
	return strings.Join(runs, " #")
}

// KindName is a label for ListModules.
func KindName(m event.Listed) string { return m.Kind.Name }

// Pack joins fields into as few messages as hold them. Each message but the first starts with a heading.
func Pack(fields []string, continued string) []string {
	messages := []string{fields[0]}
	for _, field := range fields[1:] {
		if last := &messages[len(messages)-1]; utf8.RuneCountInString(*last+" | "+field) <= chat.MaxMessage {
			*last += " | " + field
		} else {
			messages = append(messages, continued+field)
		}
	}
	return messages
}
