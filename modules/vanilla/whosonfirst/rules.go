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

const (
	stageCount  = 3
	buttonCount = 6
)

// displaysByButton is the manual's step 1: for each button in reading order,
// the displays that point at it.
var displaysByButton = [buttonCount][]string{
	{"UR"},
	{"FIRST", "OKAY", "C"},
	{"YES", "NOTHING", "LED", "THEY ARE"},
	{"BLANK", "READ", "RED", "YOU", "YOUR", "YOU'RE", "THEIR"},
	{"", "REED", "LEED", "THEY'RE"},
	{"DISPLAY", "SAYS", "NO", "LEAD", "HOLD ON", "YOU ARE", "THERE", "SEE", "CEE"},
}

// priorities is the manual's step 2. Each row holds its label's whole group.
var priorities = map[string][]string{
	"READY":   {"YES", "OKAY", "WHAT", "MIDDLE", "LEFT", "PRESS", "RIGHT", "BLANK", "READY", "NO", "FIRST", "UHHH", "NOTHING", "WAIT"},
	"FIRST":   {"LEFT", "OKAY", "YES", "MIDDLE", "NO", "RIGHT", "NOTHING", "UHHH", "WAIT", "READY", "BLANK", "WHAT", "PRESS", "FIRST"},
	"NO":      {"BLANK", "UHHH", "WAIT", "FIRST", "WHAT", "READY", "RIGHT", "YES", "NOTHING", "LEFT", "PRESS", "OKAY", "NO", "MIDDLE"},
	"BLANK":   {"WAIT", "RIGHT", "OKAY", "MIDDLE", "BLANK", "PRESS", "READY", "NOTHING", "NO", "WHAT", "LEFT", "UHHH", "YES", "FIRST"},
	"NOTHING": {"UHHH", "RIGHT", "OKAY", "MIDDLE", "YES", "BLANK", "NO", "PRESS", "LEFT", "WHAT", "WAIT", "FIRST", "NOTHING", "READY"},
	"YES":     {"OKAY", "RIGHT", "UHHH", "MIDDLE", "FIRST", "WHAT", "PRESS", "READY", "NOTHING", "YES", "LEFT", "BLANK", "NO", "WAIT"},
	"WHAT":    {"UHHH", "WHAT", "LEFT", "NOTHING", "READY", "BLANK", "MIDDLE", "NO", "OKAY", "FIRST", "WAIT", "YES", "PRESS", "RIGHT"},
	"UHHH":    {"READY", "NOTHING", "LEFT", "WHAT", "OKAY", "YES", "RIGHT", "NO", "PRESS", "BLANK", "UHHH", "MIDDLE", "WAIT", "FIRST"},
	"LEFT":    {"RIGHT", "LEFT", "FIRST", "NO", "MIDDLE", "YES", "BLANK", "WHAT", "UHHH", "WAIT", "PRESS", "READY", "OKAY", "NOTHING"},
	"RIGHT":   {"YES", "NOTHING", "READY", "PRESS", "NO", "WAIT", "WHAT", "RIGHT", "MIDDLE", "LEFT", "UHHH", "BLANK", "OKAY", "FIRST"},
	"MIDDLE":  {"BLANK", "READY", "OKAY", "WHAT", "NOTHING", "PRESS", "NO", "WAIT", "LEFT", "MIDDLE", "RIGHT", "FIRST", "UHHH", "YES"},
	"OKAY":    {"MIDDLE", "NO", "FIRST", "YES", "UHHH", "NOTHING", "WAIT", "OKAY", "LEFT", "READY", "BLANK", "PRESS", "WHAT", "RIGHT"},
	"WAIT":    {"UHHH", "NO", "BLANK", "OKAY", "YES", "LEFT", "FIRST", "PRESS", "WHAT", "WAIT", "NOTHING", "READY", "RIGHT", "MIDDLE"},
	"PRESS":   {"RIGHT", "MIDDLE", "YES", "READY", "PRESS", "OKAY", "NOTHING", "UHHH", "BLANK", "LEFT", "FIRST", "WHAT", "NO", "WAIT"},
	"YOU":     {"SURE", "YOU ARE", "YOUR", "YOU'RE", "NEXT", "UH HUH", "UR", "HOLD", "WHAT?", "YOU", "UH UH", "LIKE", "DONE", "U"},
	"YOU ARE": {"YOUR", "NEXT", "LIKE", "UH HUH", "WHAT?", "DONE", "UH UH", "HOLD", "YOU", "U", "YOU'RE", "SURE", "UR", "YOU ARE"},
	"YOUR":    {"UH UH", "YOU ARE", "UH HUH", "YOUR", "NEXT", "UR", "SURE", "U", "YOU'RE", "YOU", "WHAT?", "HOLD", "LIKE", "DONE"},
	"YOU'RE":  {"YOU", "YOU'RE", "UR", "NEXT", "UH UH", "YOU ARE", "U", "YOUR", "WHAT?", "UH HUH", "SURE", "DONE", "LIKE", "HOLD"},
	"UR":      {"DONE", "U", "UR", "UH HUH", "WHAT?", "SURE", "YOUR", "HOLD", "YOU'RE", "LIKE", "NEXT", "UH UH", "YOU ARE", "YOU"},
	"U":       {"UH HUH", "SURE", "NEXT", "WHAT?", "YOU'RE", "UR", "UH UH", "DONE", "U", "YOU", "LIKE", "HOLD", "YOU ARE", "YOUR"},
	"UH HUH":  {"UH HUH", "YOUR", "YOU ARE", "YOU", "DONE", "HOLD", "UH UH", "NEXT", "SURE", "LIKE", "YOU'RE", "UR", "U", "WHAT?"},
	"UH UH":   {"UR", "U", "YOU ARE", "YOU'RE", "NEXT", "UH UH", "DONE", "YOU", "UH HUH", "LIKE", "YOUR", "SURE", "HOLD", "WHAT?"},
	"WHAT?":   {"YOU", "HOLD", "YOU'RE", "YOUR", "U", "DONE", "UH UH", "LIKE", "YOU ARE", "UH HUH", "UR", "NEXT", "WHAT?", "SURE"},
	"DONE":    {"SURE", "UH HUH", "NEXT", "WHAT?", "YOUR", "UR", "YOU'RE", "HOLD", "LIKE", "YOU", "U", "YOU ARE", "UH UH", "DONE"},
	"NEXT":    {"WHAT?", "UH HUH", "UH UH", "YOUR", "HOLD", "SURE", "NEXT", "LIKE", "DONE", "YOU ARE", "UR", "YOU'RE", "U", "YOU"},
	"HOLD":    {"YOU ARE", "U", "DONE", "UH UH", "YOU", "UR", "SURE", "WHAT?", "YOU'RE", "NEXT", "HOLD", "UH HUH", "YOUR", "LIKE"},
	"SURE":    {"YOU ARE", "DONE", "LIKE", "YOU'RE", "YOU", "HOLD", "UH HUH", "UR", "SURE", "U", "WHAT?", "NEXT", "YOUR", "UH UH"},
	"LIKE":    {"YOU'RE", "NEXT", "U", "UR", "HOLD", "DONE", "UH UH", "WHAT?", "UH HUH", "YOU", "LIKE", "SURE", "YOU ARE", "YOUR"},
}

