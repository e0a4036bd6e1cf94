package countdown

import (
	"regexp"
	"strings"

	"defusebot/modules/internal/grammar"
)

// Move reads a verb that may be followed by one number of any size, as in "hold for 7.5 seconds".
type Move struct{ words grammar.Lexicon }

// NewMove takes the spellings of the verb, and the words to pass over.
func NewMove(verbs []string, skipped ...string) Move {
	words := grammar.Digits(skipped...)
	for _, verb := range verbs {
		words[verb] = "verb"
	}
	return Move{words}
}

var number = regexp.MustCompile(`\d*\.?\d+`)

// Read returns the number as it was typed, which is empty after a bare verb.
func (m Move) Read(move string) (amount string, ok bool) {
	// A Lexicon reads digits one at a time, so a 0 stands in for each whole number.
	shape := strings.Join(m.words.Read(number.ReplaceAllString(move, " 0 ")), " ")
	return number.FindString(move), shape == "verb" || shape == "verb 0"
}
