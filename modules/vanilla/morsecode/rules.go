package morsecode

import (
	"slices"
	"strings"

	"defusebot/modules/internal/list"
)

// station is one row of the manual's table.
type station struct{ word, frequency string }

// stations are in the order of the dial.
var stations = []station{
	{"shell", "3.505"}, {"halls", "3.515"}, {"slick", "3.522"}, {"trick", "3.532"},
	{"boxes", "3.535"}, {"leaks", "3.542"}, {"strobe", "3.545"}, {"bistro", "3.552"},
	{"flick", "3.555"}, {"bombs", "3.565"}, {"break", "3.572"}, {"brick", "3.575"},
	{"steak", "3.582"}, {"sting", "3.592"}, {"vector", "3.595"}, {"beats", "3.600"},
}

// alphabet runs from a to z.
var alphabet = strings.Fields(".- -... -.-. -.. . ..-. --. .... .. .--- -.- .-.. -- -. --- .--. --.- .-. ... - ..- ...- .-- -..- -.-- --..")

func encode(word string) []string {
	return list.Map([]byte(word), func(letter byte) string { return alphabet[letter-'a'] })
}

// decode returns a question mark for a code that is no letter.
func decode(signal []string) string {
	return string(list.Map(signal, func(code string) byte { return "?abcdefghijklmnopqrstuvwxyz"[slices.Index(alphabet, code)+1] }))
}

// stationOf and stationAt return an index into stations, or -1.
func stationOf(word string) int {
	return slices.IndexFunc(stations, func(s station) bool { return s.word == word })
}

func stationAt(frequency string) int {
	return slices.IndexFunc(stations, func(s station) bool { return s.frequency == frequency })
}
