package wiresequence

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

type puzzle struct {
	Panels [][]*wire `json:"panels"`
}

var ordinals = [wiresPerColour]string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"}

func explain(p puzzle) (modules.Working, error) {
	if err := given.Count("panels", len(p.Panels), 1, panelCount); err != nil {
		return modules.Working{}, err
	}
	var all posts
	for panel, wires := range p.Panels {
		if err := given.Count("panel "+grammar.Number(panel), len(wires), postsPerPanel, postsPerPanel); err != nil {
			return modules.Working{}, err
		}
		for i, typed := range wires {
			if typed == nil {
				continue
			}
			post := panel*postsPerPanel + i
			if err := all.attach(post, *typed); err != nil {
				return modules.Working{}, fmt.Errorf("post %d: %w", post+1, err)
			}
		}
	}
	return working(&all, len(p.Panels)), nil
}

func (p *posts) attach(post int, typed wire) error {
	colour, colourErr := given.OneOf("color", typed.Colour, colours)
	to, toErr := given.OneOf("to", typed.To, letters)
	if err := cmp.Or(colourErr, toErr); err != nil {
		return err
	}
	if p[post] = (wire{colour, to}); p.occurrence(post) == wiresPerColour {
		return fmt.Errorf("there are at most %d %s wires", wiresPerColour, colour)
	}
	return nil
}

func working(p *posts, panels int) modules.Working {
	var w modules.Working
	var answers, summary []string
	for panel := range panels {
		answers = append(answers, cmp.Or(grammar.Numbers(p.toCut(panel), ","), "-"))
	}
	for post, seen := range p {
		if seen == (wire{}) {
			continue
		}
		verdict := "leave"
		if p.needsCutting(post) {
			verdict = cut
		}
		summary = append(summary, fmt.Sprintf("%d: %s, %s", post+1, p.counted(post), verdict))
		w.Steps = append(w.Steps, modules.Step{Title: "Post " + grammar.Number(post), Text: p.reason(post) + ": " + verdict})
	}
	w.Answer, w.Summary = strings.Join(answers, " "), cmp.Or(strings.Join(summary, " | "), "no wires")
	return w
}

func (p *posts) counted(post int) string {
	return ordinals[p.occurrence(post)] + " " + p[post].Colour + " to " + p[post].To
}

// reason must not go in parentheses, since Twitch turns "B)" into an emote.
func (p *posts) reason(post int) string {
	return p.counted(post) + "; the table has " + strings.Join(strings.Split(p.lettersToCut(post), ""), " or ")
}
