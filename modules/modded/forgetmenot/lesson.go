package forgetmenot

import (
	"fmt"
	"slices"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// Lesson has two exercises for each stage so far, and the whole code once input is open.
func (m *module) Lesson(b *modules.Bomb, _ string) (modules.Lesson, error) {
	taught, shown := modules.Lesson{Move: "next"}, m.shown()
	code := byManual(b.Edgework).code(shown)
	for i := range code {
		taught.Exercises = append(taught.Exercises, stageExercises(shown, code[:i], b.Edgework)...)
	}
	if !m.awaitsCode() {
		return taught, nil
	}
	rest := wording.Integers(code[m.Entered:], "")
	if taught.Move = press(rest); rest != "" {
		taught.Exercises = append(taught.Exercises, modules.Exercise{
			Name:    lesson.Answer,
			Section: "The manual on entering the code: after the last solve, the code digits go in, in the order of their stages.",
			Method:  fmt.Sprintf("Write your code digits of stages %d to %d in a row.", m.Entered+1, len(code)),
			Values:  lesson.Values(rest, taught.Move),
			Slip: func(value string) string {
				typed := wording.Integers(values(value), "")
				return wording.Optional(len(typed) == len(rest), traceCode(typed, m.Entered, shown, b.Edgework))
			},
		})
	}
	return taught, nil
}

var tables = []string{
	"The manual's rules for the first number. The first that is true gives what to add: an unlit CAR, 2; more unlit indicators than lit, 7; " +
		"no unlit one, the number of lit ones; otherwise the serial's last digit.",
	"The manual's rules for the second number. The first that is true gives what to add: a Serial port with 3 or more digits in the serial, 3; " +
		"an even first code digit, that digit plus 1; otherwise that digit minus 1.",
	"The manual's rules for all other numbers, on the last two code digits. The first that is true gives what to add: either is 0, the serial's " +
		"highest digit; both are even, the serial's lowest odd digit, or 9 without one; otherwise the first digit of their sum.",
}

// stageExercises are for the stage that follows the earlier code digits.
func stageExercises(shown string, earlier []int, e modules.Edgework) []modules.Exercise {
	i := len(earlier)
	number, digit, added := strconv.Itoa(i+1), values(shown)[i], byManual(e)(earlier)
	var addendSlips, digitSlips []lesson.Slip
	for _, s := range slips(shown, e) {
		addendSlips = append(addendSlips, lesson.Usual(s.clause, strconv.Itoa(s.add(earlier))))
		digitSlips = append(digitSlips, lesson.Usual(s.clause, strconv.Itoa((digit+s.add(earlier))%10)))
	}
	return []modules.Exercise{
		lesson.Exercise("add"+number, tables[min(i, len(tables)-1)], facts(earlier, e), lesson.Values(strconv.Itoa(added)), addendSlips...),
		lesson.Exercise("code"+number,
			"The manual's rule for every stage: add that number to the digit shown, and keep only the last digit of the sum.",
			fmt.Sprintf("Stage %s showed %d. Add %d, and drop the tens.", number, digit, added),
			lesson.Values(strconv.Itoa((digit+added)%10)),
			append(digitSlips, lesson.Usual("the tens not dropped", strconv.Itoa(digit+added)))...),
	}
}

// facts are all that a stage's rules ask about.
func facts(earlier []int, e modules.Edgework) string {
	const try = " Try the rules from the top."
	serial := fmt.Sprintf("The serial %s has the digits %s.", e.Serial, wording.Integers(values(e.Serial), " "))
	switch n := len(earlier); n {
	case 0:
		return fmt.Sprintf("Indicators: %d lit (*) and %d unlit, %s an unlit CAR. ",
			len(e.Lit), len(e.Unlit), wording.Either(slices.Contains(e.Unlit, "CAR"), "with", "without")) + serial + try
	case 1:
		return fmt.Sprintf("There is %s Serial port, and stage 1's code digit is %d. ",
			wording.Either(slices.Contains(e.Ports(), "Serial"), "a", "no"), earlier[0]) + serial + try
	default:
		return fmt.Sprintf("The last two code digits are %d and %d; the shown ones play no part. ", earlier[n-2], earlier[n-1]) + serial + try
	}
}

type slip struct {
	clause string
	add    method
}

func slips(shown string, e modules.Edgework) []slip {
	right, swapped := byManual(e), e
	swapped.Lit, swapped.Unlit = e.Unlit, e.Lit
	return []slip{
		{"the shown digits used in place of the earlier code digits", func(earlier []int) int { return right(values(shown)[:len(earlier)]) }},
		{"lit and unlit indicators mixed up", byManual(swapped)},
		{"the last digit of the sum added, not its first", func(earlier []int) int {
			if n := len(earlier); n >= 2 && addend(earlier, e).Number() == "3" {
				return (earlier[n-1] + earlier[n-2]) % 10
			}
			return right(earlier)
		}},
		{"the number subtracted, not added", func(earlier []int) int { return (10 - right(earlier)) % 10 }},
		{"nothing added to the shown digit", func([]int) int { return 0 }},
	}
}

// traceCode names the slip behind digits that were typed after from had been accepted.
func traceCode(typed string, from int, shown string, e modules.Edgework) string {
	part := func(add method) string {
		return wording.Integers(add.code(shown)[from:min(from+len(typed), len(shown))], "")
	}
	usual := list.Map(slips(shown, e), func(s slip) lesson.Slip { return lesson.Usual(s.clause, part(s.add)) })
	if from > 0 {
		usual = append(usual, lesson.Usual("the code started again from stage 1", codeFor(shown[:min(len(typed), len(shown))], e)))
	}
	return lesson.TraceAll(typed, lesson.Values(part(byManual(e))), usual)
}
