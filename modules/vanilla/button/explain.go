package button

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/wording"
)

type puzzle struct {
	Colour string `json:"color"`
	Label  string `json:"label"`
	// Strip may be left out, since nobody sees it before a hold.
	Strip    string           `json:"strip"`
	Edgework modules.Edgework `json:"edgework"`
}

func explain(p puzzle) (modules.Working, error) {
	colour, colourErr := given.OneOf("color", p.Colour, colours)
	label, labelErr := given.OneOf("label", p.Label, labels)
	strip, stripErr := given.OneOf("strip", p.Strip, append([]string{""}, colours...))
	edgework, edgeworkErr := p.Edgework.Clean()
	if err := cmp.Or(colourErr, labelErr, stripErr, edgeworkErr); err != nil {
		return modules.Working{}, err
	}
	return working(colour, label, strip, edgework), nil
}

func working(colour, label, strip string, e modules.Edgework) modules.Working {
	tried := action(colour, label, e)
	right := tried.Answer()
	seen := fmt.Sprintf("%s, %s; %s; %s lit", colour, label, wording.Batteries(e), litThatMatter(e))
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

func litThatMatter(e modules.Edgework) string {
	var lit []string
	for _, label := range []string{"CAR", "FRK"} {
		if e.HasLit(label) {
			lit = append(lit, label)
		}
	}
	return cmp.Or(strings.Join(lit, " and "), "neither CAR nor FRK")
}
