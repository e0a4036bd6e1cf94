package forgottenciphers

import (
	"encoding/json"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
)

const maxFairModules = 999

// typedPuzzle is what a player saw of the module and its bomb.
type typedPuzzle struct {
	Edgework modules.Edgework `json:"edgework"`
	Fair     int              `json:"fair_modules"`
	Pages    []struct {
		Top   []string `json:"top"`
		Right []string `json:"right"`
		LEDs  []string `json:"leds"`
	} `json:"pages"`
}

func explainGiven(data []byte) (modules.Working, error) {
	g := typedPuzzle{Fair: 1}
	var c given.Checker
	err := json.Unmarshal(data, &g)
	c.Require(err == nil, `"given" needs "edgework", "fair_modules" and "pages", each with lists for "top", "right" and "leds": %w`, err)
	c.Require(len(g.Pages) == pageCount, `"pages" needs all four pages, but has %d`, len(g.Pages))
	c.Require(1 <= g.Fair && g.Fair <= maxFairModules, `"fair_modules" must be 1 to %d, since the module counts itself`, maxFairModules)
	edgework := c.Edgework(g.Edgework)
	if c.Err != nil {
		return modules.Working{}, c.Err
	}
	s, err := solve(g.pages(), edgework, g.Fair)
	c.Check(err)
	return c.Solve(s.working), c.Err
}

func (g typedPuzzle) pages() (pages [pageCount]page) {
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
