package complicatedwires

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	count, move := len(m.Wires), "cut "+grammar.Numbers(wiresToCut(m.Wires, b.Edgework), " ")
	return modules.Quiz{Moves: []string{move}, Questions: []modules.Question{{
		Rules: modules.Rules{Paragraphs: method(m.Wires, b.Edgework)},
		Form:  "cut NUMBERS, with every wire to cut",
		// "c" is left out, since "c4" could be ordinary chat.
		Verbs: []string{"cut"},
		Read: func(typed string) (string, bool) {
			presses, err := row.Read("cut "+typed, count)
			numbers := list.Map(presses, func(p modules.Press) string { return p.Button })
			slices.Sort(numbers)
			return "cut " + strings.Join(slices.Compact(numbers), " "), err == nil
		},
		Right:  func(answer string) bool { return answer == move },
		Answer: move,
		Reason: reason(m.Wires, b.Edgework),
	}}}
}

// reason names the wires that share an instruction together, to stay short.
func reason(wires []wire, e modules.Edgework) string {
	numbers := map[byte]string{}
	for i, w := range wires {
		numbers[w.letter()] += " " + grammar.Number(i)
	}
	clauses := list.Map(wires, func(w wire) string {
		return wording.Optional(w.instruction().fact == nil, "always ") + w.verdict(e) + numbers[w.letter()]
	})
	return strings.Join(list.Unique(clauses), "; ")
}
