package button

import (
	"defusebot/modules"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

func manual() []modules.Rules {
	return []modules.Rules{
		{Title: "Tap or hold", Paragraphs: []modules.Paragraph{choosing(), {Text: "CAR and FRK are indicators: lamps on the bomb's side, which may be lit, unlit or missing."}}},
		{Title: "Letting go", Paragraphs: []modules.Paragraph{lettingGo()}},
	}
}

func choosing() modules.Paragraph {
	return modules.Paragraph{
		Text: "Tap the button or hold it, by the first rule that fits its colour, its label and the bomb:",
		Rows: rulelist.Rows(actionRules("", "", modules.Edgework{})),
	}
}

func lettingGo() modules.Paragraph {
	return modules.Paragraph{
		Text: "Holding the button lights a strip beside it. The strip's colour, not the button's, gives the digit that the clock must show as you let go:",
		Rows: stripRows(),
	}
}

func (f face) Rules(b *modules.Bomb) []modules.Rules {
	move := "A hold brings new rules. Type " + form
	if f.strip != "" {
		move = "The bot waits for the digit for you. Type " + releaseForm
	}
	r := f.rules(b.Edgework)
	r.Paragraphs = append(r.Paragraphs, modules.Paragraph{Text: move})
	return []modules.Rules{r}
}

// rules lack the form of the move, which a party words differently.
func (f face) rules(e modules.Edgework) modules.Rules {
	if f.strip != "" {
		return modules.Rules{Paragraphs: []modules.Paragraph{lettingGo()}}
	}
	lamps := wording.List(indicators, ", ", func(_ int, label string) string {
		return label + wording.Either(e.HasLit(label), " is lit", " is not lit")
	})
	return modules.Rules{Paragraphs: []modules.Paragraph{choosing(), {Text: "The bomb has " + wording.Batteries(e) + ", " + lamps}}}
}
