package memory

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

const (
	stageCount  = 5
	buttonCount = 4
)

// numerals are what the display and the labels can show.
var numerals = []int{1, 2, 3, 4}

type stage struct {
	Display int `json:"display"`
	// Labels run from the left.
	Labels []int `json:"labels"`
}

// reference is what a rule's number refers to.
type reference string

const (
	position        reference = "position"
	label           reference = "label"
	positionOfStage reference = "the position of stage"
	labelOfStage    reference = "the label of stage"
)

type rule struct {
	by     reference
	number int
}

func (r rule) String() string { return string(r.by) + " " + strconv.Itoa(r.number) }

// rules has a row for each stage and a column for each display.
var rules = [stageCount][buttonCount]rule{
	{{position, 2}, {position, 2}, {position, 3}, {position, 4}},
	{{label, 4}, {positionOfStage, 1}, {position, 1}, {positionOfStage, 1}},
	{{labelOfStage, 2}, {labelOfStage, 1}, {position, 3}, {label, 4}},
	{{positionOfStage, 1}, {position, 1}, {positionOfStage, 2}, {positionOfStage, 2}},
	{{labelOfStage, 1}, {labelOfStage, 2}, {labelOfStage, 4}, {labelOfStage, 3}},
}

func lastRule(stages []stage) rule { return rules[len(stages)-1][stages[len(stages)-1].Display-1] }

// buttonToPress is the index of the right button in the last of these stages.
// Earlier presses need no record, since a wrong one would have ended the run.
func buttonToPress(stages []stage) int { return lastRule(stages).button(stages) }

func (r rule) button(stages []stage) int {
	labels := stages[len(stages)-1].Labels
	switch r.by {
	case position:
		return r.number - 1
	case label:
		return slices.Index(labels, r.number)
	case positionOfStage:
		return buttonToPress(stages[:r.number])
	default:
		return slices.Index(labels, stages[r.number-1].Labels[buttonToPress(stages[:r.number])])
	}
}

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
		w.Moves = append(w.Moves, byPosition(button))
		summary = append(summary, fmt.Sprintf("stage %d, display %d: %s", i+1, s.Display, s.describe(button)))
		w.Steps = append(w.Steps, modules.Step{
			Title: "Stage " + grammar.Number(i),
			Text:  fmt.Sprintf("labels %s; %s: %s", wording.Integers(s.Labels, " "), reason(stages[:i+1]), s.describe(button)),
		})
	}
	w.Answer, w.Summary = grammar.Numbers(answers, " "), strings.Join(summary, " | ")
	return w
}

func byPosition(button int) string { return "position " + grammar.Number(button) }

func (s stage) describe(button int) string {
	return fmt.Sprintf("position %d, label %d", button+1, s.Labels[button])
}

// earlierPresses describes the right button of every stage but the last.
func earlierPresses(stages []stage) (presses []string) {
	for i, s := range stages[:len(stages)-1] {
		presses = append(presses, s.describe(buttonToPress(stages[:i+1])))
	}
	return presses
}

func reason(stages []stage) string {
	return fmt.Sprintf("display %d asks for %s", stages[len(stages)-1].Display, lastRule(stages))
}
