package simonsays

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	red    = "red"
	blue   = "blue"
	green  = "green"
	yellow = "yellow"

	fewestStages = 3
	mostStages   = 5
)

// colours head the columns of the manual's tables, whose rows are for no
// strike, one, and two or more.
var (
	colours   = []string{red, blue, green, yellow}
	withVowel = [3][4]string{
		{blue, red, yellow, green},
		{yellow, green, blue, red},
		{green, red, yellow, blue},
	}
	withoutVowel = [3][4]string{
		{blue, yellow, green, red},
		{red, blue, yellow, green},
		{yellow, green, blue, red},
	}
)

// padFor is the pad that answers a flash.
func padFor(flash string, vowel bool, strikes int) string {
	table := &withoutVowel
	if vowel {
		table = &withVowel
	}
	return table[min(strikes, len(table)-1)][slices.Index(colours, flash)]
}

func padsFor(flashes []string, vowel bool, strikes int) []string {
	return list.Map(flashes, func(flash string) string { return padFor(flash, vowel, strikes) })
}

type puzzle struct {
	Stages   [][]string       `json:"stages"`
	Strikes  int              `json:"strikes"`
	Edgework modules.Edgework `json:"edgework"`
}

type stage struct {
	flashes []string
	strikes int
}

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Count("stages", len(p.Stages), 1, mostStages)
	c.Require(p.Strikes >= 0, "strikes cannot be below 0")
	var stages []stage
	for i, typed := range p.Stages {
		stages = append(stages, stage{c.List(fmt.Sprint("stage ", i+1), typed, colours, 1, mostStages), p.Strikes})
	}
	edgework := c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working { return working(stages, edgework) })
}

func working(stages []stage, e modules.Edgework) modules.Working {
	serial := e.Serial + " has " + vowelText(e.SerialVowel())
	steps := []modules.Step{{Title: "Serial number", Text: serial}}
	summary := []string{"serial " + serial, "flashes " + strings.Join(stages[len(stages)-1].flashes, " ")}
	var answers, moves []string
	for _, s := range stages {
		pads := padsFor(s.flashes, e.SerialVowel(), s.strikes)
		answers = append(answers, initials(pads))
		moves = append(moves, "press "+strings.Join(pads, " "))
		summary = append(summary, fmt.Sprintf("stage %d, %s: %s", len(pads), strikesText(s.strikes), strings.Join(pads, " ")))
		steps = append(steps, modules.Step{
			Title: fmt.Sprint("Stage ", len(pads)),
			Text:  fmt.Sprintf("with %s, the flashes %s take the pads %s", strikesText(s.strikes), strings.Join(s.flashes, " "), strings.Join(pads, " ")),
		})
	}
	return modules.Working{Answer: strings.Join(answers, " "), Summary: strings.Join(summary, " | "), Steps: steps, Moves: moves}
}

func vowelText(vowel bool) string { return wording.Either(vowel, "a vowel", "no vowel") }

func strikesText(strikes int) string { return wording.Count(strikes, "strike", "strikes") }

func initials(pads []string) string {
	return wording.List(pads, "", func(_ int, pad string) string { return pad[:1] })
}
