package memory

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

type puzzle struct {
	Stages []stage `json:"stages"`
}

func explain(p puzzle) (modules.Working, error) {
	if err := given.Count("stages", len(p.Stages), 1, stageCount); err != nil {
		return modules.Working{}, err
	}
	for i, s := range p.Stages {
		if !slices.Contains(numerals, s.Display) {
			return modules.Working{}, fmt.Errorf("stage %d needs a display from 1 to 4", i+1)
		}
		if !slices.Equal(slices.Sorted(slices.Values(s.Labels)), numerals) {
			return modules.Working{}, fmt.Errorf("stage %d needs the labels 1 to 4, once each", i+1)
		}
	}
	return working(p.Stages), nil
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
			Text:  fmt.Sprintf("labels %s; %s: %s", spaced(s.Labels), reason(stages[:i+1]), s.describe(button)),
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
