package keypad

import (
	"regexp"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var keyText = regexp.MustCompile(`key \d: \S+ (\w+)(?: \([^)]*\))?(, lit)?`)

func player(s modules.Sight) modules.Advice {
	seen := keyText.FindAllStringSubmatch(s.Latest(), keys)
	var names [keys]string
	for key := range names {
		names[key] = seen[key][1]
	}
	_, order := pressingOrder(names)
	dark := slices.DeleteFunc(order, func(key int) bool { return seen[key][2] != "" })
	advice := modules.Advice{Right: "press " + grammar.Numbers(dark, " ")}
	if len(dark) > 1 {
		advice.Wrong = "press " + grammar.Number(dark[1])
	}
	return advice
}
