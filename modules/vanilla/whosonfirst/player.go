package whosonfirst

import (
	"regexp"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

var bracketed = regexp.MustCompile(`\[(.*?)\]`)

func player(s modules.Sight) modules.Advice {
	var texts []string
	for _, match := range bracketed.FindAllStringSubmatch(s.Latest(), 1+buttonCount) {
		texts = append(texts, strings.TrimSpace(match[1]))
	}
	seen := stage{texts[0], texts[1:]}
	right, _ := seen.buttonToPress()
	return modules.Advice{Right: strings.ToLower(seen.Buttons[right]), Wrong: "press " + grammar.Number((right+1)%buttonCount)}
}
