package password

import (
	"errors"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
)

type puzzle struct {
	Columns []string `json:"columns"`
}

func explain(p puzzle) (modules.Working, error) {
	if err := given.Count("columns", len(p.Columns), columnCount, columnCount); err != nil {
		return modules.Working{}, err
	}
	for i, typed := range p.Columns {
		if p.Columns[i] = unspaced(typed); !isLetters(p.Columns[i], lettersPerColumn) {
			return modules.Working{}, fmt.Errorf("column %d needs %d letters from a to z", i+1, lettersPerColumn)
		}
	}
	switch left := candidates(p.Columns); {
	case len(left) == 0:
		return modules.Working{}, errors.New("the columns spell none of the manual's words")
	case len(left) > 1:
		return modules.Working{}, fmt.Errorf("the columns spell more than one word: %s", strings.Join(left, ", "))
	}
	return working(p.Columns), nil
}

func unspaced(letters string) string {
	return strings.ToLower(strings.Join(strings.Fields(letters), ""))
}

// working stops at the column that leaves one word. Its summary only counts a
// long list.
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
			w.Answer = left[0]
		}
	}
	w.Summary = strings.Join(summary, " | ")
	return w
}
