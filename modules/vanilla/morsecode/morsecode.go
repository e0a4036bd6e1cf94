// Package morsecode is the module Morse Code: read a flashed word and transmit
// on its frequency.
package morsecode

import (
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Morse Code.
var Kind = &modules.Kind{
	ID:        "morse-code",
	Aliases:   []string{"morse"},
	Name:      "Morse Code",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "Each [ ] is one letter of the word, from its start. !1 tx 3.545 or !1 tx 545 (transmit, submit) " +
		"transmits on that frequency. One that is not in the manual's table costs nothing.",
	Example: "tx 3.545",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 4

type module struct {
	Word string `json:"word"`
	Dial string `json:"dial"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Word: draw.One(t.Rand, stations).word, Dial: stations[0].frequency}
}

func (m *module) View(b *modules.Bomb) modules.View {
	return modules.View{Face: face{encode(m.Word), m.Dial, b.Solved}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	rest, _ := grammar.After(move, "transmit", "trans", "xmit", "tx", "submit", "send")
	rest, _ = grammar.After(rest, "on", "at")
	frequency := readFrequency(rest)
	if stationAt(frequency) < 0 {
		return nil, modules.Typo{Problem: "it takes the word's frequency, which is one of the 16 in the manual"}
	}
	return grammar.Presses(frequency), nil
}

// readFrequency respells 545, .545, 3545 and 3,545 MHz as 3.545, and 3.6 as 3.600.
func readFrequency(text string) string {
	text = strings.TrimSpace(strings.TrimSuffix(strings.TrimRight(text, ".!"), "mhz"))
	decimals, _ := grammar.After(text, "3")
	decimals, hasPoint := grammar.After(decimals, ".", ",")
	for hasPoint && len(decimals) < 3 {
		decimals += "0"
	}
	return "3." + decimals
}

func (m *module) Press(t *modules.Turn, button string) {
	m.Dial = button
	if right := stations[stationOf(m.Word)].frequency; button != right {
		t.Strike(modules.Mistake{
			Entered:  button + " (" + stations[stationAt(button)].word + ")",
			Expected: right + " (" + m.Word + ")",
		})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Word) }
