package omegadestroyer

import "strings"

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
		if move = strings.TrimLeft(move, separators); move == "" {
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
