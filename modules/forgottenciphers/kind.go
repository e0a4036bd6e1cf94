// Package forgottenciphers is Unfair's Forgotten Ciphers: four pages that hide
// a six-letter word behind a Huffman tree, a colour cube and a Hill cipher.
package forgottenciphers

import (
	"time"

	"defusebot/modules"
)

const (
	kindID = "forgotten-ciphers"
	points = 30
)

// Kind is Unfair's Forgotten Ciphers.
var Kind = &modules.Kind{
	ID:        kindID,
	Aliases:   []string{"ufc", "ciphers", "unfairs-forgotten-ciphers"},
	Name:      "Unfair's Forgotten Ciphers",
	Pool:      modules.Mods,
	Allowance: 30 * time.Minute,
	Help: `Read it with !1 view all, or !1 view 2 for one page; ";" parts a screen's lines. ` +
		"!1 unlock at 7 waits for that last digit of the clock, then !1 submit BROKEN enters the word " +
		"(!1 type BROKEN only spells it). Or use the buttons l u r d inner outer screen: " +
		"!1 press outer; inner at 07 17; l u r. In submission l u r are - 0 +, and d deletes. " +
		"A wrong word or unlock time strikes.",
	Example: "view all",
	Looks:   []string{"inspect", "page", "pages"},
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: explainGiven,
	Player:  player,
}
