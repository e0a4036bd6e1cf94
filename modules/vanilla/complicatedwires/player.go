package complicatedwires

import (
	"regexp"
	"strings"

	"defusebot/modules"
)

var wireText = regexp.MustCompile(`(\d) ([a-z+]+), LED (on|off), (star|no star)( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	advice := modules.Advice{Right: "cut"}
	for _, seen := range wireText.FindAllStringSubmatch(s.Latest(), -1) {
		w := wire{Colours: strings.Split(seen[2], "+"), LED: seen[3] == "on", Star: seen[4] == "star"}
		switch {
		case seen[5] != "":
		case w.needsCutting(s.Edgework):
			advice.Right += " " + seen[1]
		default:
			advice.Wrong = "cut " + seen[1]
		}
	}
	return advice
}
