package forgottenciphers

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const (
	mostPresses = 200

	unlockForm = "!1 unlock at DIGIT"
	moveForm   = unlockForm + "; submit WORD"
	// submitForm keeps the verb from the module's number, since "submit" alone hands in a spelled word.
	submitForm = "!1 followed by submit WORD"
)

var (
	buttonNames = map[string]string{
		"l": left, left: left, "u": up, up: up, "top": up, "r": right, right: right, "d": down, down: down, "bottom": down,
		inner: inner, outer: outer, screen: screen, "display": screen, "swap": screen,
	}

	errWord    = modules.Typo{Problem: "the word has six letters", Try: submitForm}
	errNoVerb  = modules.Typo{Problem: `a word goes after "submit"`, Try: submitForm}
	errTooLong = modules.Typo{Problem: "a move has at most 200 presses", Try: submitForm}
	errLocked  = modules.Refusal(`submission is locked until "unlock at DIGIT", with the digit from the unlock step`)
)

// plan is a move being parsed, with the panel as its presses would leave it.
type plan struct {
	// words are those still to be read.
	words []string
	// verb is true once "press" has been read.
	verb    bool
	panel   panel
	presses []modules.Press
	// clock is the timer in seconds, now or at the last time on the clock that the move waits for.
	clock    int
	countsUp bool
	// refusal is returned only after the whole move is read, because a refused move can be queued.
	refusal error
	// pressErr is the first press that was not allowed. Later presses are ignored.
	pressErr error
}

func (m *module) Plan(b *modules.Bomb, move string) ([]modules.Press, error) {
	p := plan{panel: m.Panel, clock: int(b.Clock / time.Second), countsUp: b.CountsUp}
	for part := range strings.SplitSeq(move, ";") {
		words := splitMove(part)
		if len(words) > 0 && pageNumber(words[0]) > 0 {
			// The 3 of "u; 3" is a page, and that of "u 3" a time.
			p.words = append(p.words, "press")
		}
		p.words = append(p.words, words...)
	}
	for first := true; first || len(p.words) > 0; first = false {
		err := p.readStep()
		if err != nil || p.pressErr != nil {
			return nil, cmp.Or(err, p.pressErr)
		}
	}
	if p.refusal != nil {
		return nil, p.refusal
	}
	return p.presses, nil
}

// splitMove leaves a dot inside a word, so that "at 12.34" is not taken for two times.
func splitMove(move string) []string {
	var words []string
	for word := range strings.FieldsFuncSeq(strings.ReplaceAll(move, "right screen", screen), func(r rune) bool { return strings.ContainsRune(" ;,", r) }) {
		word = strings.Trim(word, `.!"'“”`)
		if word != "" {
			words = append(words, word)
		}
	}
	return words
}

// peek is the next word, or empty at the end of the move.
func (p *plan) peek() string {
	if len(p.words) == 0 {
		return ""
	}
	return p.words[0]
}

// accept reads the next word if it is one of these.
func (p *plan) accept(words ...string) bool {
	found := slices.Contains(words, p.peek())
	if found {
		p.words = p.words[1:]
	}
	return found
}

func (p *plan) readStep() error {
	p.accept("then", "and")
	pressed := p.accept("press")
	p.verb = pressed || p.verb
	switch {
	case pressed && strings.IndexAny(p.peek(), digits) == 0:
		return p.readPages()
	case p.accept("unlock"):
		return p.readUnlock()
	case p.accept("type", "spell"):
		return p.readWord()
	case p.accept("submit"):
		return p.readSubmit()
	}
	// "lur" needs the verb, because "lul" and "dull" are ordinary chat.
	if p.verb && p.peek() != "" && strings.Trim(p.peek(), "lurd") == "" {
		p.words = slices.Concat(strings.Split(p.peek(), ""), p.words[1:])
	}
	button, ok := buttonNames[p.peek()]
	if !ok && isWord(p.peek()) {
		return errNoVerb
	} else if !ok {
		return modules.Typo{}
	}
	p.words = p.words[1:]
	if button == inner || button == outer {
		p.accept("center", "centre")
	}
	if !p.accept("at", "on") && !isTime(p.peek()) {
		p.press(button, nil)
		return nil
	}
	wait, err := p.readWait(button)
	if err == nil && !p.unlocksAgain(button) {
		p.press(button, wait)
	}
	return err
}

