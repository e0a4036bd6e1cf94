package morsecode

import (
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
)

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
		letters[i] = "[" + code + "] " + word[i:i+1]
	}
	frequency := stations[stationOf(word)].frequency
	reading, row := strings.Join(letters, ", "), word+" is at "+frequency+" MHz"
	return modules.Working{
		Answer:  frequency,
		Summary: reading + " | " + row,
		Steps:   []modules.Step{{Title: "Signal", Text: reading}, {Title: "Frequency", Text: row}},
	}
}
