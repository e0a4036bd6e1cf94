package switches

import (
	"defusebot/modules"
	"defusebot/modules/internal/list"
)

func (face) Rules(*modules.Bomb) []modules.Rules {
	rules := method()
	rules.Paragraphs = append(rules.Paragraphs, modules.Paragraph{Text: "Type your flips in order: !1 flip NUMBERS"})
	return []modules.Rules{rules}
}

func manual() []modules.Rules {
	rules := method()
	rules.Title = "The forbidden states"
	return []modules.Rules{rules}
}

// method is the rules without the form of the move.
func method() modules.Rules {
	return modules.Rules{Figure: forbiddenFigure, Paragraphs: []modules.Paragraph{
		{
			Text: "The switches are 1 to 5 from the left, and the lights say how each must end. Flip one at a time until all match. " +
				"No flip may leave the five in one of these patterns (U is up, D is down):",
			Rows:  list.Map(forbiddenStates, func(s state) modules.Row { return modules.Row{Value: string(s)} }),
			Drawn: true,
		},
		{Text: "If your way is blocked, change the order, or flip another switch and later flip it back."},
	}}
}
