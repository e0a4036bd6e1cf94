package morsecode

import (
	"strings"

	"defusebot/modules"
)

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	solution := working(m.Word)
	return modules.Quiz{Moves: solution.Moves, Questions: []modules.Question{{
		Rules: face{signal: encode(m.Word)}.tables(),
		Form:  "tx WORD or tx FREQUENCY",
		// "send" is left out, since "send bombs" could be ordinary chat.
		Verbs:  []string{"tx", "transmit", "trans", "xmit", "submit"},
		Read:   readAnswer,
		Right:  func(answer string) bool { return answer == solution.Moves[0] },
		Answer: solution.Moves[0],
		Reason: solution.Summary,
	}}}
}

// readAnswer takes any word or frequency of the table.
func readAnswer(typed string) (answer string, possible bool) {
	rest := withoutVerb(typed)
	named := max(stationOf(strings.Trim(rest, `.!,'"“”`)), stationAt(readFrequency(rest)))
	if named < 0 {
		return "", false
	}
	return "tx " + stations[named].frequency, true
}
