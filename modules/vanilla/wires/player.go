package wires

import (
	"regexp"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

var wireText = regexp.MustCompile(`(\d) ([a-z]+)( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	seen := wireText.FindAllStringSubmatch(s.Latest(), -1)
	wires := list.Map(seen, func(wire []string) string { return wire[2] })
	right := wireToCut(wires, s.Edgework).Answer() - 1
	advice := modules.Advice{Right: "cut " + seen[right][1]}
	for i, wire := range seen {
		if i != right && wire[3] == "" {
			advice.Wrong = "cut " + wire[1]
		}
	}
	return advice
}
