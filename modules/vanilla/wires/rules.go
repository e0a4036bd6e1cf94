package wires

import (
	"fmt"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

const (
	fewestWires = 3
	mostWires   = 6
)

var colours = []string{"black", "blue", "red", "white", "yellow"}

// ofColour is how many wires have one colour, and the number of the last.
type ofColour struct{ count, last int }

func tally(wires []string, colour string) (found ofColour) {
	for i := range wires {
		if wires[i] == colour {
			found = ofColour{found.count + 1, i + 1}
		}
	}
	return found
}

// target is the wire that a rule cuts: as the rule words it, and by its number from 1.
type target struct {
	words string
	wire  int
}

func numbered(wire int) target { return target{"wire " + strconv.Itoa(wire), wire} }

func (t target) String() string { return "cut " + t.words }

func wireToCut(wires []string, e modules.Edgework) rulelist.Tried[target] {
	return rulelist.Follow(rulesFor(wires, e.SerialOdd())...)
}

// rulesFor is the list for this many wires. Its wording depends on nothing but their number.
func rulesFor(wires []string, serialOdd bool) []rulelist.Rule[target] {
	red, blue, yellow := tally(wires, "red"), tally(wires, "blue"), tally(wires, "yellow")
	white, black := tally(wires, "white"), tally(wires, "black")
	last := wires[len(wires)-1]
	switch len(wires) {
	case 3:
		return []rulelist.Rule[target]{
			rulelist.If("no red wire", red.count == 0, numbered(2)),
			rulelist.If("last wire white", last == "white", numbered(3)),
			rulelist.If("two or more blue wires", blue.count >= 2, target{"the last blue wire", blue.last}),
			rulelist.Otherwise(numbered(3)),
		}
	case 4:
		return []rulelist.Rule[target]{
			rulelist.If("two or more red wires and an odd serial", red.count >= 2 && serialOdd, target{"the last red wire", red.last}),
			rulelist.If("last wire yellow and no red wire", last == "yellow" && red.count == 0, numbered(1)),
			rulelist.If("exactly one blue wire", blue.count == 1, numbered(1)),
			rulelist.If("two or more yellow wires", yellow.count >= 2, numbered(4)),
			rulelist.Otherwise(numbered(2)),
		}
	case 5:
		return []rulelist.Rule[target]{
			rulelist.If("last wire black and an odd serial", last == "black" && serialOdd, numbered(4)),
			rulelist.If("exactly one red wire and two or more yellow", red.count == 1 && yellow.count >= 2, numbered(1)),
			rulelist.If("no black wire", black.count == 0, numbered(2)),
			rulelist.Otherwise(numbered(1)),
		}
	default:
		return []rulelist.Rule[target]{
			rulelist.If("no yellow wire and an odd serial", yellow.count == 0 && serialOdd, numbered(3)),
			rulelist.If("exactly one yellow wire and two or more white", yellow.count == 1 && white.count >= 2, numbered(4)),
			rulelist.If("no red wire", red.count == 0, numbered(6)),
			rulelist.Otherwise(numbered(4)),
		}
	}
}

type puzzle struct {
	Wires    []string         `json:"wires"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	wires, edgework := c.List("wires", p.Wires, colours, fewestWires, mostWires), c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working { return working(wires, edgework) })
}

func working(wires []string, e modules.Edgework) modules.Working {
	tried := wireToCut(wires, e)
	wire, section := strconv.Itoa(tried.Answer().wire), fmt.Sprint(len(wires), " wires")
	seen := fmt.Sprintf("%s; serial %s is %s", strings.Join(wires, ", "), e.Serial, wording.Parity(e))
	return modules.Working{
		Answer:  wire,
		Moves:   []string{"cut " + wire},
		Summary: fmt.Sprintf("%s | %s, %s: cut %s", seen, section, tried.Reason(), wire),
		Steps:   append([]modules.Step{{Title: section, Text: seen}}, tried.Steps("cut wire "+wire)...),
	}
}
