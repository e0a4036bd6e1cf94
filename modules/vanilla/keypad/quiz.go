package keypad

import (
	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	column, order := pressingOrder(m.Symbols)
	right := "press " + grammar.Numbers(order, " ")
	return modules.Quiz{Moves: []string{right}, Questions: []modules.Question{{
		Rules:  face{symbols: m.Symbols}.rules(),
		Form:   "press NUMBERS",
		Verbs:  verbs,
		Read:   readOrder,
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: "Only list " + grammar.Number(column) + " has all four: " + keysInOrder(m.Symbols, order) + ".",
	}}}
}

// readOrder needs all four keys. It drops a key's second press, which does nothing.
func readOrder(typed string) (answer string, possible bool) {
	rest, _ := grammar.After(typed, verbs...)
	presses, _ := row.Read("press "+rest, keys)
	presses = list.Unique(presses)
	return "press " + wording.List(presses, " ", func(_ int, p modules.Press) string { return p.Button }), len(presses) == keys
}
