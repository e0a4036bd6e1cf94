package complicatedwires

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Wires    []wire           `json:"wires"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(p puzzle) (modules.Working, error) {
	if err := given.Count("wires", len(p.Wires), 1, mostWires); err != nil {
		return modules.Working{}, err
	}
	for i, w := range p.Wires {
		colours, err := given.List("colors", w.Colours, []string{"white", "red", "blue"}, 1, 2)
		if err := cmp.Or(err, given.Distinct("colors", colours)); err != nil {
			return modules.Working{}, fmt.Errorf("wire %d: %w", i+1, err)
		}
		p.Wires[i].Colours = colours
	}
	edgework, err := p.Edgework.Clean()
	if err != nil {
		return modules.Working{}, err
	}
	if wiresToCut(p.Wires, edgework) == nil {
		return modules.Working{}, errors.New("no wire needs cutting, which no dealt module allows")
	}
	return working(p.Wires, edgework), nil
}

func working(wires []wire, e modules.Edgework) modules.Working {
	w := modules.Working{Answer: grammar.Numbers(wiresToCut(wires, e), " ")}
	var summary []string
	for i, wire := range wires {
		verdict := string(wire.letter()) + fact(wire.letter(), e) + ", " + wording.Either(wire.needsCutting(e), "cut", "leave")
		summary = append(summary, grammar.Number(i)+": "+verdict)
		w.Steps = append(w.Steps, modules.Step{Title: "Wire " + grammar.Number(i), Text: wire.String() + ": " + verdict})
	}
	w.Summary = strings.Join(summary, " | ") + " | so cut " + w.Answer
	return w
}

// fact is the part of the edgework that a letter asks about.
func fact(letter byte, e modules.Edgework) string {
	switch letter {
	case 'S':
		return ", " + wording.Parity(e) + " serial"
	case 'P':
		return wording.Either(hasParallel(e), ", a parallel port", ", no parallel port")
	case 'B':
		return ", " + wording.Batteries(e)
	default:
		return ""
	}
}
