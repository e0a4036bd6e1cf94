package unfaircipher

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// strikesMark follows the button of a press that has to wait, with the strikes at its move.
const strikesMark = " with strikes "

var (
	buttons = grammar.Lexicon{
		red: red, "red": red, green: green, "green": green, blue: blue, "blue": blue, inner: inner, outer: outer, screen: screen,
	}
	fillers = []string{"press", "then", "and", "center", "centre"}

	// People also write a last digit as x7, and seconds as :07.
	secondsPattern = regexp.MustCompile(`^(?:x*:)?x?([0-5]?\d)$`)
	clockPattern   = regexp.MustCompile(`^\d{1,4}(?::[0-5]\d){1,3}$`)

	errTime = modules.Typo{Problem: "a time is a last digit (7), some seconds (00 11) or some times on the clock (12:34 11:34)"}
)

func (m *module) Plan(b *modules.Bomb, move string) ([]modules.Press, error) {
	presses, err := readPresses(move, &timer{int(b.Clock / time.Second), b.CountsUp})
	if err != nil {
		return nil, err
	}
	reached, waits := len(m.Pressed), false
	for i, p := range presses {
		if p.Button != screen {
			reached++
		}
		presses[i].NeverSolves = p.Button == screen || reached < stages && (p.Button != inner || !m.puzzle(b).bobSolves())
		waits = waits || p.Wait != nil
		if waits && slices.Contains(colours, p.Button) {
			presses[i].Button += strikesMark + strconv.Itoa(b.Strikes)
		}
	}
	switch {
	case reached-len(m.Pressed) > stages:
		return nil, modules.Typo{Problem: "it takes four presses, one for each stage"}
	case reached > stages:
		left := wording.Count(stages-len(m.Pressed), "more press", "more presses")
		return nil, modules.Refusal(fmt.Sprintf("it is at stage %d, and takes only %s", len(m.Pressed)+1, left))
	}
	return presses, nil
}

func readPresses(move string, clock *timer) (presses []modules.Press, err error) {
	words := strings.FieldsFunc(move, func(r rune) bool { return strings.ContainsRune(" ,;", r) })
	words = list.Filter(words, func(word string) bool { return !slices.Contains(fillers, word) })
	for len(words) > 0 {
		named := buttons.Read(words[0])
		// "rgb" needs the verb, because "gg" and "brb" are ordinary chat.
		if len(named) == 0 || len(named) > 1 && !strings.HasPrefix(move, "press") {
			return nil, modules.Typo{Problem: "its buttons are r, g, b, inner and outer"}
		}
		presses, words = append(presses, grammar.Presses(named...)...), words[1:]
		timed := len(words) > 0 && (words[0] == "at" || words[0] == "on")
		if timed {
			words = words[1:]
		}
		var times []string
		for ; len(words) > 0 && strings.ContainsAny(words[0], "0123456789"); words = words[1:] {
			times = append(times, words[0])
		}
		if last := &presses[len(presses)-1]; timed || times != nil {
			last.Wait, err = clock.wait(last.Button, times)
			if err != nil {
				return nil, err
			}
		}
	}
	if presses == nil {
		return nil, modules.Typo{}
	}
	return presses, nil
}

// timer is the bomb's clock, as it will read after the waits of a move so far.
type timer struct {
	seconds  int
	countsUp bool
}

// until is the seconds on the clock up to a reading, and negative for one that has passed.
func (t *timer) until(reading int) int {
	if t.countsUp {
		return reading - t.seconds
	}
	return t.seconds - reading
}

func (t *timer) wait(button string, times []string) (*modules.Wait, error) {
	label := button + " waits for "
	if len(times) > 0 && !slices.ContainsFunc(times, func(typed string) bool { return !clockPattern.MatchString(typed) }) {
		t.runTo(list.Map(times, clockSeconds))
		label += fmt.Sprintf("%02d:%02d", t.seconds/60, t.seconds%60)
		return &modules.Wait{Label: label, For: modules.ForClock, Time: time.Duration(t.seconds) * time.Second}, nil
	}
	seconds := readSeconds(button, times)
	if seconds == nil {
		return nil, errTime
	}
	var readings []int
	for _, second := range seconds {
		thisMinute := t.seconds/60*60 + second
		readings = append(readings, thisMinute-60, thisMinute, thisMinute+60)
	}
	t.runTo(readings)
	return &modules.Wait{Label: label + "seconds " + twoDigits(seconds), For: modules.ForSeconds, Numbers: seconds}, nil
}

// clockUnits are the seconds in each part of a time on the clock, from the right.
var clockUnits = []int{1, 60, 60 * 60, 24 * 60 * 60}

// clockSeconds reads a match of clockPattern, which may start with hours, or days and hours.
func clockSeconds(typed string) (seconds int) {
	parts := strings.Split(typed, ":")
	for i, part := range parts {
		seconds += grammar.Value(part) * clockUnits[len(parts)-1-i]
	}
	return seconds
}

// runTo stops at the first of the readings to come. If all have passed it takes one, which the game refuses.
func (t *timer) runTo(readings []int) {
	slices.SortFunc(readings, func(a, b int) int { return t.until(a) - t.until(b) })
	t.seconds = readings[max(slices.IndexFunc(readings, func(reading int) bool { return t.until(reading) >= 0 }), 0)]
}

// readSeconds takes a lone digit for a last digit. In a list, and in "outer at 0", 0 is the 00
// that SUB asks for, and any other second that ends in it would strike.
func readSeconds(button string, times []string) (seconds []int) {
	for _, typed := range times {
		match := secondsPattern.FindStringSubmatch(typed)
		if match == nil {
			return nil
		}
		if len(times) == 1 && len(match[1]) == 1 && (button != outer || typed != "0") {
			return endingIn(grammar.Value(match[1]))
		}
		seconds = append(seconds, grammar.Value(match[1]))
	}
	slices.Sort(seconds)
	return slices.Compact(seconds)
}
