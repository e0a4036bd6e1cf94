package offensive

import (
	"slices"
	"strings"
)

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
