// Package password is the module Password: find the one listed word that five
// columns of letters can spell.
package password

import (
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Password.
var Kind = &modules.Kind{
	ID:        "password",
	Aliases:   []string{"passwords"},
	Name:      "Password",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "Take one letter from each column to spell a word from the manual's list, and type it: !1 about or !1 submit about. " +
		"A word that the columns cannot spell costs nothing; any other wrong one strikes.",
	Example: "submit about",
	// The Twitch Plays mod has these to show the letters. Here they repeat the display.
	Looks:   []string{"cycle", "toggle"},
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 3

type module struct {
	Columns []string `json:"columns"`
	// Set is the word last submitted.
	Set string `json:"set,omitempty"`
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{slices.Clone(m.Columns), m.Set}}
}

func (m *module) Look(*modules.Bomb, string) (modules.Answer, error) { return modules.Answer{}, nil }

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	rest, _ := grammar.After(move, "submit", "password", "enter ", "type ", "press ")
	word := strings.ReplaceAll(strings.Trim(rest, `.!'"“”`), " ", "")
	switch {
	case !isLetters(word, columnCount):
		return nil, modules.Typo{Problem: "it takes a word of five letters"}
	case !spells(m.Columns, word):
		return nil, modules.Typo{Problem: "its columns cannot spell that word", Try: "view"}
		// The picture and explain would show the word.
	case !slices.Contains(words, word) && modules.Offensive(word):
		return nil, modules.Typo{Problem: "that is none of the manual's words", Try: "manual"}
	}
	return grammar.Presses(word), nil
}

func (m *module) Press(t *modules.Turn, button string) {
	m.Set = button
	if right := candidates(m.Columns)[0]; button != right {
		t.Strike(modules.Mistake{Entered: button, Expected: right})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Columns) }
