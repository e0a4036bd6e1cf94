package forgetmenot

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/wording"
)

const stepTime = 2 * time.Minute

// Quiz asks for the present stage's two steps, and once input is open, for the whole code.
func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	e, digits := b.Edgework, values(m.shown())
	code := byManual(e).code(m.shown())
	given := func(stage int) string {
		return fmt.Sprintf("Stage %d showed %d, and its number to add is %d.", stage+1, digits[stage], addend(code[:stage], e).Answer())
	}
	if m.awaitsCode() {
		whole := wording.Integers(code, "")
		// The code digits themselves would be the answer, so the question has what they are made of.
		stages := wording.List(code, " ", func(stage, _ int) string { return given(stage) })
		return modules.Quiz{Moves: []string{press(whole)}, Questions: []modules.Question{
			question(lesson.Answer, whole, "the stages' code digits are "+wording.Integers(code, ", "),
				modules.Paragraph{Text: "The code is every stage's code digit, in order. " + codeRule}, modules.Paragraph{Text: stages}),
		}}
	}
	stage := m.Solves
	tried := addend(code[:stage], e)
	added := tried.Answer()
	return modules.Quiz{Moves: []string{"next"}, Questions: []modules.Question{
		question(addStep(stage), strconv.Itoa(added), fmt.Sprintf("the first true line is %q", tableFor(stage)[len(tried)-1].row()),
			modules.Paragraph{Text: "Each stage shows a digit, and has a number to add to it. Find that number."},
			addRules(stage), modules.Paragraph{Text: facts(stage, e) + recall(code[:stage])}),
		question(codeStep(stage), strconv.Itoa(code[stage]), fmt.Sprintf("%d + %d is %d, which ends in %d", digits[stage], added, digits[stage]+added, code[stage]),
			modules.Paragraph{Text: codeRule}, modules.Paragraph{Text: given(stage)}),
	}}
}

func question(step, right, reason string, rules ...modules.Paragraph) modules.Question {
	return modules.Question{
		Step:  step,
		Time:  stepTime,
		Rules: modules.Rules{Step: step, Paragraphs: rules},
		Form:  wording.Either(len(right) == 1, "one DIGIT", fmt.Sprintf("all %d DIGITS", len(right))),
		Verbs: verbs,
		Read: func(typed string) (string, bool) {
			digits := strings.Join(words.Read(typed), "")
			return digits, len(digits) == len(right)
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: reason,
	}
}
