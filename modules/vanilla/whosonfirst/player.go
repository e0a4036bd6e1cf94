package whosonfirst

import (
	"regexp"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
)

var bracketed = regexp.MustCompile(`\[(.*?)\]`)

func player(s modules.Sight) modules.Advice {
	texts := list.Map(grammar.Captures(bracketed, s.Latest()), strings.TrimSpace)
	seen := stage{texts[0], texts[1:]}
	right, _ := seen.buttonToPress()
	return modules.Advice{Right: strings.ToLower(seen.Buttons[right]), Wrong: "press " + grammar.Number((right+1)%buttonCount)}
}
