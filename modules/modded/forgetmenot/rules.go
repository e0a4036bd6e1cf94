package forgetmenot

import (
	"cmp"
	"fmt"
	"slices"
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

// addend is what a stage adds to its shown digit, given the code digits of the stages before it.
func addend(earlier []int, e modules.Edgework) rulelist.Tried[int] {
	serial := values(e.Serial)
	switch len(earlier) {
	case 0:
		return rulelist.Follow(
			rulelist.If("an unlit CAR", slices.Contains(e.Unlit, "CAR"), 2),
			rulelist.If("more unlit indicators than lit", len(e.Unlit) > len(e.Lit), 7),
			rulelist.If("no unlit indicator", len(e.Unlit) == 0, len(e.Lit)),
			rulelist.Otherwise(serial[len(serial)-1]))
	case 1:
		p := earlier[0]
		return rulelist.Follow(
			rulelist.If("a Serial port, and 3 or more digits in the serial", slices.Contains(e.Ports(), "Serial") && len(serial) >= 3, 3),
			rulelist.If("the last code digit is even", p%2 == 0, p+1),
			rulelist.Otherwise(p-1))
	}
	p, q := earlier[len(earlier)-1], earlier[len(earlier)-2]
	odd := list.Filter(serial, func(digit int) bool { return digit%2 == 1 })
	return rulelist.Follow(
		rulelist.If("one of the last two code digits is 0", p == 0 || q == 0, slices.Max(serial)),
		rulelist.If("the last two code digits are even", p%2 == 0 && q%2 == 0, slices.Min(append(odd, 9))),
		rulelist.Otherwise(int(fmt.Sprint(p + q)[0]-'0')))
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
