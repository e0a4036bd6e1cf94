package render

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

// minutes is MM:SS, rounded down.
func minutes(d time.Duration) string {
	return twoDigits(int(d/time.Minute)) + ":" + twoDigits(int(d%time.Minute/time.Second))
}

func twoDigits(n int) string {
	if n < 10 {
		return "0" + strconv.Itoa(n)
	}
	return strconv.Itoa(n)
}

// tag is "#1".
func tag(m event.Module) string { return "#" + strconv.Itoa(m.Number) }

// title is "#1 Wires".
func title(m event.Module) string { return "#" + strconv.Itoa(m.Number) + " " + m.Kind.Name }

// command is "!1 cut 3". A move that may not be repeated has no text.
func command(module int, text string) string {
	return "!" + strconv.Itoa(module) + " " + cmp.Or(text, "…")
}

// byline is " by alice (+40)". A strike can have no author, and practice has no points.
func (w *writer) byline(points int) string {
	switch {
	case w.Player.ID == "":
		return ""
	case w.Status.Practice:
		return " by " + w.Player.Name()
	}
	return fmt.Sprintf(" by %s (%+d)", w.Player.Name(), points)
}

// wait is minutes rounded up, so that whoever waits that long is not too early.
func wait(d time.Duration) string { return minutes(d + time.Second - 1) }

// Name does not repeat a login that only a mod has typed.
func Name(player viewer.Player) string {
	if player.ID == "" {
		return "a newcomer"
	}
	return player.Name()
}

// listRoom leaves space in a message for a few fields after a list.
const listRoom = chat.MaxMessage - 30

func fits(text string) bool { return utf8.RuneCountInString(text) <= listRoom }

// fit joins as many items as one message holds, and counts the rest.
func fit(heading string, items []string, separator string) string {
	if whole := heading + strings.Join(items, separator); fits(whole) {
		return whole
	}
	text := heading
	for i, item := range items {
		if rest := "and " + strconv.Itoa(len(items)-i) + " more"; !fits(text + item + separator + rest) {
			return text + rest
		}
		text += item + separator
	}
	return strings.TrimSuffix(text, separator)
}

// listModules reads "#1 Wires, #2 Wires" if that fits one message, and otherwise
// "#1-2 Wires", grouped by the short label.
func listModules(heading string, listed []event.Listed, long, short func(event.Listed) string) string {
	items := make([]string, len(listed))
	for i, m := range listed {
		items[i] = tag(m.Module) + " " + long(m)
	}
	if whole := heading + strings.Join(items, ", "); fits(whole) {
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
	return fit(heading, items, ", ")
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
