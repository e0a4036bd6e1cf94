package memory

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Stages []stage `json:"stages"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Count("stages", len(p.Stages), 1, stageCount)
	for i, s := range p.Stages {
		c.Require(slices.Contains(numerals, s.Display), "stage %d needs a display from 1 to 4", i+1)
		c.Require(slices.Equal(slices.Sorted(slices.Values(s.Labels)), numerals), "stage %d needs the labels 1 to 4, once each", i+1)
	}
	return c.Solve(func() modules.Working { return working(p.Stages) })
}

func working(stages []stage) modules.Working {
	var w modules.Working
	var answers []int
	var summary []string
	for i, s := range stages {
		button := buttonToPress(stages[:i+1])
		answers = append(answers, button)
		summary = append(summary, fmt.Sprintf("stage %d, display %d: %s", i+1, s.Display, s.describe(button)))
		w.Steps = append(w.Steps, modules.Step{
			Title: "Stage " + grammar.Number(i),
			Text:  fmt.Sprintf("labels %s; %s: %s", wording.Integers(s.Labels, " "), reason(stages[:i+1]), s.describe(button)),
		})
	}
	w.Answer, w.Summary = grammar.Numbers(answers, " "), strings.Join(summary, " | ")
	return w
}

func (s stage) describe(button int) string {
	return fmt.Sprintf("position %d, label %d", button+1, s.Labels[button])
}

func reason(stages []stage) string {
	return fmt.Sprintf("display %d asks for %s", stages[len(stages)-1].Display, lastRule(stages))
}
