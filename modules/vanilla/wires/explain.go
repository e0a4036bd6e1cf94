package wires

import (
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/vanilla/internal/given"
	"defusebot/modules/vanilla/internal/grammar"
)

type puzzle struct {
	Wires    []string         `json:"wires"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(p puzzle) (modules.Working, error) {
	wires, err := given.List("wires", p.Wires, colours, fewestWires, mostWires)
	if err != nil {
		return modules.Working{}, err
	}
	edgework, err := p.Edgework.Clean()
	if err != nil {
		return modules.Working{}, err
	}
	return working(wires, edgework), nil
}

func working(wires []string, e modules.Edgework) modules.Working {
	wire, tried := wireToCut(wires, e)
	parity := "even"
	if e.SerialOdd() {
		parity = "odd"
	}
	seen := fmt.Sprintf("%s; serial %s is %s", strings.Join(wires, ", "), e.Serial, parity)
	w := modules.Working{
		Answer: grammar.Number(wire),
		Summary: fmt.Sprintf("%s | rule %d for %d wires (%s): cut %d",
			seen, len(tried), len(wires), tried[len(tried)-1].condition, wire+1),
		Steps: []modules.Step{{Title: fmt.Sprintf("%d wires", len(wires)), Text: seen}},
	}
	for i, r := range tried {
		verdict := "no"
		if r.holds {
			verdict = "yes, so cut wire " + w.Answer
		}
		w.Steps = append(w.Steps, modules.Step{Title: "Rule " + grammar.Number(i), Text: r.condition + "? " + verdict})
	}
	return w
}
