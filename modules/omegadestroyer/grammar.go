package omegadestroyer

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
)

// role is what a word does in a move.
type role int

const (
	filler role = iota
	number
	display
	timing
	holdVerb
	// unit is a word that belongs only in a hold.
	unit
)

type word struct {
	text   string
	role   role
	button string
}

// vocabulary is searched in order, so a word comes before any that it starts with.
var vocabulary = []word{
	{"press", filler, ""}, {"submit", display, topRight}, {"at", timing, ""},
	{"tl", display, topLeft}, {"mute", display, topLeft}, {"unmute", display, topLeft}, {"ez", display, topLeft},
	{"pains", display, topLeft}, {"pain", display, topLeft},
	{"tr", display, topRight}, {"destroy", display, topRight}, {"destructinate", display, topRight},
	{"bl", display, bottomLeft}, {"split", display, bottomLeft}, {"unsplit", display, bottomLeft},
	{"br", display, bottomRight}, {"clear", display, bottomRight},
	{"tap", filler, ""}, {"type", filler, ""}, {"input", filler, ""}, {"enter", filler, ""}, {"then", filler, ""}, {"and", filler, ""},
	{"hold", holdVerb, ""}, {"for", unit, ""}, {"seconds", unit, ""}, {"second", unit, ""},
	{"secs", unit, ""}, {"sec", unit, ""}, {"s", unit, ""},
	{"on", timing, ""}, {"@", timing, ""}, {"t", timing, ""},
}

const separators = " ,;.:=-"

// splitWords needs no spaces between words, and leaves out the fillers.
func splitWords(move string) (words []word, ok bool) {
	words = make([]word, 0, 8)
	for {
		move = strings.TrimLeft(move, separators)
		if move == "" {
			return words, len(words) > 0
		}
		w, ok := firstWord(move)
		if !ok {
			return nil, false
		}
		if w.role != filler {
			words = append(words, w)
		}
		move = move[len(w.text):]
	}
}

func firstWord(move string) (word, bool) {
	if rest := strings.TrimLeft(move, plainRow); len(rest) < len(move) {
		return word{text: move[:len(move)-len(rest)], role: number}, true
	}
	for _, w := range vocabulary {
		if strings.HasPrefix(move, w.text) {
			return w, true
		}
	}
	return word{}, false
}

const (
	// submitForm has its placeholder first, because a bare submit strikes.
	submitForm = "!1 PASSWORD submit at T"
	holdForm   = "!1 hold tl for SECONDS then press br"

	shortestHold = 3
	mwythHold    = 11
)

// action is a tap on a display, or a row of digits. Its last press waits until t is at, unless
// at is 0.
type action struct {
	word
	at int
}

// appendPresses clears earlier input before a whole password.
func (a action) appendPresses(presses []modules.Press) []modules.Press {
	if a.role == display {
		return append(presses, tap(a.button))
	}
	if len(a.text) == passwordLength {
		presses = append(presses, tap(bottomRight))
	}
	for i := range len(a.text) {
		presses = append(presses, tap(a.text[i:i+1]))
	}
	return presses
}

// digitsInAfter is the length of the input once the action is done.
func (a action) digitsInAfter(before int) int {
	switch {
	case a.button == bottomRight:
		return 0
	case a.role == display:
		return before
	case len(a.text) == passwordLength:
		return passwordLength
	}
	return before + len(a.text)
}

func submitTypo(problem string) error { return modules.Typo{Problem: problem, Try: submitForm} }

// readT reads a t that stands alone, as in "t=1,200". It is 0 for anything else.
func readT(text string) int { return grammar.Value(strings.Trim(lesson.Plain(text), "t=.")) }

// cutEZ removes the "then ez" that may follow a submit.
func cutEZ(words []word) (rest []word, armed bool) {
	last := len(words) - 1
	if words[last].namesEZ() && slices.ContainsFunc(words, func(w word) bool { return w.button == topRight }) {
		return words[:last], true
	}
	return words, false
}

func (w word) namesEZ() bool { return w.text == "ez" || w.text == "tl" }

func parseActions(words []word) ([]action, error) {
	actions := make([]action, 0, len(words))
	for i := 0; i < len(words); i++ {
		w, last := words[i], len(actions)-1
		untimed := last >= 0 && actions[last].at == 0
		switch {
		case w.role == number && untimed && actions[last].role == number:
			actions[last].text += w.text
		case w.role == number || w.role == display:
			actions = append(actions, action{word: w})
		case w.role != timing:
			return nil, submitTypo("")
		case i+1 < len(words) && words[i+1].role == timing: // as in "at t=366"
		case !untimed || i+1 == len(words) || words[i+1].role != number:
			return nil, submitTypo(`"at" goes between a press and a t`)
		default:
			i++
			t := grammar.Value(words[i].text)
			if t == 1 && i+1 < len(words) && len(words[i+1].text) == 3 { // as in "at 1,200"
				i++
				t = readT("1" + words[i].text)
			}
			if !canWaitFor(t) {
				return nil, submitTypo("a press can wait for a t from 211 to 1899")
			}
			actions[last].at = t
		}
	}
	putPasswordFirst(actions)
	return actions, checkActions(actions)
}

// putPasswordFirst reorders "submit 12345678 at 366", which would strike if pressed as typed.
func putPasswordFirst(actions []action) {
	if len(actions) != 2 {
		return
	}
	submit, password := actions[0], actions[1]
	if submit.button == topRight && password.role == number && len(password.text) == passwordLength &&
		min(submit.at, password.at) == 0 {
		actions[0] = action{word: password.word}
		actions[1] = action{word: submit.word, at: max(submit.at, password.at)}
	}
}

func checkActions(actions []action) error {
	latest, submitted := 0, false
	for _, a := range actions {
		switch {
		case a.role == number && len(a.text) > passwordLength:
			return submitTypo("the password has only 8 digits")
		case submitted && (a.role == number || a.at != 0): // as in "12345678 submit 366"
			return submitTypo(`digits go before submit, and its t after "at"`)
		case submitted && a.button != topRight: // it would never be pressed
			return submitTypo(`only "then ez" can follow a submit`)
		case a.at != 0 && a.at < latest:
			return submitTypo("a press cannot wait for an earlier t than the one before it")
		}
		latest, submitted = max(latest, a.at), submitted || a.button == topRight
	}
	// Only its last digit would wait, and the t that it was worked out for would pass.
	if last := actions[len(actions)-1]; last.role == number && len(last.text) == passwordLength && last.at != 0 {
		return submitTypo(`a password needs "submit" before its "at"`)
	}
	return nil
}

// parseHold requires the BR, so that half a command cannot reset a puzzle.
func parseHold(words []word) (seconds int, err error) {
	words = slices.DeleteFunc(words, func(w word) bool { return w.role == unit })
	if len(words) != 4 || words[1].button != topLeft || words[2].role != number || words[3].button != bottomRight {
		return 0, modules.Typo{Problem: "a hold names tl, its seconds and br, and it resets the module", Try: holdForm}
	}
	seconds = grammar.Value(words[2].text)
	if seconds < shortestHold || seconds > mwythHold {
		return 0, modules.Typo{Problem: "a hold is 3 to 10 seconds for a full reset, or 11 for MWYTH", Try: holdForm}
	}
	return seconds, nil
}
