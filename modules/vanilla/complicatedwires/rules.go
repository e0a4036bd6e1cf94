package complicatedwires

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

const (
	fewestWires = 4
	mostWires   = 6
)

var colourings = [][]string{{"white"}, {"red"}, {"blue"}, {"red", "white"}, {"blue", "white"}, {"red", "blue"}}

type wire struct {
	Colours []string `json:"colors"`
	LED     bool     `json:"led"`
	Star    bool     `json:"star"`
}

// venn is the manual's diagram. Its rows are for neither colour, red, blue and
// both; its columns for neither mark, star, LED and both.
var venn = [4]string{"CCDB", "SCBB", "SDPP", "SPSD"}

func (w wire) letter() byte {
	return venn[vennIndex(slices.Contains(w.Colours, "red"), slices.Contains(w.Colours, "blue"))][vennIndex(w.Star, w.LED)]
}

func vennIndex(first, second bool) (index int) {
	if first {
		index++
	}
	if second {
		index += 2
	}
	return index
}

// judge follows a wire's letter. The fact is the part of the edgework that the letter asks about.
func (w wire) judge(e modules.Edgework) (cut bool, fact string) {
	switch w.letter() {
	case 'S':
		return !e.SerialOdd(), ", " + wording.Parity(e) + " serial"
	case 'P':
		parallel := slices.Contains(e.Ports(), "Parallel")
		return parallel, wording.Either(parallel, ", a parallel port", ", no parallel port")
	case 'B':
		return e.Batteries >= 2, ", " + wording.Batteries(e)
	}
	return w.letter() == 'C', ""
}

func wiresToCut(wires []wire, e modules.Edgework) (indexes []int) {
	for i, w := range wires {
		if cut, _ := w.judge(e); cut {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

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
		cut, fact := wire.judge(e)
		verdict := string(wire.letter()) + fact + ", " + wording.Either(cut, "cut", "leave")
		summary = append(summary, grammar.Number(i)+": "+verdict)
		w.Steps = append(w.Steps, modules.Step{Title: "Wire " + grammar.Number(i), Text: wire.String() + ": " + verdict})
	}
	w.Moves = []string{"cut " + w.Answer}
	w.Summary = strings.Join(summary, " | ") + " | so cut " + w.Answer
	return w
}
