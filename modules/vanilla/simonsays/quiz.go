package simonsays

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

func (m *module) Quiz(b *modules.Bomb) modules.Quiz {
	flashes, vowel := m.showing(), b.Edgework.SerialVowel()
	right := pressing(padsFor(flashes, vowel, b.Strikes)...)
	q := modules.Question{
		Rules: m.face(b).rules(b.Edgework),
		Form:  "press COLOURS (" + wording.Count(len(flashes), "pad", "pads") + ")",
		Verbs: verbs,
		Read: func(typed string) (string, bool) {
			read := readPads(typed)
			return pressing(read...), len(read) == len(flashes)
		},
		Right:  func(answer string) bool { return answer == right },
		Answer: right,
		Reason: fmt.Sprintf("With %s and %s in the serial: %s.", strikesText(b.Strikes), vowelText(vowel), pairs(vowel, b.Strikes)),
	}
	if len(flashes) == 1 {
		q.Choices = list.Map(colours, func(pad string) string { return pressing(pad) })
	}
	return modules.Quiz{Questions: []modules.Question{q}, Moves: []string{right}}
}

func pressing(pads ...string) string { return "press " + strings.Join(pads, " ") }
