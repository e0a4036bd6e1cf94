package clearancecode

import (
	"cmp"
	"fmt"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// The steps of a stage.
const (
	digitsStep    = "digits"
	distancesStep = "distances"
	codeStep      = "code"
)

const (
	codeForm = "!1 submit CODE"

	summary = "A boss with a ring of digits, some of them lit. Note the lit digits and their places. Each solve of another module shuffles the ring: " +
		"add to each lit digit how far it moved, subtract the previous stage's code, and enter the result before the next solve. " +
		"The directions change from stage to stage."

	ringRule = "The ring is written clockwise from the top, and [ ] marks a lit digit. Note each lit ring, because a solve of another module shuffles it " +
		"and puts the lights out. Then enter the stage's code, or the next solve strikes."
	practiceRingRule = "The ring is written clockwise from the top, and [ ] marks a lit digit. The move next shuffles the ring, and then the stage needs a code."
	beforeRule       = `"before" is the lit ring.`
	wasRule          = `After a strike, "was" lists the lit digits in order: 5@3 means that 5 was 3 places clockwise from the top.`
)

// Rules carry the settings at every stage, which the display shows only at the first.
func (f face) Rules(b *modules.Bomb) []modules.Rules {
	s := f.settings
	form := modules.Paragraph{Text: fmt.Sprintf("Enter the %d digits with %s.%s", s.Length, codeForm, s.lettersNote())}
	if f.total == 0 {
		why := modules.Paragraph{Text: "No other module gives this one a stage, so any code solves it. Its settings are " + s.String() + "."}
		return []modules.Rules{{Paragraphs: []modules.Paragraph{why, form}}}
	}
	display := wording.Either(b.Practice, practiceRingRule, ringRule) +
		wording.Optional(f.before.digits != "", " "+beforeRule) + wording.Optional(f.was != nil, " "+wasRule)
	gathering, counting := s.sequenceDirection(f.stage), s.distanceDirection(f.stage)
	now := fmt.Sprintf("At stage %d, ", f.stage)
	rows := []modules.Row{
		{Key: digitsStep, Value: "read the lit ones " + directionNames[gathering] + " from the top"},
		{Key: distancesStep, Value: "count " + directionNames[counting] + " how far each moved"},
		{Key: codeStep, Value: s.operations(f.stage)},
	}
	overview := modules.Rules{Paragraphs: []modules.Paragraph{
		{Text: display},
		{Text: fmt.Sprintf("The settings are %s. !1 rules STEP explains each step of stage %d.", s, f.stage), Rows: rows},
		form,
	}}
	digits := stepRules(digitsStep, s.digitsRule(), now+"go "+directionNames[gathering]+". "+readingOrder(gathering)+", and write down each digit in [ ].")
	if lit := cmp.Or(f.before, f.ring); lit.lit != "" {
		digits.Figure = func() string { return digitsFigure(lit, gathering) }
	}
	distances := stepRules(distancesStep, s.distancesRule(), now+"count "+directionNames[counting]+". "+placesRule+" "+s.subtraction(counting))
	distances.Figure = func() string { return f.distancesFigure(counting) }
	code := stepRules(codeStep, s.codeRule(), now+"take the digits, and "+s.operations(f.stage)+". "+columnsRule+". "+s.wrapRule())
	code.Paragraphs = append(code.Paragraphs, form)
	return []modules.Rules{overview, digits, distances, code}
}

func stepRules(step string, texts ...string) modules.Rules {
	rules := modules.Rules{Step: step}
	for _, text := range texts {
		rules.Paragraphs = append(rules.Paragraphs, modules.Paragraph{Text: text})
	}
	return rules
}

func manual() []modules.Rules {
	s := defaults
	chapters := []modules.Rules{
		stepRules("", ringRule, "A ring that was lit for 15 seconds or less stays on show: "+beforeRule, wasRule, "Enter a code with "+codeForm+"."),
		stepRules(digitsStep, s.digitsRule(), "Clockwise: "+readingOrder(clockwise)+". Counter-clockwise: "+readingOrder(counterClockwise)+"."),
		stepRules(distancesStep, s.distancesRule(), placesRule, "Clockwise: "+s.subtraction(clockwise), "Counter-clockwise: "+s.subtraction(counterClockwise)),
		stepRules(codeStep, s.codeRule(), columnsRule+". "+s.wrapRule()),
		{Paragraphs: []modules.Paragraph{
			{Text: "These rules are for the settings " + s.String() + ". A bomb may have others, and !1 rules follows them. In order, they are:", Rows: settingRows},
			{Text: "A swap of 2 changes over every 2 stages, -2 does so starting with the second choice, and 0 keeps the first."},
		}},
	}
	for i, title := range []string{"The ring", "Step digits", "Step distances", "Step code", "Settings"} {
		chapters[i].Title = title
	}
	return chapters
}

var settingRows = []modules.Row{
	{Key: "buttons", Value: "how many, and the base of all sums (A is 10)"},
	{Key: "length", Value: "how many are lit"},
	{Key: "chain", Value: "whether the previous code is used"},
	{Key: "swap 1", Value: "subtract or add that code, from stage 2"},
	{Key: "swap 2", Value: "read clockwise or counter-clockwise"},
	{Key: "swap 3", Value: "count clockwise or counter-clockwise"},
	{Key: "swap 4", Value: "add or subtract the distances"},
	{Key: "shuffle", Value: "whether the ring also shuffles as it lights up"},
}

func (s settings) digitsRule() string {
	return "A stage starts by reading the lit digits round the ring, from the top. The direction " + schedule(s.SeqDirSwap, 1, directionNames, clockwise) + "."
}

func readingOrder(direction sign) string {
	return wording.Either(direction == clockwise, "Read it from left to right", "Start with the first button, then read from the far end backwards")
}

func (s settings) distancesRule() string {
	return "After the shuffle, count the steps from each lit digit's old place to its new one. The direction " +
		schedule(s.DistDirSwap, 1, directionNames, clockwise) + "."
}

const placesRule = "Number the places clockwise, with the top as 0."

func (s settings) subtraction(direction sign) string {
	return fmt.Sprintf("Each distance is %s, plus %d if that is negative.%s",
		wording.Either(direction == clockwise, "new minus old", "old minus new"), s.Base, s.lettersNote())
}

func (s settings) codeRule() string {
	return "The final code combines each lit digit with its distance. The operation " + schedule(s.DistOperSwap, 1, operationNames, add) + "." +
		wording.Optional(s.RequireLastStage,
			" From stage 2, the previous final code follows. Its operation "+schedule(s.CodeOperSwap, 2, operationNames, subtract)+".")
}

func (s settings) operations(stage int) string {
	return operationNames[s.distanceOperation(stage)] + " the distances" +
		wording.Optional(s.needsLastCode(stage), fmt.Sprintf(", then %s stage %d's code", operationNames[s.codeOperation(stage)], stage-1))
}

const columnsRule = "Work each column alone, with no carry or borrow"

func (s settings) wrapRule() string {
	return fmt.Sprintf("Add or take away %d until the result is from 0 to %d.", s.Base, s.Base-1)
}

// schedule words a rule that alternates as the function alternate says, from the given stage on.
func schedule(period, from int, names map[sign]string, usual sign) string {
	first := names[alternate(usual, period, 1)]
	if period == 0 {
		return "is always " + first
	}
	return fmt.Sprintf("is %s at stage %d, and swaps every %s", first, from,
		wording.Either(period*period == 1, "stage", fmt.Sprint(max(period, -period), " stages")))
}

func (s settings) lettersNote() string {
	return wording.Optional(s.Base > 10, " A is 10, B is 11, and so on.")
}