// readPages reads the numbers that the picture has on the direction buttons. In submission it
// has none, and the press would unlock or spell.
func (p *plan) readPages() error {
	for ; isTime(p.peek()); p.words = p.words[1:] {
		switch n := pageNumber(p.peek()); {
		case n == 0:
			return errPage
		case p.panel.Submitting:
			p.refusal = errHidden
		default:
			p.press(directions[n-1], nil)
		}
	}
	return nil
}

// pageNumber is 1 to 4, or 0 for any other word.
func pageNumber(word string) int {
	if len(word) != 1 {
		return 0
	}
	return strings.Index(digits[1:1+pageCount], word) + 1
}

// unlocksAgain reports whether a timed press is meant to unlock a module that is already
// unlocked. The manual does not say that it stays unlocked, and the press would submit an
// empty word or shift every later letter.
func (p *plan) unlocksAgain(button string) bool {
	justEntered := len(p.presses) > 0 && p.presses[len(p.presses)-1].Button == outer
	return p.panel.Submitting && p.panel.Unlocked && p.panel.Entry == "" &&
		(button == inner || justEntered && slices.Contains(directions, button))
}

func (p *plan) readUnlock() error {
	p.accept("at", "on")
	wait, err := p.readWait("unlock")
	if err == nil && !p.panel.Unlocked {
		p.enterSubmission()
		p.press(inner, wait)
	}
	return err
}

// readSubmit also takes a lone "submit", for a word that is already spelled.
func (p *plan) readSubmit() (err error) {
	if len(p.words) > 0 || len(p.panel.Entry) < wordLength {
		err = p.readWord()
	}
	p.press(inner, nil)
	return err
}

// readWord clears the entry and spells a word, given whole or letter by letter.
func (p *plan) readWord() error {
	word, count := p.peek(), 1
	if len(word) == 1 && len(p.words) >= wordLength {
		word, count = strings.Join(p.words[:wordLength], ""), wordLength
	}
	if !isWord(word) {
		return errWord
	}
	p.words = p.words[count:]
	if !p.panel.Unlocked {
		p.refusal, p.panel.Unlocked = errLocked, true
	}
	p.presses = slices.Grow(p.presses, 3*wordLength+2)
	p.enterSubmission()
	for p.pressErr == nil && (p.panel.Entry != "" || p.panel.Inputs != "") {
		p.press(down, nil)
	}
	for _, letter := range strings.ToUpper(word) {
		for _, button := range buttonsFor(letter) {
			p.press(button, nil)
		}
	}
	return nil
}

func isWord(typed string) bool {
	return len(typed) == wordLength && !strings.ContainsFunc(typed, func(r rune) bool { return r < 'a' || r > 'z' })
}

func (p *plan) enterSubmission() {
	if !p.panel.Submitting {
		p.press(outer, nil)
	}
}

func (p *plan) press(button string, wait *modules.Wait) {
	switch {
	case p.pressErr != nil:
	case len(p.presses) == mostPresses:
		p.pressErr = errTooLong
	default:
		maySolve := p.panel.submits(button) && len(p.panel.Entry) == wordLength
		if maySolve {
			p.announceSubmit()
		}
		p.presses = append(p.presses, modules.Press{Button: button, Wait: wait, NeverSolves: !maySolve})
		p.pressErr = p.panel.checkedPress(button)
	}
}

// announceSubmit makes each press that waits confirm the word that follows it.
func (p *plan) announceSubmit() {
	for _, press := range p.presses {
		if press.Wait != nil && !strings.Contains(press.Wait.Label, ", then submit") {
			press.Wait.Label += ", then submit" + wording.Optional(!modules.Offensive(p.panel.Entry), " "+p.panel.Entry)
		}
	}
}
