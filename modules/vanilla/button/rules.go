package button

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/rulelist"
	"defusebot/modules/internal/wording"
)

var (
	colours = []string{"red", "blue", "yellow", "white"}
	labels  = []string{"ABORT", "DETONATE", "HOLD", "PRESS"}
	// indicators are those that the rules ask about.
	indicators = []string{"CAR", "FRK"}
)

// action follows the manual's rules to tap or hold.
func action(colour, label string, e modules.Edgework) rulelist.Tried[string] {
	return rulelist.Follow(actionRules(colour, label, e)...)
}

// actionRules have the same wording on every bomb.
func actionRules(colour, label string, e modules.Edgework) []rulelist.Rule[string] {
	return []rulelist.Rule[string]{
		rulelist.If("blue and ABORT", colour == "blue" && label == "ABORT", hold),
		rulelist.If("two or more batteries and DETONATE", e.Batteries >= 2 && label == "DETONATE", tap),
		rulelist.If("white and a lit CAR", colour == "white" && e.HasLit("CAR"), hold),
		rulelist.If("three or more batteries and a lit FRK", e.Batteries >= 3 && e.HasLit("FRK"), tap),
		rulelist.If("yellow", colour == "yellow", hold),
		rulelist.If("red and HOLD", colour == "red" && label == "HOLD", tap),
		rulelist.Otherwise(hold),
	}
}

// stripDigits is the manual's "Releasing a Held Button". Any other colour means 1.
var stripDigits = map[string]int{"blue": 4, "yellow": 5}

func releaseDigit(strip string) int { return cmp.Or(stripDigits[strip], 1) }

func releaseFor(strip string) string { return release + strconv.Itoa(releaseDigit(strip)) }

func stripRow(strip string) modules.Row {
	return modules.Row{Key: strip + " strip", Value: releaseFor(strip)}
}

func stripRows() []modules.Row { return list.Map(colours, stripRow) }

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

// facts are all that the rules ask about.
func facts(colour, label string, e modules.Edgework) string {
	lit := cmp.Or(strings.Join(list.Filter(indicators, e.HasLit), " and "), "neither CAR nor FRK")
	return fmt.Sprintf("%s, %s; %s; %s lit", colour, label, wording.Batteries(e), lit)
}

func working(colour, label, strip string, e modules.Edgework) modules.Working {
	tried := action(colour, label, e)
	right := tried.Answer()
	seen := facts(colour, label, e)
	w := modules.Working{
		Answer:  right,
		Moves:   []string{right},
		Summary: fmt.Sprintf("%s | %s: %s", seen, tried.Reason(), right),
		Steps:   append([]modules.Step{{Title: "Button", Text: seen}}, tried.Steps(right)...),
	}
	if right == tap {
		return w
	}
	letGo := strings.Join(list.Map(stripRows(), modules.Row.String), ", ")
	if strip != "" {
		letGo = stripRow(strip).String()
		w.Answer = fmt.Sprint(hold, " ", releaseDigit(strip))
		w.Moves = append(w.Moves, releaseFor(strip))
	}
	w.Summary += " | " + letGo
	w.Steps = append(w.Steps, modules.Step{Title: "Releasing a held button", Text: letGo})
	return w
}
