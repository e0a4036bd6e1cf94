package wiresequence

import (
	"regexp"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var wireText = regexp.MustCompile(`(\d+) ([a-z]+) to ([ABC])( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	var all posts
	for _, display := range s.Displays {
		for _, seen := range wireText.FindAllStringSubmatch(display, -1) {
			all[grammar.Index(seen[1])] = wire{seen[2], seen[3]}
		}
	}
	var advice modules.Advice
	for _, seen := range wireText.FindAllStringSubmatch(s.Latest(), -1) {
		switch {
		case seen[4] != "":
		case all.needsCutting(grammar.Index(seen[1])):
			advice.Right += "cut " + seen[1] + " "
			advice.Wrong = down
		default:
			advice.Wrong = "cut " + seen[1]
		}
	}
	advice.Right += down
	return advice
}
