package forgottenciphers

import (
	"slices"
	"strings"

	"defusebot/modules"
)

// The buttons' names, which waiting presses store.
const (
	left   = "left"
	up     = "up"
	right  = "right"
	down   = "down"
	inner  = "inner"
	outer  = "outer"
	screen = "screen"
)

// directions lead to pages 1 to 4. In submission the first three are levelSigns.
var directions = []string{left, up, right, down}

const (
	noLetter = "?"
	// enterable is what three inputs can spell.
	enterable = alphabet + noLetter
)

// panel is the state that the buttons change. It does not know the answer, so that Plan can
// try a move on a copy.
type panel struct {
	// Page counts from 0.
	Page       int  `json:"page,omitempty"`
	Swapped    bool `json:"swapped,omitempty"`
	Submitting bool `json:"submitting,omitempty"`
	Unlocked   bool `json:"unlocked,omitempty"`
	// Entry is the letters entered, and Inputs the signs of the next one.
	Entry  string `json:"entry,omitempty"`
	Inputs string `json:"inputs,omitempty"`
}

// unlocks reports whether pressing a button now is the timed, first press.
func (p *panel) unlocks(button string) bool {
	return p.Submitting && !p.Unlocked && button != outer && button != screen
}

// submits reports whether pressing a button now submits the entry.
func (p *panel) submits(button string) bool { return p.Submitting && p.Unlocked && button == inner }

func (p *panel) press(button string) {
	switch {
	case button == outer && !p.Submitting:
		p.Submitting = true
	case button == outer || p.submits(button):
		*p = panel{Unlocked: p.Unlocked, Swapped: p.Swapped}
	case p.unlocks(button):
		p.Unlocked = true
	case button == screen:
		if !p.Submitting {
			p.Swapped = !p.Swapped
		}
	case button == inner:
		// Outside submission the real module shows colour names, which this one always shows.
	case !p.Submitting:
		p.Page = slices.Index(directions, button)
	case button == down:
		p.erase()
	case len(p.Entry) < wordLength:
		p.Inputs += string(levelSigns[slices.Index(directions, button)])
		if letters := reachable(p.Inputs); len(letters) == 1 {
			p.Entry, p.Inputs = p.Entry+letters, ""
		}
	}
}

func (p *panel) erase() {
	if p.Inputs == "" && p.Entry != "" {
		p.Entry = p.Entry[:len(p.Entry)-1]
	}
	p.Inputs = ""
}

// reachable is the section of the alphabet that some inputs lead to.
func reachable(inputs string) string {
	letters := enterable
	for _, sign := range inputs {
		third := len(letters) / len(levelSigns)
		letters = letters[strings.IndexRune(levelSigns, sign)*third:][:third]
	}
	return letters
}

// buttonsFor returns the three buttons that enter a letter.
func buttonsFor(letter rune) [3]string {
	n := letter - 'A'
	return [3]string{directions[n/9], directions[n/3%3], directions[n%3]}
}

// checkedPress is press for Plan. It refuses a letter that would make the bot show something
// offensive. The answer gets no exception, since the refusal would then tell a right guess from a
// wrong one. The word list has no word that is refused.
func (p *panel) checkedPress(button string) error {
	before := p.Entry
	p.press(button)
	switch {
	case len(p.Entry) <= len(before):
		return nil
	case strings.HasSuffix(before, noLetter):
		// Further letters could spell anything around the gap.
		return modules.Typo{Problem: "? is no letter, and must be deleted before the next one", Try: "!1 followed by press down"}
	case modules.OffensiveSpelling(p.Entry):
		return modules.Typo{Problem: "the bot does not show those letters, and no answer has them", Try: submitForm}
	}
	return nil
}
