package button

import (
	"strconv"

	"defusebot/modules"
)

var (
	colours = []string{"red", "blue", "yellow", "white"}
	labels  = []string{"ABORT", "DETONATE", "HOLD", "PRESS"}
)

// rule is one line of the manual, judged on a button.
type rule struct {
	condition string
	holds     bool
	action    string
}

// action returns tap or hold, and the rules up to the one that chose it.
func action(colour, label string, e modules.Edgework) (right string, tried []rule) {
	rules := []rule{
		{"blue and ABORT", colour == "blue" && label == "ABORT", hold},
		{"two or more batteries and DETONATE", e.Batteries >= 2 && label == "DETONATE", tap},
		{"white and a lit CAR", colour == "white" && e.HasLit("CAR"), hold},
		{"three or more batteries and a lit FRK", e.Batteries >= 3 && e.HasLit("FRK"), tap},
		{"yellow", colour == "yellow", hold},
		{"red and HOLD", colour == "red" && label == "HOLD", tap},
		{"no other rule applies", true, hold},
	}
	i := 0
	for !rules[i].holds {
		i++
	}
	return rules[i].action, rules[:i+1]
}

// releaseDigit is the manual's "Releasing a Held Button".
func releaseDigit(strip string) int {
	switch strip {
	case "blue":
		return 4
	case "yellow":
		return 5
	default:
		return 1
	}
}

func releaseFor(strip string) string { return release + strconv.Itoa(releaseDigit(strip)) }
