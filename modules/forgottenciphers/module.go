// Package forgottenciphers is Unfair's Forgotten Ciphers: four pages that hide
// a six-letter word behind a Huffman tree, a colour cube and a Hill cipher.
package forgottenciphers

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	kindID = "forgotten-ciphers"
	points = 30
)

// Kind is Unfair's Forgotten Ciphers.
var Kind = &modules.Kind{
	ID:           kindID,
	Aliases:      []string{"ufc", "ciphers", "unfairs-forgotten-ciphers"},
	Name:         "Unfair's Forgotten Ciphers",
	ShortName:    "Ciphers",
	Pool:         modules.Mods,
	ShowsStrikes: true,
	Allowance:    30 * time.Minute,
	Points:       points,
	Help: modules.Help{
		"Read it with `!1 pages`, or `!1 page 2` for one; \";\" parts a screen's lines.",
		"`!1 unlock at DIGIT; submit WORD` waits for that last digit of the clock, then enters the word. Each half works alone; `type WORD` only spells it.",
		"Or use the buttons l u r d inner outer screen: `!1 press BUTTON; BUTTON at TIME`.",
		"In submission l u r are - 0 +, and d deletes.",
	},
	Example: moveForm,
	Method:  method,
	Manual:  manual,
	GameID:  "unfairsForgottenCiphers",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: explainGiven,
	Player:  player,
}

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
			t.Strike(modules.Mistake{
				Entered: unlockMove(pressed), Expected: unlockMove(wanted),
				Slip: m.slip(&t.Bomb, solution.unlockExercise, strconv.Itoa(pressed)),
			})
		}
	case submits && entry == m.Word:
		t.Solve(points)
	case submits:
		t.Strike(modules.Mistake{
			Entered: cmp.Or(entry, "nothing"), Expected: m.Word, Cause: whyNoWord(entry),
			Slip: m.slip(&t.Bomb, solution.wordExercise, entry),
		})
	}
}

// slip names the usual mistake that gives a wrong value in one exercise.
func (m *module) slip(b *modules.Bomb, exercise func(solution) modules.Exercise, value string) string {
	s, err := m.solve(b)
	if err != nil {
		return ""
	}
	return exercise(s).Slip(value)
}

// whyNoWord is empty for an entry that could be some puzzle's word.
func whyNoWord(entry string) string {
	return wording.Optional(len(entry) < wordLength || strings.Contains(entry, noLetter), "a word has 6 letters")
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

func (m *module) solve(b *modules.Bomb) (solution, error) {
	return solve(m.Pages, b.Edgework, fairModules(namesOn(b)))
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	s, err := m.solve(b)
	if err != nil {
		return modules.Working{Answer: m.Word, Summary: "word " + m.Word + " | " + err.Error()}
	}
	return s.working()
}
