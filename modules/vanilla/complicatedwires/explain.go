package complicatedwires

import (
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

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Count("wires", len(p.Wires), 1, mostWires)
	for i, w := range p.Wires {
		c.Prefix = fmt.Sprintf("wire %d: ", i+1)
		p.Wires[i].Colours = c.List("colors", w.Colours, []string{"white", "red", "blue"}, 1, 2)
		c.Distinct("colors", p.Wires[i].Colours)
	}
	c.Prefix = ""
	edgework := c.Edgework(p.Edgework)
	c.Require(c.Err == nil && wiresToCut(p.Wires, edgework) != nil, "no wire needs cutting, which no dealt module allows")
	return c.Solve(func() modules.Working { return working(p.Wires, edgework) })
}

func working(wires []wire, e modules.Edgework) modules.Working {
	w := modules.Working{Answer: grammar.Numbers(wiresToCut(wires, e), " ")}
	var summary []string
	for i, wire := range wires {
		verdict := string(wire.letter()) + edgeworkFact(wire.letter(), e) + ", " + wording.Either(wire.needsCutting(e), "cut", "leave")
		summary = append(summary, grammar.Number(i)+": "+verdict)
		w.Steps = append(w.Steps, modules.Step{Title: "Wire " + grammar.Number(i), Text: wire.String() + ": " + verdict})
	}
	w.Summary = strings.Join(summary, " | ") + " | so cut " + w.Answer
	return w
}

// edgeworkFact is the part of the edgework that a letter asks about.
func edgeworkFact(letter byte, e modules.Edgework) string {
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
