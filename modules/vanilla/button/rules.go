package button

import (
	"cmp"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/rulelist"
)

var (
	colours = []string{"red", "blue", "yellow", "white"}
	labels  = []string{"ABORT", "DETONATE", "HOLD", "PRESS"}
)

// action follows the manual's rules to tap or hold.
func action(colour, label string, e modules.Edgework) rulelist.Tried[string] {
	return rulelist.Follow(
		rulelist.If("blue and ABORT", colour == "blue" && label == "ABORT", hold),
		rulelist.If("two or more batteries and DETONATE", e.Batteries >= 2 && label == "DETONATE", tap),
		rulelist.If("white and a lit CAR", colour == "white" && e.HasLit("CAR"), hold),
		rulelist.If("three or more batteries and a lit FRK", e.Batteries >= 3 && e.HasLit("FRK"), tap),
		rulelist.If("yellow", colour == "yellow", hold),
		rulelist.If("red and HOLD", colour == "red" && label == "HOLD", tap),
		rulelist.Otherwise(hold),
	)
}

// stripDigits is the manual's "Releasing a Held Button". Any other colour means 1.
var stripDigits = map[string]int{"blue": 4, "yellow": 5}

func releaseDigit(strip string) int { return cmp.Or(stripDigits[strip], 1) }

func releaseFor(strip string) string { return release + strconv.Itoa(releaseDigit(strip)) }
