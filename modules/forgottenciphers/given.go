package forgottenciphers

import (
	"encoding/json"
	"fmt"
	"strings"

	"defusebot/modules"
)

const mostFair = 999

// given is what a player saw of the module and its bomb.
type given struct {
	Edgework modules.Edgework `json:"edgework"`
	Fair     int              `json:"fair_modules"`
	Pages    []struct {
		Top   []string `json:"top"`
		Right []string `json:"right"`
		LEDs  []string `json:"leds"`
	} `json:"pages"`
}

func explainGiven(data []byte) (modules.Working, error) {
	g := given{Fair: 1}
	if err := json.Unmarshal(data, &g); err != nil {
		return modules.Working{}, fmt.Errorf(`"given" needs "edgework", "fair_modules" and "pages", each with lists for "top", "right" and "leds": %w`, err)
	}
	if len(g.Pages) != pageCount {
		return modules.Working{}, fmt.Errorf(`"pages" needs all four pages, but has %d`, len(g.Pages))
	}
	if g.Fair < 1 || g.Fair > mostFair {
		return modules.Working{}, fmt.Errorf(`"fair_modules" must be 1 to %d, since the module counts itself`, mostFair)
	}
	edgework, err := g.Edgework.Clean()
	if err != nil {
		return modules.Working{}, err
	}
	s, err := solve(g.pages(), edgework, g.Fair)
	if err != nil {
		return modules.Working{}, err
	}
	return s.working(), nil
}

func (g given) pages() (pages [pageCount]page) {
	for i, typed := range g.Pages {
		pages[i] = page{joinLines(typed.Top), joinLines(typed.Right), strings.Join(typed.LEDs, " ")}
	}
	return pages
}

// joinLines also takes a screen that was pasted from chat as one line.
func joinLines(typed []string) string {
	var lines []string
	for line := range strings.SplitSeq(strings.Join(typed, ";"), ";") {
		if line = strings.TrimSpace(line); line != "" && line != emptyScreen {
			lines = append(lines, line)
		}
	}
	return strings.Join(lines, lineBreak)
}
