// Package offensive finds words that must stay out of a streamer's chat.
package offensive

import (
	"embed"
	"slices"
	"strings"
	"unicode"

	goaway "github.com/TwiN/go-away"
)

//go:embed lists/*.txt
var wordLists embed.FS

var (
	deniedAnywhere = wordList("anywhere", "")
	deniedWords    = wordList("words", "")

	// Our lists are go-away's false negatives, which match even inside an allowed word.
	dealtDetector = goaway.NewProfanityDetector().WithCustomDictionary(
		goaway.DefaultProfanities, goaway.DefaultFalsePositives,
		slices.Concat(deniedAnywhere, deniedWords, wordList("dealt", "")))

	// go-away reads 7 as L, and the others not at all.
	moreLeet = strings.NewReplacer("6", "g", "7", "t", "8", "b", "9", "g")
)

// Dealt checks a string that the bot generates. A denied word anywhere in it counts, because
// cipher text has no word breaks and a false alarm costs only another draw.
func Dealt(dealt string) bool {
	if !strings.ContainsFunc(dealt, unicode.IsLetter) {
		return false
	}
	readings := []string{dealt, moreLeet.Replace(dealt), squeeze(dealt)}
	return slices.ContainsFunc(slices.Compact(readings), dealtDetector.IsProfane)
}

// wordList reads an embedded list, and replaces the hyphens in its phrases with space.
func wordList(name, space string) []string {
	text, err := wordLists.ReadFile("lists/" + name + ".txt")
	if err != nil {
		panic(err)
	}
	var entries []string
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, "#")
		for entry := range strings.FieldsSeq(line) {
			entries = append(entries, strings.ReplaceAll(entry, "-", space))
		}
	}
	return entries
}

// squeeze undoes the stretching of a word by dropping repeated letters.
func squeeze(word string) string { return string(slices.Compact([]rune(word))) }

// substitutions undo the ways to write a word with other letters that look or sound
// alike. They are tried one at a time, since a letter can stand for several.
var substitutions = []*strings.Replacer{
	strings.NewReplacer("ph", "f", "q", "g", "y", "i", "vv", "w", "v", "u", "z", "s"),
	strings.NewReplacer("ph", "f", "ck", "ck", "kk", "ck", "cc", "ck", "k", "c", "q", "c", "y", "i", "v", "u", "z", "s"),
	strings.NewReplacer("l", "i", "q", "g", "v", "u", "x", "ck", "ee", "i"),
}

// Spelling is Dealt for letters that may be disguised. A "?" counts as any letter.
func Spelling(letters string) bool {
	letters = strings.ToLower(letters)
	readings := []string{letters}
	for _, substitution := range substitutions {
		readings = append(readings, substitution.Replace(letters))
	}
	for letter := 'a'; letter <= 'z' && strings.Contains(letters, "?"); letter++ {
		readings = append(readings, strings.ReplaceAll(letters, "?", string(letter)))
	}
	return slices.ContainsFunc(slices.Compact(readings), Dealt)
}
