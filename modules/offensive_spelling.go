package modules

import (
	"slices"
	"strings"
)

// standIns undo the ways to write a word with other letters that look or sound
// alike. They are tried one at a time, since a letter can stand for several.
var standIns = []*strings.Replacer{
	strings.NewReplacer("ph", "f", "q", "g", "y", "i", "vv", "w", "v", "u", "z", "s"),
	strings.NewReplacer("ph", "f", "ck", "ck", "kk", "ck", "cc", "ck", "k", "c", "q", "c", "y", "i", "v", "u", "z", "s"),
	strings.NewReplacer("l", "i", "q", "g", "v", "u", "x", "ck", "ee", "i"),
}

// OffensiveSpelling is Offensive for letters that a viewer chose, and may have
// disguised on purpose. A "?" counts as whichever letter is worst.
func OffensiveSpelling(letters string) bool {
	letters = strings.ToLower(letters)
	readings := []string{letters}
	for _, standIn := range standIns {
		readings = append(readings, standIn.Replace(letters))
	}
	for letter := 'a'; letter <= 'z' && strings.Contains(letters, "?"); letter++ {
		readings = append(readings, strings.ReplaceAll(letters, "?", string(letter)))
	}
	return slices.ContainsFunc(slices.Compact(readings), Offensive)
}
