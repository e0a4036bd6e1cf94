package password

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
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

type puzzle struct {
	Columns []string `json:"columns"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	columns := list.Map(p.Columns, unspaced)
	c.Count("columns", len(columns), columnCount, columnCount)
	for i, column := range columns {
		c.Require(isLetters(column, lettersPerColumn), "column %d needs %d letters from a to z", i+1, lettersPerColumn)
	}
	if c.Err == nil {
		left := candidates(columns)
		c.Require(len(left) > 0, "the columns spell none of the manual's words")
		c.Require(len(left) == 1, "the columns spell more than one word: %s", strings.Join(left, ", "))
	}
	return c.Solve(func() modules.Working { return working(columns) })
}

func unspaced(letters string) string {
	return strings.ToLower(strings.Join(strings.Fields(letters), ""))
}

// working stops at the column that leaves one word. The summary gives a long list as a count.
func working(columns []string) modules.Working {
	const mostListed = 6
	var w modules.Working
	var summary []string
	for i := 0; w.Answer == ""; i++ {
		left := candidates(columns[:i+1])
		listed := strings.Join(left, ", ")
		w.Steps = append(w.Steps, modules.Step{Title: fmt.Sprint("Column ", i+1), Text: spaced(columns[i]) + " leaves " + listed})
		if len(left) > mostListed {
			listed = fmt.Sprint(len(left), " words")
		}
		summary = append(summary, fmt.Sprintf("column %d leaves %s", i+1, listed))
		if len(left) == 1 {
			w.Answer, w.Moves = left[0], []string{"submit " + left[0]}
		}
	}
	w.Summary = strings.Join(summary, " | ")
	return w
}
