package button

import (
	"regexp"

	"defusebot/modules"
)

var buttonText = regexp.MustCompile(`(\w+) button labelled (\w+)(?:.* (\w+) strip)?`)

// A held button has no move that is sure to strike: the clock may show the
// right digit beside a wrong one.
func player(s modules.Sight) modules.Advice {
	seen := buttonText.FindStringSubmatch(s.Latest())
	if strip := seen[3]; strip != "" {
		return modules.Advice{Right: releaseFor(strip)}
	}
	if action(seen[1], seen[2], s.Edgework).Answer() == tap {
		return modules.Advice{Right: tap}
	}
	return modules.Advice{Right: hold, Wrong: tap}
}
