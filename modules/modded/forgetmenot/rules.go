package forgetmenot

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

const (
	numerals   = "0123456789"
	mostStages = 100
)

func values(text string) []int {
	return list.Map(list.Filter([]byte(text), func(c byte) bool { return '0' <= c && c <= '9' }), func(c byte) int { return int(c - '0') })
}

// clues are what a stage's rules ask about.
type clues struct {
	modules.Edgework
	// serial has the serial's digits.
	serial []int
	// last and before are the code digits of one and two stages back.
	last, before int
}

// rule is one row of a stage's table. The first that holds gives the number to add.
type rule struct {
	condition, addend string
	apply             func(clues) (holds bool, addend int)
}

const otherwise = "no other rule applies"

// tables are for stage 1, stage 2, and every later stage.
var tables = [][]rule{
	{
		{"an unlit CAR", "2", func(c clues) (bool, int) { return slices.Contains(c.Unlit, "CAR"), 2 }},
		{"more unlit indicators than lit", "7", func(c clues) (bool, int) { return len(c.Unlit) > len(c.Lit), 7 }},
		{"no unlit indicator", "the number of lit indicators", func(c clues) (bool, int) { return len(c.Unlit) == 0, len(c.Lit) }},
		{otherwise, "the serial's last digit", func(c clues) (bool, int) { return true, c.serial[len(c.serial)-1] }},
	},
	{
		{"a Serial port, and 3 or more digits in the serial", "3", func(c clues) (bool, int) { return hasSerialPort(c.Edgework) && len(c.serial) >= 3, 3 }},
		{"the last code digit is even", "that digit plus 1", func(c clues) (bool, int) { return even(c.last), c.last + 1 }},
		{otherwise, "that digit minus 1", func(c clues) (bool, int) { return true, c.last - 1 }},
	},
	{
		{"one of the last two code digits is 0", "the serial's highest digit", func(c clues) (bool, int) {
			return c.last == 0 || c.before == 0, slices.Max(c.serial)
		}},
		{"the last two code digits are even", "the serial's lowest odd digit, or 9 if it has none", func(c clues) (bool, int) {
			return even(c.last) && even(c.before), slices.Min(append(slices.DeleteFunc(slices.Clone(c.serial), even), 9))
		}},
		{otherwise, "the first digit of their sum", func(c clues) (bool, int) { return true, values(strconv.Itoa(c.last + c.before))[0] }},
	},
}

func even(digit int) bool { return digit%2 == 0 }

func hasSerialPort(e modules.Edgework) bool { return slices.Contains(e.Ports(), "Serial") }

// tableFor counts stages from 0.
func tableFor(stage int) []rule { return tables[min(stage, len(tables)-1)] }

// addend is what a stage adds to its shown digit, given the code digits of the stages before it.
func addend(earlier []int, e modules.Edgework) rulelist.Tried[int] {
	c := clues{Edgework: e, serial: values(e.Serial)}
	for _, digit := range earlier {
		c.before, c.last = c.last, digit
	}
	return rulelist.Follow(list.Map(tableFor(len(earlier)), func(r rule) rulelist.Rule[int] {
		holds, added := r.apply(c)
		return rulelist.If(r.condition, holds, added)
	})...)
}

// method gives the addend of the stage after the earlier code digits: the manual's, or one with a slip.
type method func(earlier []int) int

func byManual(e modules.Edgework) method {
	return func(earlier []int) int { return addend(earlier, e).Answer() }
}

func (add method) code(shown string) (code []int) {
	for _, digit := range values(shown) {
		code = append(code, (digit+add(code))%10)
	}
	return code
}

func codeFor(shown string, e modules.Edgework) string {
	return wording.Integers(byManual(e).code(shown), "")
}

func inThrees(digits string) string { return wording.Grouped(digits, 3, " ") }

func digitCount(n int) string { return wording.Count(n, "digit", "digits") }

// press enters a code. Without stages there is none, and any digit will do.
func press(code string) string { return "press " + cmp.Or(inThrees(code), "0") }

type puzzle struct {
	Digits   string           `json:"digits"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	shown := strings.Join(words.Read(p.Digits), "")
	c.Require(shown != "" && len(shown) <= mostStages, "digits needs 1 to %d digits, and nothing else", mostStages)
	edgework := c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working { return working(shown, edgework) })
}

// mostInThrees is the longest code whose three rows fit a summary in groups of three.
const mostInThrees = 90

func working(shown string, e modules.Edgework) modules.Working {
	if shown == "" {
		const none = "no module gives it a stage, so any digit solves it"
		return modules.Working{Answer: "0", Summary: none, Steps: []modules.Step{{Title: "Stages", Text: none}}, Moves: []string{press("")}}
	}
	code, added := byManual(e).code(shown), ""
	w := modules.Working{Answer: wording.Integers(code, ""), Seen: []modules.Step{{Title: "Digits shown", Text: inThrees(shown)}}}
	for i, digit := range values(shown) {
		tried := addend(code[:i], e)
		added += fmt.Sprint(tried.Answer() % 10)
		w.Steps = append(w.Steps, wording.Step(fmt.Sprint("Stage ", i+1), "%s adds %d: %d + %[2]d ends in %[4]d", tried.Reason(), tried.Answer(), digit, code[i]))
	}
	row := inThrees
	if len(shown) > mostInThrees {
		row = func(digits string) string { return wording.Grouped(digits, 10, " ") }
	}
	w.Summary, w.Moves = "shown "+row(shown)+" | added "+row(added)+" | code "+row(w.Answer), []string{press(w.Answer)}
	return w
}
