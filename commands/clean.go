package commands

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// Opens reports whether a chat line starts as a command does. It allocates
// nothing, so that ordinary chat can be dropped before it is parsed.
func Opens(text []byte) bool {
	for len(text) > 0 {
		r, size := utf8.DecodeRune(text)
		r = plain(r)
		if r != ' ' && r != dropped {
			return r == '!'
		}
		text = text[size:]
	}
	return false
}

// dropped is what strings.Map takes to mean no character.
const dropped = -1

// clean is a line as its author meant it, without what phones and chat clients
// add or swap.
func clean(line string) string {
	line = strings.TrimSpace(strings.Map(plain, line))
	if strings.Contains(line, "  ") {
		return strings.Join(strings.Fields(line), " ")
	}
	return line
}

// marks are the punctuation that can close a word or a line.
const marks = ".,!?;:…"

// unpunctuated is without closing punctuation, which phones add and which gets a repeat
// past Twitch.
func unpunctuated(text string) string { return strings.TrimRight(text, marks+" ") }

// firstWord is in lower case, and without the punctuation that follows it.
func firstWord(text string) (word, rest string) {
	word, rest, _ = strings.Cut(text, " ")
	return strings.ToLower(unpunctuated(word)), strings.TrimLeft(rest, ", ")
}

// words splits a command's name and arguments, between which commas mean nothing.
func words(text string) []string {
	var list []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		word = unpunctuated(word)
		if word != "" {
			list = append(list, word)
		}
	}
	return list
}

func plain(r rune) rune {
	const blankBraille = '\u2800'
	switch {
	case ' ' <= r && r <= '~':
		return r
	case unicode.IsSpace(r):
		return ' '
	case r == blankBraille, unicode.In(r, unicode.Cc, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
		return dropped
	case strings.ContainsRune("‘’ʼ´", r):
		return '\''
	case r == '、', r == '､':
		return ','
	case r == '。', r == '｡':
		return '.'
	case strings.ContainsRune("–−", r):
		return '-'
	}
	if properties := width.LookupRune(r); properties.Kind() == width.EastAsianFullwidth && properties.Narrow() != 0 {
		return properties.Narrow()
	}
	return r
}

// Clean is the text of a form's field as the parser would have it in a Command.
func Clean(typed string) string { return strings.Join(words(strings.ToLower(clean(typed))), " ") }
