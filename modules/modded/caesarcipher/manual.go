package caesarcipher

import (
	"fmt"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

func (face) Rules(b *modules.Bomb) []modules.Rules {
	rules := method(b.Edgework)
	rules.Paragraphs = append(rules.Paragraphs, modules.Paragraph{Text: "Type your five letters in order: !1 press LETTERS"})
	return []modules.Rules{rules}
}

func manual() []modules.Rules {
	return []modules.Rules{{Title: "The offset", Paragraphs: []modules.Paragraph{offsetRules(), shiftRule}, Figure: alphabetFigure}}
}

// method is the rules for one bomb, without the form of the move.
func method(e modules.Edgework) modules.Rules {
	facts := fmt.Sprintf("This bomb: %s, the serial is %s, %s CAR indicator, %s lit NSA, %s Parallel port.", wording.Batteries(e), e.Serial,
		wording.Either(hasCAR(e), "a", "no"), wording.Either(e.HasLit("NSA"), "a", "no"), wording.Either(hasParallel(e), "a", "no"))
	return modules.Rules{Paragraphs: []modules.Paragraph{offsetRules(), {Text: facts}, shiftRule}, Figure: alphabetFigure}
}

func offsetRules() modules.Paragraph {
	p := modules.Paragraph{Text: "The screen's letters are in code. For the offset, start with the number of batteries, and use every line that is true:"}
	for _, a := range adjustments {
		p.Rows = append(p.Rows, modules.Row{Key: a.condition, Value: fmt.Sprintf("%+d", a.value)})
	}
	p.Rows = append(p.Rows, modules.Row{Key: zeroing, Value: "the offset is just 0"})
	return p
}

var shiftRule = modules.Paragraph{
	Text: "Move each letter of the screen forward in the alphabet by the offset (back if it is -1). Z and A are neighbours. " +
		"Every letter that you land on is one of the keys.",
	Rows:  []modules.Row{{Value: wording.Grouped(alphabet, 1, " ")}},
	Drawn: true,
}
