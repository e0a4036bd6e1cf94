package connectioncheck

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	e := b.Edgework
	right, found := "submit "+solve(m.Pairs, e), character(m.Pairs, e)
	used := chartFor(found)
	joined := cmp.Or(listed(list.Filter(m.Pairs, used.joins)), "none of the pairs")
	return modules.Quiz{Moves: []string{right}, Questions: []modules.Question{{
		Rules: method(e),
		Form:  "submit COLOURS, one for each pair",
		Verbs: []string{"submit"},
		Read: func(typed string) (string, bool) {
			rest, _ := grammar.After(typed, "submit")
			leds := colourWords.Read(rest)
			return "submit " + strings.Join(leds, " "), len(leds) == pairCount
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: fmt.Sprintf("%s picks the %s of %s, and chart %s lists %s", place(m.Pairs, e).Reason(), found, e.Serial, used.name, joined),
	}}}
}
