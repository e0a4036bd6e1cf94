package wires

import "defusebot/modules"

const (
	fewestWires = 3
	mostWires   = 6
)

var colours = []string{"black", "blue", "red", "white", "yellow"}

// rule is one line of the manual, judged on some wires.
type rule struct {
	condition string
	holds     bool
	// wire counts from 1.
	wire int
}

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

// rules is the manual's section for this many wires.
func rules(wires []string, serialOdd bool) []rule {
	red, blue, yellow := tally(wires, "red"), tally(wires, "blue"), tally(wires, "yellow")
	white, black := tally(wires, "white"), tally(wires, "black")
	last := wires[len(wires)-1]
	switch len(wires) {
	case 3:
		return []rule{
			{"no red wire", red.count == 0, 2},
			{"last wire white", last == "white", 3},
			{"two or more blue wires", blue.count >= 2, blue.last},
			{"no other rule applies", true, 3},
		}
	case 4:
		return []rule{
			{"two or more red wires and an odd serial", red.count >= 2 && serialOdd, red.last},
			{"last wire yellow and no red wire", last == "yellow" && red.count == 0, 1},
			{"exactly one blue wire", blue.count == 1, 1},
			{"two or more yellow wires", yellow.count >= 2, 4},
			{"no other rule applies", true, 2},
		}
	case 5:
		return []rule{
			{"last wire black and an odd serial", last == "black" && serialOdd, 4},
			{"exactly one red wire and two or more yellow", red.count == 1 && yellow.count >= 2, 1},
			{"no black wire", black.count == 0, 2},
			{"no other rule applies", true, 1},
		}
	default:
		return []rule{
			{"no yellow wire and an odd serial", yellow.count == 0 && serialOdd, 3},
			{"exactly one yellow wire and two or more white", yellow.count == 1 && white.count >= 2, 4},
			{"no red wire", red.count == 0, 6},
			{"no other rule applies", true, 4},
		}
	}
}

// wireToCut returns the right wire's index, and the rules up to the one that chose it.
func wireToCut(wires []string, e modules.Edgework) (wire int, tried []rule) {
	section := rules(wires, e.SerialOdd())
	i := 0
	for !section[i].holds {
		i++
	}
	return section[i].wire - 1, section[:i+1]
}
