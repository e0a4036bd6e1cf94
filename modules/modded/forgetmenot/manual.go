package forgetmenot

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	overview = "Each stage shows one digit, and each solve of another module starts the next stage. Write every digit down. " +
		"Each gives one digit of a code, which goes in after the last solve."
	codeRule  = "A stage's code digit: take the digit that it showed, add the stage's number to add, and keep only the last digit of the sum."
	entryRule = "After the last solve, enter the code digits in the order of their stages, whole or in parts. " +
		"A wrong digit strikes, but those before it stay in: go on from the first dash."
)

var moveForm = modules.Paragraph{Text: "Enter the code with !1 press DIGITS"}

// The steps of a stage, which counts from 0.
func addStep(stage int) string  { return "add" + grammar.Number(stage) }
func codeStep(stage int) string { return "code" + grammar.Number(stage) }

// Rules has the steps of every stage that has begun, and every table from the start.
func (f face) Rules(b *modules.Bomb) []modules.Rules {
	if f.total == 0 {
		return []modules.Rules{{Paragraphs: []modules.Paragraph{{Text: "No module gives it a stage, so any digit is its code."}, moveForm}}}
	}
	all := []modules.Rules{{Paragraphs: []modules.Paragraph{{Text: overview + " !1 recent repeats the latest digits."}, {Text: "Read a step with !1 rules STEP:", Rows: []modules.Row{
		{Key: "add1, add2, add3...", Value: "the number that a stage adds"},
		{Key: "code1, code2...", Value: "its code digit"},
		{Key: lesson.Answer, Value: "the whole code"},
	}}, moveForm}}}
	for stage := range max(cmp.Or(f.stage, f.total), len(tables)) {
		all = append(all,
			modules.Rules{Step: addStep(stage), Paragraphs: []modules.Paragraph{addRules(stage), {Text: facts(stage, b.Edgework)}}},
			modules.Rules{Step: codeStep(stage), Paragraphs: []modules.Paragraph{{Text: codeRule}, {Text: "For the number to add, see !1 rules " + addStep(stage)}}})
	}
	return append(all, modules.Rules{Step: lesson.Answer, Paragraphs: []modules.Paragraph{{Text: entryRule}, moveForm}})
}

func manual() []modules.Rules {
	return []modules.Rules{
		{Title: "The code", Paragraphs: []modules.Paragraph{{Text: overview}, {Text: codeRule}, {Text: entryRule}}},
		{Title: "The numbers to add", Paragraphs: []modules.Paragraph{addRules(0), addRules(1), addRules(2)}},
	}
}

// addRules is the table of a stage, which counts from 0.
func addRules(stage int) modules.Paragraph {
	openings := []string{
		"For stage 1,",
		"Stage 2 uses stage 1's code digit, not the digit that it showed, and 0 is even. Here",
		"From stage 3 on, use the code digits of the two stages before, not the digits that they showed. Here",
	}
	return modules.Paragraph{
		Text: openings[min(stage, len(openings)-1)] + " the first true line gives the number to add:",
		Rows: list.Map(tableFor(stage), rule.row),
	}
}

func (r rule) row() modules.Row { return modules.Row{Key: r.condition, Value: r.addend} }

// facts are the edgework that a stage's table asks about.
func facts(stage int, e modules.Edgework) string {
	counted := func(labels []string, state string) string {
		return wording.Count(len(labels), state+" indicator", state+" indicators") + wording.Optional(len(labels) > 0, " ("+strings.Join(labels, " ")+")")
	}
	text := "This bomb: "
	switch stage {
	case 0:
		text += counted(e.Lit, "lit") + ", " + counted(e.Unlit, "unlit") + ", "
	case 1:
		text += wording.Either(hasSerialPort(e), "a", "no") + " Serial port, "
	}
	return text + fmt.Sprintf("the serial %s has the digits %s.", e.Serial, wording.Integers(values(e.Serial), " "))
}
