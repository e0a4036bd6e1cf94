package whosonfirst

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

type puzzle struct {
	Stages []struct {
		// Display is a pointer, to tell an empty display from a missing field.
		Display *string  `json:"display"`
		Buttons []string `json:"buttons"`
	} `json:"stages"`
}

var places = [buttonCount]string{"top left", "top right", "middle left", "middle right", "bottom left", "bottom right"}

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Count("stages", len(p.Stages), 1, stageCount)
	var stages []stage
	for i, typed := range p.Stages {
		if !c.Require(typed.Display != nil, `stage %d needs a display, which is "" if it has no text`, i+1) {
			break
		}
		c.Prefix = fmt.Sprintf("stage %d: ", i+1)
		s := stage{c.OneOf("display", *typed.Display, displays), c.List("buttons", typed.Buttons, labels, buttonCount, buttonCount)}
		c.Distinct("buttons", s.Buttons)
		for _, label := range s.Buttons {
			c.Require(slices.Contains(priorities[s.Buttons[0]], label), "buttons has %s and %s, which never show together", s.Buttons[0], label)
		}
		stages, c.Prefix = append(stages, s), ""
	}
	return c.Solve(func() modules.Working { return working(stages) })
}

func working(stages []stage) modules.Working {
	var w modules.Working
	var answers []int
	var summary []string
	for i, s := range stages {
		button, _ := s.buttonToPress()
		answers = append(answers, button)
		summary = append(summary, fmt.Sprintf("stage %d: %s, so press %s", i+1, s.reading(), s.Buttons[button]))
		w.Steps = append(w.Steps, s.steps(i)...)
	}
	w.Answer, w.Summary = grammar.Numbers(answers, " "), strings.Join(summary, " | ")
	return w
}

// reading is step 1 in words.
func (s stage) reading() string {
	read := s.buttonToRead()
	return fmt.Sprintf("display %s points %s at %s", cmp.Or(s.Display, "with no text"), places[read], s.Buttons[read])
}

func (s stage) steps(index int) []modules.Step {
	button, tried := s.buttonToPress()
	title := "Stage " + grammar.Number(index)
	return []modules.Step{
		{Title: title + ", step 1", Text: "buttons " + strings.Join(s.Buttons, ", ") + "; " + s.reading()},
		{Title: title + ", step 2", Text: fmt.Sprintf("its list starts %s; the first of these on a button is %s, number %d",
			strings.Join(tried, ", "), s.Buttons[button], button+1)},
	}
}
