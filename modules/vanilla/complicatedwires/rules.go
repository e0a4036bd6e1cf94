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

// vennRow has a colour's letters for neither mark, star, LED and both.
type vennRow struct {
	colours []string
	letters string
}

// venn is the manual's diagram.
var venn = []vennRow{
	{[]string{"white"}, "CCDB"},
	{[]string{"red"}, "SCBB"},
	{[]string{"blue"}, "SDPP"},
	{[]string{"red", "blue"}, "SPSD"},
}

// cell is a wire's place in venn.
func (w wire) cell() [2]int {
	return [2]int{vennIndex(slices.Contains(w.Colours, "red"), slices.Contains(w.Colours, "blue")), vennIndex(w.Star, w.LED)}
}

func (w wire) letter() byte {
	cell := w.cell()
	return venn[cell[0]].letters[cell[1]]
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

// instruction is what one letter of venn means.
type instruction struct {
	text string
	cuts func(modules.Edgework) bool
	// fact is the part of the edgework that the text asks about. It is nil if the text asks nothing.
	fact func(modules.Edgework) string
}

var instructions = map[byte]instruction{
	'C': {text: "cut", cuts: func(modules.Edgework) bool { return true }},
	'D': {text: "leave", cuts: func(modules.Edgework) bool { return false }},
	'S': {
		text: "cut if the serial's last digit is even",
		cuts: func(e modules.Edgework) bool { return !e.SerialOdd() },
		fact: func(e modules.Edgework) string { return "the serial's last digit is " + wording.Parity(e) },
	},
	'P': {
		text: "cut if there is a parallel port",
		cuts: hasParallelPort,
		fact: func(e modules.Edgework) string {
			return wording.Either(hasParallelPort(e), "a", "no") + " parallel port"
		},
	},
	'B': {
		text: "cut if there are 2 or more batteries",
		cuts: func(e modules.Edgework) bool { return e.Batteries >= 2 },
		fact: wording.Batteries,
	},
}

func hasParallelPort(e modules.Edgework) bool { return slices.Contains(e.Ports(), "Parallel") }

func (w wire) instruction() instruction { return instructions[w.letter()] }

// verdict is "cut" or "leave", after the fact that decides it.
func (w wire) verdict(e modules.Edgework) string {
	rule := w.instruction()
	if rule.fact == nil {
		return rule.text
	}
	return rule.fact(e) + wording.Either(rule.cuts(e), ", cut", ", leave")
}

func wiresToCut(wires []wire, e modules.Edgework) (indexes []int) {
	for i, w := range wires {
		if w.instruction().cuts(e) {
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
		verdict := string(wire.letter()) + ", " + wire.verdict(e)
		summary = append(summary, grammar.Number(i)+": "+verdict)
		w.Steps = append(w.Steps, modules.Step{Title: "Wire " + grammar.Number(i), Text: wire.String() + ": " + verdict})
	}
	w.Moves = []string{"cut " + w.Answer}
	w.Summary = strings.Join(summary, " | ") + " | so cut " + w.Answer
	return w
}
