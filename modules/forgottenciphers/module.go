package forgottenciphers

import (
	"cmp"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

type module struct {
	Word string `json:"word"`
	// Pages are stored with the strike counter at 0.
	Pages [pageCount]page `json:"pages"`
	Panel panel           `json:"panel"`
}

func (m *module) Press(t *modules.Turn, button string) {
	unlocks, submits, entry := m.Panel.unlocks(button), m.Panel.submits(button), m.Panel.Entry
	m.Panel.press(button)
	switch {
	case unlocks:
		if pressed, wanted := t.ClockSeconds()%10, m.unlockDigit(&t.Bomb); pressed != wanted {
			t.Strike(modules.Mistake{Entered: unlockMove(pressed), Expected: unlockMove(wanted)})
		}
	case submits && entry == m.Word:
		t.Solve(points)
	case submits:
		t.Strike(modules.Mistake{Entered: cmp.Or(entry, "nothing"), Expected: m.Word})
	}
}

func unlockMove(digit int) string { return "unlock at " + strconv.Itoa(digit) }

func (m *module) unlockDigit(b *modules.Bomb) int {
	// The module generated this screen, so it always parses.
	c, _ := readIDScreen(m.Pages[0].Right)
	return unlockDigit(unlockTerms(c, b.Edgework, fairModules(namesOn(b))))
}

func namesOn(b *modules.Bomb) []string {
	return list.Map(b.Kinds, func(k *modules.Kind) string { return k.Name })
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	s, err := solve(m.Pages, b.Edgework, fairModules(namesOn(b)))
	if err != nil {
		return modules.Working{Answer: m.Word, Summary: "word " + m.Word + " | " + err.Error()}
	}
	return s.working()
}
