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
	unlit := slices.DeleteFunc(order, func(key int) bool { return seen[key][2] != "" })
	advice := modules.Advice{Right: "press " + grammar.Numbers(unlit, " ")}
	if len(unlit) > 1 {
		advice.Wrong = "press " + grammar.Number(unlit[1])
	}
	return advice
}
