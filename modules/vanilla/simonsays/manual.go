package simonsays

import (
	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const answering = "Press one pad for every flash, in order from the first. Each pair is flash→pad."

func manual() (chapters []modules.Rules) {
	chapters = append(chapters, modules.Rules{Title: "The pads", Paragraphs: []modules.Paragraph{
		{Text: answering},
		{Text: "Go by the strikes of the whole bomb as you press, and by whether its serial number has a vowel: A, E, I, O or U."},
	}})
	for strikes := range withVowel {
		chapters = append(chapters, modules.Rules{
			Title:      strikesText(strikes) + wording.Optional(strikes == len(withVowel)-1, " or more"),
			Paragraphs: []modules.Paragraph{{Text: "Take the line for the serial:", Rows: serialRows(strikes)}},
		})
	}
	return chapters
}

// pairs words one row of a table, as in "red→blue, blue→red".
func pairs(vowel bool, strikes int) string {
	return wording.List(colours, ", ", func(_ int, flash string) string { return flash + "→" + padFor(flash, vowel, strikes) })
}

func serialRows(strikes int) (rows []modules.Row) {
	for _, vowel := range []bool{true, false} {
		rows = append(rows, modules.Row{Key: "serial with " + vowelText(vowel), Value: pairs(vowel, strikes)})
	}
	return rows
}

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	r := f.rules(b.Edgework)
	r.Paragraphs = append(r.Paragraphs, modules.Paragraph{Text: "A new strike on any module changes the pairs. Type " + form})
	return []modules.Rules{r}
}

// rules lack the form of the move, which a party words differently.
func (f face) rules(e modules.Edgework) modules.Rules {
	return modules.Rules{Paragraphs: []modules.Paragraph{
		{Text: answering + " With " + strikesText(f.strikes) + ", take the line for the serial:", Rows: serialRows(f.strikes)},
		{Text: "The bomb's serial " + e.Serial + " has " + vowelText(e.SerialVowel())},
	}}
}
