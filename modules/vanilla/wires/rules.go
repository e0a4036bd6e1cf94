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

// rules is the manual's section for this many wires.
func rules(wires []string, serialOdd bool) []rule {
	count, lastOf := map[string]int{}, map[string]int{}
	for i, colour := range wires {
		count[colour]++
		lastOf[colour] = i + 1
	}
	last := wires[len(wires)-1]
	switch len(wires) {
	case 3:
		return []rule{
			{"no red wire", count["red"] == 0, 2},
			{"last wire white", last == "white", 3},
			{"two or more blue wires", count["blue"] >= 2, lastOf["blue"]},
			{"no other rule applies", true, 3},
		}
	case 4:
		return []rule{
			{"two or more red wires and an odd serial", count["red"] >= 2 && serialOdd, lastOf["red"]},
			{"last wire yellow and no red wire", last == "yellow" && count["red"] == 0, 1},
			{"exactly one blue wire", count["blue"] == 1, 1},
			{"two or more yellow wires", count["yellow"] >= 2, 4},
			{"no other rule applies", true, 2},
		}
	case 5:
		return []rule{
			{"last wire black and an odd serial", last == "black" && serialOdd, 4},
			{"exactly one red wire and two or more yellow", count["red"] == 1 && count["yellow"] >= 2, 1},
			{"no black wire", count["black"] == 0, 2},
			{"no other rule applies", true, 1},
		}
	default:
		return []rule{
			{"no yellow wire and an odd serial", count["yellow"] == 0 && serialOdd, 3},
			{"exactly one yellow wire and two or more white", count["yellow"] == 1 && count["white"] >= 2, 4},
			{"no red wire", count["red"] == 0, 6},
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
