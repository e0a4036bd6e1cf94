package memory

import (
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

// words also has the manual's own, as in "press the button in the second position".
var words = grammar.Digits("press", "the", "button", "in", ":").With(grammar.Ordinals).With(grammar.Lexicon{
	"position": string(position), "pos": string(position), "p": string(position),
	"label": string(label), "labeled": string(label), "labelled": string(label), "lab": string(label), "l": string(label),
})

// readButton finds the index of the button that a move names.
func readButton(move string, labels []int) (int, error) {
	unclear := modules.Typo{Problem: "it takes either position or label, and one number from 1 to 4"}
	typed := words.Read(move)
	if len(typed) != 2 {
		return 0, unclear
	}
	kind, index := reference(typed[0]), grammar.Index(typed[1])
	// "Second label" could be either, so only a position may follow its number.
	if reference(typed[1]) == position {
		kind, index = position, grammar.Index(typed[0])
	}
	switch {
	case index < 0 || index >= buttonCount:
		return 0, unclear
	case kind == position:
		return index, nil
	case kind == label:
		return slices.Index(labels, index+1), nil
	}
	return 0, unclear
}
