package connectioncheck

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

const (
	pairCount = 4
	highest   = 8
	green     = "green"
	red       = "red"
)

var (
	colours   = []string{red, green}
	opposites = strings.NewReplacer(red, green, green, red)
)

// pair is the numbers left and right of one LED.
type pair [2]int

func (p pair) String() string { return fmt.Sprint(p[0], "-", p[1]) }

// line is the pair as a chart lists it.
func (p pair) line() string { return fmt.Sprintf("%d%d", min(p[0], p[1]), max(p[0], p[1])) }

func listed(pairs []pair) string { return strings.Join(list.Map(pairs, pair.String), " ") }

type chart struct{ name, lines string }

// The names have every letter and digit once.
var charts = []chart{
	{"SLIM", "12 13 16 26 34 36 45 46 47 48 56 57 78"},
	{"15BRO", "12 17 27 34 38 48 56 57 67"},
	{"20DGT", "12 13 24 27 35 37 46 47 48 56 57 68"},
	{"34XYZ", "12 14 16 23 24 47 56 67 68 78"},
	{"7HPJ", "12 13 23 46 47 56 57"},
	{"6WUF", "12 16 17 23 27 28 35 36 38 45 47 48 56 57 67 78"},
	{"8CAKE", "12 13 16 18 24 26 34 36 37 38 45 46 47 57 58 78"},
	{"9QVN", "12 14 18 23 26 27 34 36 37 45 56 58 67 78"},
}

func chartFor(character string) chart {
	return charts[slices.IndexFunc(charts, func(c chart) bool { return strings.Contains(c.name, character) })]
}

func (c chart) joins(p pair) bool { return strings.Contains(c.lines, p.line()) }

func (c chart) leds(pairs []pair) string {
	return wording.List(pairs, " ", func(_ int, p pair) string { return wording.Either(c.joins(p), green, red) })
}

// tally counts how often each number is in the pairs.
type tally [highest + 1]int

// placeRule picks a character of the serial.
type placeRule struct {
	condition string
	// place counts from 1, or is byBatteries.
	place int
	holds func(count tally, batteries int) bool
}

// byBatteries stands for the place that is the number of batteries.
const byBatteries = 0

var placeTable = []placeRule{
	{"all eight numbers differ", 6, func(count tally, _ int) bool { return slices.Max(count[:]) == 1 }},
	{"two or more 1s", 1, func(count tally, _ int) bool { return count[1] >= 2 }},
	{"two or more 7s", 6, func(count tally, _ int) bool { return count[7] >= 2 }},
	{"three or more 2s", 2, func(count tally, _ int) bool { return count[2] >= 3 }},
	{"no 5", 5, func(count tally, _ int) bool { return count[5] == 0 }},
	{"exactly two 8s", 3, func(count tally, _ int) bool { return count[8] == 2 }},
	{"no batteries or more than six", 6, func(_ tally, batteries int) bool { return batteries == 0 || batteries > 6 }},
	{"one to six batteries", byBatteries, func(tally, int) bool { return true }},
}

// placeRules give the place of a character in the serial, from 1.
func placeRules(pairs []pair, e modules.Edgework) []rulelist.Rule[int] {
	var count tally
	for _, p := range pairs {
		count[p[0]]++
		count[p[1]]++
	}
	return list.Map(placeTable, func(r placeRule) rulelist.Rule[int] {
		return rulelist.If(r.condition, r.holds(count, e.Batteries), cmp.Or(r.place, e.Batteries))
	})
}

func place(pairs []pair, e modules.Edgework) rulelist.Tried[int] {
	return rulelist.Follow(placeRules(pairs, e)...)
}

func character(pairs []pair, e modules.Edgework) string {
	return string(e.Serial[place(pairs, e).Answer()-1])
}

func solve(pairs []pair, e modules.Edgework) string { return chartFor(character(pairs, e)).leds(pairs) }

type puzzle struct {
	Pairs    typedPairs       `json:"pairs"`
	LEDs     typedLEDs        `json:"leds"`
	Edgework modules.Edgework `json:"edgework"`
}

// typedPairs and typedLEDs are JSON lists, or texts as the display prints them.
type (
	typedPairs [][]int
	typedLEDs  []string
)

func (p *typedPairs) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*[][]int)(p))
	}
	*p = readPairs(text)
	return nil
}

func (l *typedLEDs) UnmarshalJSON(data []byte) error {
	var text string
	if json.Unmarshal(data, &text) != nil {
		return json.Unmarshal(data, (*[]string)(l))
	}
	*l = strings.Fields(text)
	return nil
}

func readPairs(text string) [][]int {
	return list.Map(strings.Fields(text), func(p string) []int { return list.Map(strings.Split(p, "-"), grammar.Value) })
}

func asPair(numbers []int) pair { return pair(numbers) }

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Count("pairs", len(p.Pairs), pairCount, pairCount)
	for _, numbers := range p.Pairs {
		c.Require(len(numbers) == 2 && numbers[0] != numbers[1] && slices.Min(numbers) >= 1 && slices.Max(numbers) <= highest,
			"each of pairs needs two different numbers from 1 to %d", highest)
	}
	if len(p.LEDs) > 0 {
		c.List("leds", p.LEDs, colours, pairCount, pairCount)
	}
	e := c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working { return working(list.Map(p.Pairs, asPair), e) })
}

func working(pairs []pair, e modules.Edgework) modules.Working {
	tried, found, right := place(pairs, e), character(pairs, e), solve(pairs, e)
	used, picked := chartFor(found), fmt.Sprintf("character %d of %s", tried.Answer(), e.Serial)
	lines := wording.List(pairs, ", ", func(_ int, p pair) string {
		return p.String() + wording.Either(used.joins(p), " joined", " not joined")
	})
	return modules.Working{
		Answer:  right,
		Moves:   []string{"submit " + right},
		Summary: fmt.Sprintf("%s: %s is %s | chart %s: %s | submit %s", tried.Reason(), picked, found, used.name, lines, right),
		Steps:   append(tried.Steps(picked), wording.Step("Chart", "%s is in %s", found, used.name), wording.Step("Pairs", "%s", lines)),
	}
}
