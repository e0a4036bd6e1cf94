package password

import (
	"strings"

	"defusebot/modules/internal/list"
)

const (
	columnCount      = 5
	lettersPerColumn = 6
	alphabet         = "abcdefghijklmnopqrstuvwxyz"
)

var words = strings.Fields(`
	about after again below could every first found great house
	large learn never other place plant point right small sound
	spell still study their there these thing think three water
	where which world would write`)

// spells reports whether a word starts with a letter of each of these columns.
func spells(columns []string, word string) bool {
	for i, column := range columns {
		if strings.IndexByte(column, word[i]) < 0 {
			return false
		}
	}
	return true
}

// candidates are the manual's words that fit these columns, which may be fewer than five.
func candidates(columns []string) []string {
	return list.Filter(words, func(word string) bool { return spells(columns, word) })
}

func isLetters(text string, count int) bool {
	return len(text) == count && strings.Trim(text, alphabet) == ""
}
