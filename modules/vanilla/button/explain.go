package button

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Colour string `json:"color"`
	Label  string `json:"label"`
	// Strip may be left out, since nobody sees it before a hold.
	Strip    string           `json:"strip"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	colour, label := c.OneOf("color", p.Colour, colours), c.OneOf("label", p.Label, labels)
	strip := c.OneOf("strip", p.Strip, append([]string{""}, colours...))
	edgework := c.Edgework(p.Edgework)
	return c.Solve(func() modules.Working { return working(colour, label, strip, edgework) })
}

func working(colour, label, strip string, e modules.Edgework) modules.Working {
	tried := action(colour, label, e)
	right := tried.Answer()
	lit := cmp.Or(strings.Join(list.Filter([]string{"CAR", "FRK"}, e.HasLit), " and "), "neither CAR nor FRK")
	seen := fmt.Sprintf("%s, %s; %s; %s lit", colour, label, wording.Batteries(e), lit)
	w := modules.Working{
		Answer:  right,
		Summary: fmt.Sprintf("%s | %s: %s", seen, tried.Reason(), right),
		Steps:   append([]modules.Step{{Title: "Button", Text: seen}}, tried.Steps(right)...),
	}
	if right == tap {
		return w
	}
	letGo := "release on 4 for a blue strip, 5 for a yellow one, otherwise 1"
	if strip != "" {
		letGo = strip + " strip: " + releaseFor(strip)
		w.Answer = fmt.Sprint(hold, " ", releaseDigit(strip))
	}
	w.Summary += " | " + letGo
	w.Steps = append(w.Steps, modules.Step{Title: "Releasing a held button", Text: letGo})
	return w
}
