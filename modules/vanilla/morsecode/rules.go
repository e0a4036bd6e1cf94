package morsecode

import (
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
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

type puzzle struct {
	// Signal is one loop from any letter on, with a slash for the long pause.
	Signal string `json:"signal"`
	// Dial does not affect the answer.
	Dial string `json:"dial"`
}

// plainMarks takes a signal pasted from chat, or from an editor that joins dots and dashes.
var plainMarks = strings.NewReplacer("[", " ", "]", " ", "…", "...", "·", ".", "•", ".", "−", "-")

func explain(c *given.Checker, p puzzle) modules.Working {
	end, start, _ := strings.Cut(plainMarks.Replace(p.Signal), "/")
	word := decode(strings.Fields(start + " " + end))
	c.Require(word != "" && !strings.Contains(word, "?"),
		"signal needs Morse letters of . and - with spaces between them, and at most one / for the long pause")
	c.Require(stationOf(word) >= 0, "signal reads %.20q, which is none of the manual's words", word)
	return c.Solve(func() modules.Working { return working(word) })
}

func working(word string) modules.Working {
	letters := encode(word)
	for i, code := range letters {
		letters[i] = bracketed(code) + " " + word[i:i+1]
	}
	frequency := stations[stationOf(word)].frequency
	reading, row := strings.Join(letters, ", "), word+" is at "+frequency+" MHz"
	return modules.Working{
		Answer:  frequency,
		Moves:   []string{"tx " + frequency},
		Summary: reading + " | " + row,
		Steps:   []modules.Step{{Title: "Signal", Text: reading}, {Title: "Frequency", Text: row}},
	}
}