var (
	displays = slices.Concat(displaysByButton[:]...)
	groups   = [][]string{priorities["READY"], priorities["YOU"]}
	labels   = slices.Concat(groups...)
)

// listOf is as much of a label's row as a player can reach. The label itself is on a button,
// and at most eight labels of its group are not.
func listOf(label string) []string {
	row := priorities[label]
	return row[:min(slices.Index(row, label), len(row)-buttonCount)+1]
}

type stage struct {
	Display string `json:"display"`
	// Buttons are the labels in reading order.
	Buttons []string `json:"buttons"`
}

func (s stage) buttonToRead() int {
	return slices.IndexFunc(displaysByButton[:], func(row []string) bool { return slices.Contains(row, s.Display) })
}

// buttonToPress also returns the row of step 2, as far as that button's label.
func (s stage) buttonToPress() (button int, tried []string) {
	row := listOf(s.Buttons[s.buttonToRead()])
	first := slices.IndexFunc(row, func(label string) bool { return slices.Contains(s.Buttons, label) })
	return slices.Index(s.Buttons, row[first]), row[:first+1]
}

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
		w.Moves = append(w.Moves, s.move())
		w.Steps = append(w.Steps, s.steps(i)...)
	}
	w.Answer, w.Summary = grammar.Numbers(answers, " "), strings.Join(summary, " | ")
	return w
}

func (s stage) move() string {
	button, _ := s.buttonToPress()
	return "press " + strings.ToLower(s.Buttons[button])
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
