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

// Status is the bomb in one line: its result, once it has one.
func Status(s event.Status) string {
	switch {
	case s.Size == 0:
		return "No bomb is live"
	case s.Result != nil:
		return result(s)
	}
	text := "Bomb: " + minutes(s.Clock) + " | strikes " + strikeCount(s) + " | " + solvedCount(s)
	if s.Pause != 0 {
		text += " | paused"
	}
	return text + modeField(s)
}

// strikeCount is "1/3", or "1" where there is no limit.
func strikeCount(s event.Status) string {
	if s.StrikeLimit == 0 {
		return strconv.Itoa(s.Strikes)
	}
	return strconv.Itoa(s.Strikes) + "/" + strconv.Itoa(s.StrikeLimit)
}

func solvedCount(s event.Status) string {
	return "solved " + strconv.Itoa(s.Solved) + "/" + strconv.Itoa(s.Size)
}

func modeField(s event.Status) string {
	switch {
	case s.Multiplier > 0:
		return fmt.Sprintf(" | time mode x%d.%d", s.Multiplier/10, s.Multiplier%10)
	case s.Mode != "normal":
		return " | " + s.Mode
	}
	return ""
}

func result(s event.Status) string {
	r := s.Result
	if r.Text != "" {
		return r.Text
	}
	fields := []string{"Bomb " + string(r.Outcome) + " " + howItEnded(s)}
	if r.Cause != event.AllSolved {
		fields = append(fields, solvedCount(s))
	}
	var top []string
	for _, score := range r.Top {
		top = append(top, fmt.Sprintf("%s %+d", score.Name, score.Points))
	}
	if top != nil {
		fields = append(fields, "top: "+strings.Join(top, ", "))
	}
	return strings.Join(append(fields, "seed "+strconv.FormatUint(r.Seed, 10)), " | ")
}

func howItEnded(s event.Status) string {
	switch s.Result.Cause {
	case event.OutOfTime:
		return "when time ran out"
	case event.OutOfStrikes:
		return fmt.Sprintf("on strike %d, with %s left", s.Strikes, minutes(s.Clock))
	case event.LastTimeLost:
		return "when a strike took the last of its time"
	case event.Ordered:
		return "on the order of " + s.Result.By
	}
	if s.Result.CountsUp {
		return "in " + minutes(s.Clock)
	}
	return "with " + minutes(s.Clock) + " left"
}

// WhyPaused is a clause with the main reason for a pause and the way out, or empty.
func WhyPaused(pause event.Pause) string {
	switch {
	case pause&event.DiskPause != 0:
		return "the bot cannot write to its disk; it goes on once the streamer frees some space"
	case pause&event.ChatPause != 0:
		return "the bot cannot hear or speak in chat; it goes on when it can"
	case pause&event.FaultPause != 0:
		return "a module has failed; a mod can reset or solve it, then type !bomb resume"
	case pause&event.ModPause != 0:
		return "a mod stopped the clock, and can type !bomb resume"
	case pause != 0:
		return "the bot has restarted; anyone can type !bomb resume"
	}
	return ""
}

func howToStart(s event.Status) string {
	who := "Type"
	if s.MayRun >= viewer.Mod {
		who = "A mod can type"
	}
	if s.NextIn > 0 {
		return "The next starts soon. " + who + " !run to start it now"
	}
	return who + " !run to start one"
}

// Hint is the overlay's line on how to play a module or, between bombs, how to start one.
func Hint(s event.Status, module int) string {
	if !s.Live() {
		return "No bomb is live. " + howToStart(s)
	}
	return fmt.Sprintf("Type !%d view to see module %[1]d, !%[1]d help for its moves, !%[1]d manual for its rules", module)
}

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

// byline is " by alice (+40)".
func byline(by viewer.Player, points int) string {
	return fmt.Sprintf(" by %s (%+d)", by.Name(), points)
}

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

// ranges is "1-4 9" for rising numbers.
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
	return strings.Join(runs, " ")
}
