package connectioncheck

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	e := b.Edgework
	found, slips := character(m.Pairs, e), characterSlips(m.Pairs, e)
	name, tried := chartFor(found).name, place(m.Pairs, e)
	first := lesson.Exercise("character",
		"The list of rules: the letter or digit of the serial that the first true rule picks.",
		fmt.Sprintf("Count over all eight numbers of %s, with %s. The first true rule is rule %d (%s). Take that character of %s, from the left.",
			listed(m.Pairs), wording.Batteries(e), len(tried), placeTable[len(tried)-1].row(), e.Serial),
		lesson.Values(found), slips...)
	second := lesson.Exercise("chart",
		"The eight charts: the name of the one to use.",
		fmt.Sprintf("Find the name that contains %s: %s. The manual prints a zero as Ø.", found,
			wording.List(charts, ", ", func(_ int, c chart) string { return c.name })),
		list.Unique(lesson.Values(name, strings.ReplaceAll(name, "0", "Ø"))),
		lesson.Then(slips, func(found string) string { return chartFor(found).name })...)
	last := answer(m.Pairs, e)
	return lesson.Of("submit "+last.Values[0], first, second, last)
}

func characterSlips(pairs []pair, e modules.Edgework) []lesson.Slip {
	tried := place(pairs, e)
	slips := []lesson.Slip{
		lesson.Usual("a zero and the letter O mixed up", strings.NewReplacer("0", "O", "O", "0").Replace(character(pairs, e))),
		lesson.Holders(e, func(e modules.Edgework) string { return character(pairs, e) }),
	}
	if later := placeRules(pairs, e)[len(tried):]; len(later) > 0 {
		// The last rule names no place on a bomb that the one before it is for.
		if next := rulelist.Follow(later...).Answer(); next >= 1 && next <= len(e.Serial) {
			slips = append(slips, lesson.Usual(tried.Reason()+" passed over", e.Serial[next-1:next]))
		}
	}
	return append(slips, lesson.Usual("the serial counted from the right", string(e.Serial[len(e.Serial)-tried.Answer()])))
}

// answer also names the slip of a strike.
func answer(pairs []pair, e modules.Edgework) modules.Exercise {
	used, right := chartFor(character(pairs, e)), solve(pairs, e)
	slips := slices.Concat([]lesson.Slip{lesson.Usual("red and green swapped", opposites.Replace(right))},
		lesson.Then(characterSlips(pairs, e), func(found string) string { return chartFor(found).leds(pairs) }),
		[]lesson.Slip{lesson.Usual("the LEDs read down the columns", used.leds([]pair{pairs[0], pairs[2], pairs[1], pairs[3]}))})
	var spelt []lesson.Slip
	for _, slip := range slips {
		spelt = append(spelt, lesson.Spelt(slip.Clause, spellings(slip.Value)...)...)
	}
	last := lesson.Last("submit",
		"That chart: red or green for each of the four pairs, in order.",
		fmt.Sprintf("Look up %s in chart %s, which has the lines %s. A pair is green only if one line runs straight from one of its numbers to the other.",
			listed(pairs), used.name, used.lines),
		spellings(right), spelt...)
	last.Figure = used.figure
	return last
}

func spellings(leds string) []string {
	spell := func(yes, no string) string { return strings.NewReplacer(green, yes, red, no).Replace(leds) }
	return []string{leds, spell("g", "r"), spell("true", "false"), spell("t", "f")}
}

// figure draws the numbers in a ring, where no line passes behind a third.
func (c chart) figure() string {
	at := func(number int) (x, y float64) {
		sin, cos := math.Sincos(2 * math.Pi * float64(number-1) / highest)
		return svg.Centre + 160*sin, svg.Centre - 160*cos
	}
	d := svg.New(svg.Casing)
	for line := range strings.FieldsSeq(c.lines) {
		x1, y1 := at(int(line[0] - '0'))
		x2, y2 := at(int(line[1] - '0'))
		d.Path(fmt.Sprintf("M%.4g %.4gL%.4g %.4g", x1, y1, x2, y2), svg.Paint{Stroke: art.Lit, Width: 4})
	}
	for number := 1; number <= highest; number++ {
		x, y := at(number)
		d.Circle(x, y, 26, art.Outlined(svg.Paper))
		d.Text(x, y, strconv.Itoa(number), svg.Font{Size: 32, Fill: svg.Ink})
	}
	return d.String()
}
