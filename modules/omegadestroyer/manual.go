package omegadestroyer

import (
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	summary = "An 8-digit password changes every 2 seconds. Watch the displays to find the formula behind them and the key k that scrambles them. " +
		"Then pick a time a few minutes ahead, put that time's value through three ciphers, and have the bot submit the result at that time. " +
		"It takes an expert about half an hour."

	displayRule = "Find an 8-digit password, which changes with the timer t. The four pairs after t are the main displays: a raw value R_v, " +
		"with some pairs backwards. The top display is part of a key, the KYBER k. !1 watch posts readings."
	mwythRule = "In the hard mode, MWYTH, four numbers called PAINs change each cipher. The move pains shows them, and they change with k."
	clockRule = "t rises every 2 seconds, and k changes at each multiple of 210. A k counts from 10 steps after its change (the first from t=211) " +
		"until 9 steps after the next change, so pick a t late in that time. At t=1900 α, β and ω change too."
	submitAdvice = "Type " + submitForm + ", with your chosen t as T, and the bot waits for that t."
)

// Rules are the same on every puzzle, since each step's numbers are for the player to find.
func (f face) Rules(b *modules.Bomb) []modules.Rules { return rules(f.mwyth, b.Practice) }

// Rules are those of the mode that follows the countdown.
func (f countdownFace) Rules(b *modules.Bomb) []modules.Rules {
	return rules(f.why != leavingMWYTH, b.Practice)
}

func rules(mwyth, practice bool) []modules.Rules {
	overview := modules.Rules{Paragraphs: paragraphs(displayRule + wording.Optional(mwyth, " "+mwythRule))}
	overview.Paragraphs = append(overview.Paragraphs,
		modules.Paragraph{
			Text: "Work out these steps in order. !1 rules STEP gives each method.",
			Rows: list.Map(allSteps, func(s step) modules.Row { return modules.Row{Key: s.name, Value: s.brief} }),
		},
		modules.Paragraph{Text: submitAdvice})
	all := []modules.Rules{overview}
	for _, s := range allSteps {
		text := slices.Concat(paragraphs(s.meaning), s.method)
		if mwyth && s.pains != "" {
			text = append(text, modules.Paragraph{Text: s.pains})
		}
		if !practice && s.name == rawStep.name {
			text = append(text, modules.Paragraph{Text: clockRule})
		}
		all = append(all, modules.Rules{Step: s.name, Paragraphs: text})
	}
	return all
}

func manual() []modules.Rules {
	chapters := rules(true, false)
	chapters[0].Title = "The steps"
	for i, s := range allSteps {
		chapters[1+i].Title = "Step " + s.name
	}
	return append(chapters, modules.Rules{Title: "Strikes, resets and MWYTH", Paragraphs: paragraphs(
		"A wrong or short password strikes, and so does a ninth digit or a t that does not end in x. The move clear takes back the digits entered.",
		holdForm+" draws a new puzzle after 3 to 10 seconds. After 11 it starts MWYTH, which earns double. MWYTH also starts by itself, very rarely.",
		"A strike in MWYTH draws a new puzzle after 10 seconds. The move ez within that time returns to the normal mode.")})
}
