package unfaircipher

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func explain(c *given.Checker, p puzzle) modules.Working {
	p.Screen = given.Capitals(p.Screen)
	c.Require(len(p.Screen) == 3*stages && strings.Trim(p.Screen, alphabet) == "", "screen needs 12 letters")
	c.Require(p.ID >= 1 && p.Modules >= 1 && p.Strikes >= 0, "id and modules must be 1 or more, and strikes 0 or more")
	p.Weekday, p.Month = c.OneOf("weekday", p.Weekday, weekdays), c.OneOf("month", p.Month, months)
	p.Edgework = c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working {
		s := p.solve()
		for _, found := range s.instructions {
			c.Require(slices.Contains(instructions, found), "the screen decrypts to %s, which is not four instructions: check the puzzle", s.plain)
		}
		return c.Solve(func() modules.Working { return s.working(nil) })
	})
}

// spelt is a key or a square as the bot may show it. These follow from the serial, so drawing
// again would not help: one that reads as an offensive word is given as its letters' numbers.
func spelt(letters string) string {
	if modules.Offensive(letters) {
		return strings.Join(numbered(letters), " ")
	}
	return letters
}

// speltHex is spelt for the hexadecimal number, whose digits it gives in decimal.
func speltHex(hex string) string {
	if !modules.Offensive(hex) {
		return hex
	}
	return hexDigits(hex)
}

func hexDigits(hex string) string {
	return wording.List([]rune(hex), " ", func(_ int, digit rune) string { return strconv.Itoa(strings.IndexRune("0123456789ABCDEF", digit)) })
}

func pairs(text string) string { return wording.Grouped(text, 2, " ") }

// cells are those of a key's square, row by row.
func cells(key string) []string {
	if grid := square(key); modules.Offensive(grid) {
		return numbered(grid)
	}
	return wording.Chunks(square(key), 1)
}

func rows(key string) string {
	return wording.List(slices.Collect(slices.Chunk(cells(key), side)), " / ", func(_ int, row []string) string { return strings.Join(row, " ") })
}

// offsetSum is the offset's calculation without its result.
func (p puzzle) offsetSum() string {
	counted := list.Filter(offsetTerms(p.Edgework), func(t term) bool { return t.count > 0 })
	return wording.List(counted, ", ", func(_ int, t term) string { return fmt.Sprintf("%d × %+d (%s)", t.count, t.each, t.what) }) + p.scaling()
}

// scaling says what is done to the offset's sum, if anything.
func (p puzzle) scaling() string {
	return wording.Optional(len(p.Edgework.Ports()) == 0, "; doubled, as there is no port") +
		wording.Optional(p.Modules >= largeBomb, "; halved toward zero, as there are 31 or more modules")
}

// working gives the presses that follow those already made.
func (s solution) working(pressed []string) modules.Working {
	left, message := s.remaining(pressed, asWritten), strings.Join(s.instructions, " ")
	w := modules.Working{Answer: moveFor(left), Moves: []string{"press " + moveFor(left)}}
	w.Summary = fmt.Sprintf("key A %s | key B %s | key C %s | offset %d | %s | with %s%s: %s", spelt(s.a), s.b, spelt(s.c), s.offset, message,
		wording.Count(s.Strikes, "strike", "strikes"), wording.Optional(pressed != nil, fmt.Sprint(", from stage ", len(pressed)+1)), w.Answer)
	w.Steps = []modules.Step{
		wording.Step("Key A: number", "%s: %d", s.numberWorking(), s.number),
		wording.Step("Key A: hexadecimal", "%s", speltHex(s.hex)),
		wording.Step("Key A", "with ID %d, %s: %s", s.ID, s.platesAndHolders(), spelt(s.a)),
		wording.Step("Key B", "%s in %s: %s", s.Weekday, s.Month, s.b),
		wording.Step("Key C", "Key A encrypted in %s: %s", rows(s.b), spelt(s.c)),
		wording.Step("Offset", "%s: %d", s.offsetSum(), s.offset),
		wording.Step("Shift undone", "%s gives %s", s.Screen, s.underC),
		wording.Step("Key C undone", "in %s: %s", rows(s.c), s.underA),
		wording.Step("Key A undone", "in %s: %s, which is %s", rows(s.a), s.plain, message),
	}
	for _, next := range left {
		w.Steps = append(w.Steps, wording.Step(fmt.Sprint("Stage ", next.number()), "%s is %s: press %s", next.instruction, next.rule(), next.press()))
	}
	if len(pressed)+len(left) < stages {
		w.Steps = append(w.Steps, modules.Step{Title: "BOB", Text: "solves it early, with 2 batteries and a lit BOB as the only indicator"})
	}
	return w
}

func (p puzzle) platesAndHolders() string {
	return wording.Count(len(p.Edgework.Plates), "port plate", "port plates") + " and " + wording.Count(p.Edgework.Holders, "holder", "holders")
}

// numberWorking is the way from the serial to its number.
func (p puzzle) numberWorking() string {
	kept := trimmed(p.Edgework.Serial)
	return kept + " is " + strings.Join(numbered(kept), " ") + wording.Optional(dividesByTen(p.Edgework.Serial), ", without the last digit for the vowel")
}

// shifting says how the screen's letters move when the shift is undone.
func (k keys) shifting() string {
	return fmt.Sprintf("%s by %d", wording.Either(k.offset < 0, "forward", "back"), max(k.offset, -k.offset))
}
