package simonsays

import (
	"errors"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Stages   [][]string       `json:"stages"`
	Strikes  int              `json:"strikes"`
	Edgework modules.Edgework `json:"edgework"`
}

type stage struct {
	flashes []string
	strikes int
}

func explain(p puzzle) (modules.Working, error) {
	if err := given.Count("stages", len(p.Stages), 1, mostStages); err != nil {
		return modules.Working{}, err
	}
	if p.Strikes < 0 {
		return modules.Working{}, errors.New("strikes cannot be below 0")
	}
	var stages []stage
	for i, typed := range p.Stages {
		flashes, err := given.List(fmt.Sprint("stage ", i+1), typed, colours, 1, mostStages)
		if err != nil {
			return modules.Working{}, err
		}
		stages = append(stages, stage{flashes, p.Strikes})
	}
	edgework, err := p.Edgework.Clean()
	if err != nil {
		return modules.Working{}, err
	}
	return working(stages, edgework), nil
}

func working(stages []stage, e modules.Edgework) modules.Working {
	serial := e.Serial + wording.Either(e.SerialVowel(), " has a vowel", " has no vowel")
	steps := []modules.Step{{Title: "Serial number", Text: serial}}
	summary := []string{"serial " + serial, "flashes " + strings.Join(stages[len(stages)-1].flashes, " ")}
	var answers []string
	for _, s := range stages {
		pads := padsFor(s.flashes, e.SerialVowel(), s.strikes)
		answers = append(answers, initials(pads))
		summary = append(summary, fmt.Sprintf("stage %d, %s: %s", len(pads), strikesText(s.strikes), strings.Join(pads, " ")))
		steps = append(steps, modules.Step{
			Title: fmt.Sprint("Stage ", len(pads)),
			Text:  fmt.Sprintf("with %s, the flashes %s take the pads %s", strikesText(s.strikes), strings.Join(s.flashes, " "), strings.Join(pads, " ")),
		})
	}
	return modules.Working{Answer: strings.Join(answers, " "), Summary: strings.Join(summary, " | "), Steps: steps}
}

func strikesText(strikes int) string { return wording.Count(strikes, "strike", "strikes") }

func initials(pads []string) string {
	return wording.List(pads, "", func(_ int, pad string) string { return pad[:1] })
}
