package forgetmenot

import (
	"fmt"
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
	taught.Move = press(rest)
	if rest != "" {
		taught.Exercises = append(taught.Exercises, modules.Exercise{
			Name:    lesson.Answer,
			Section: entryRule,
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
		lesson.Exercise(addStep(i), modules.Rules{Paragraphs: []modules.Paragraph{addRules(i)}}.Messages()[0]+".",
			facts(i, e)+recall(earlier)+" Try the rules from the top.", lesson.Values(strconv.Itoa(added)), addendSlips...),
		lesson.Exercise(codeStep(i),
			codeRule,
			fmt.Sprintf("Stage %s showed %d. Add %d, and drop the tens.", number, digit, added),
			lesson.Values(strconv.Itoa((digit+added)%10)),
			append(digitSlips, lesson.Usual("the tens not dropped", strconv.Itoa(digit+added)))...),
	}
}

// recall repeats the earlier code digits that the next stage's rules ask about.
func recall(earlier []int) string {
	switch n := len(earlier); n {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf(" The last code digit is %d.", earlier[0])
	default:
		return fmt.Sprintf(" The last two code digits are %d and %d.", earlier[n-2], earlier[n-1])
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
