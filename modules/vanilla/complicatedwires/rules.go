package complicatedwires

import (
	"slices"

	"defusebot/modules"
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

func (w wire) needsCutting(e modules.Edgework) bool {
	switch w.letter() {
	case 'C':
		return true
	case 'S':
		return !e.SerialOdd()
	case 'P':
		return hasParallel(e)
	case 'B':
		return e.Batteries >= 2
	default:
		return false
	}
}

func hasParallel(e modules.Edgework) bool { return slices.Contains(e.Ports(), "Parallel") }

func wiresToCut(wires []wire, e modules.Edgework) []int {
	var indexes []int
	for i, w := range wires {
		if w.needsCutting(e) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}
