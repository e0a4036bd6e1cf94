package commands

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// MayAnswer reports whether a line could answer a party's question without its module's number: it is
// only digits, or starts with one of the verbs. It allocates nothing, since it sees all of chat.
func MayAnswer(text []byte, verbs []string) bool {
	var buffer [32]byte
	word, digits := buffer[:0], false
	for len(text) > 0 && len(word) <= len(buffer)-utf8.UTFMax {
		r, size := utf8.DecodeRune(text)
		r, text = plain(r), text[size:]
		switch {
		case r == dropped:
		case unicode.IsLetter(r) || r == '_':
			if digits {
				return false
			}
			word = utf8.AppendRune(word, unicode.ToLower(r))
		case len(word) > 0:
			text = nil
		case '0' <= r && r <= '9':
			digits = true
		case !isFlourish(r):
			return false
		}
	}
	return digits || slices.ContainsFunc(verbs, func(verb string) bool { return verb == string(word) })
}

// BareAnswer is such a line in the form of a move's Text.
func BareAnswer(line string) string {
	return strings.TrimRightFunc(strings.TrimLeft(strings.ToLower(clean(line)), "! "), isFlourish)
}

// isFlourish reports whether a character adds nothing to an answer: a space, punctuation or an emoji.
func isFlourish(r rune) bool {
	const firstEmoji, lastEmoji = '\U0001F300', '\U0001FAFF'
	return r == ' ' || strings.ContainsRune(marks, r) || firstEmoji <= r && r <= lastEmoji
}
