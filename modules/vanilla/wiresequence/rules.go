package wiresequence

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const (
	panelCount     = 4
	postsPerPanel  = 3
	postCount      = panelCount * postsPerPanel
	wiresPerColour = 9
)

var (
	colours = []string{"red", "blue", "black"}
	letters = []string{"A", "B", "C"}
)

// cutIfTo holds the manual's three tables, from a colour's first occurrence on.
var cutIfTo = map[string][wiresPerColour]string{
	"red":   {"C", "B", "A", "AC", "B", "AC", "ABC", "AB", "B"},
	"blue":  {"B", "AC", "B", "A", "B", "BC", "C", "AC", "A"},
	"black": {"ABC", "AC", "B", "AC", "B", "BC", "AB", "C", "C"},
}

// wire is the zero value on a post that has none.
type wire struct {
	Colour string `json:"color,omitempty"`
	To     string `json:"to,omitempty"`
}

// posts are the wires of all panels, in order.
type posts [postCount]wire

func panelOf(post int) int { return post / postsPerPanel }

// occurrence counts the earlier wires of this post's colour.
func (p *posts) occurrence(post int) int { return count(p[:post], p[post].Colour) }

func count(wires []wire, colour string) int {
	return len(list.Filter(wires, func(w wire) bool { return w.Colour == colour }))
}

func (p *posts) lettersToCut(post int) string { return cutIfTo[p[post].Colour][p.occurrence(post)] }

func (p *posts) needsCutting(post int) bool {
	return p[post] != wire{} && strings.Contains(p.lettersToCut(post), p[post].To)
}

func postsOf(panel int) []int {
	first := panel * postsPerPanel
	return []int{first, first + 1, first + 2}
}

func (p *posts) toCut(panel int) []int { return list.Filter(postsOf(panel), p.needsCutting) }

// move finishes a panel.
func (p *posts) move(panel int) string {
	toCut := grammar.Numbers(p.toCut(panel), " ")
	return wording.Optional(toCut != "", "cut "+toCut+" ") + down
}

type puzzle struct {
	Panels [][]*wire `json:"panels"`
}

var ordinals = [wiresPerColour]string{"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th", "9th"}

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Count("panels", len(p.Panels), 1, panelCount)
	var all posts
	for panel, wires := range p.Panels {
		c.Count("panel "+grammar.Number(panel), len(wires), postsPerPanel, postsPerPanel)
		for i, typed := range wires {
			if post := panel*postsPerPanel + i; typed != nil && c.Err == nil {
				c.Prefix = fmt.Sprintf("post %d: ", post+1)
				all[post] = wire{c.OneOf("color", typed.Colour, colours), c.OneOf("to", typed.To, letters)}
				c.Require(all.occurrence(post) < wiresPerColour, "there are at most %d %s wires", wiresPerColour, all[post].Colour)
			}
		}
		c.Prefix = ""
	}
	return c.Solve(func() modules.Working { return working(&all, len(p.Panels)) })
}

func working(p *posts, panels int) modules.Working {
	var w modules.Working
	var answers, summary []string
	for panel := range panels {
		answers = append(answers, cmp.Or(grammar.Numbers(p.toCut(panel), ","), "-"))
		w.Moves = append(w.Moves, p.move(panel))
	}
	for post, seen := range p {
		if seen == (wire{}) {
			continue
		}
		verdict := p.verdict(post)
		summary = append(summary, fmt.Sprintf("%d: %s, %s", post+1, p.counted(post), verdict))
		w.Steps = append(w.Steps, modules.Step{Title: "Post " + grammar.Number(post), Text: p.reason(post) + ": " + verdict})
	}
	w.Answer, w.Summary = strings.Join(answers, " "), cmp.Or(strings.Join(summary, " | "), "no wires")
	return w
}

func (p *posts) verdict(post int) string { return wording.Either(p.needsCutting(post), cut, "leave") }

func (p *posts) counted(post int) string {
	return ordinals[p.occurrence(post)] + " " + p[post].Colour + " to " + p[post].To
}

// reason must not go in parentheses, since Twitch turns "B)" into an emote.
func (p *posts) reason(post int) string {
	return p.counted(post) + "; the table has " + wording.Grouped(p.lettersToCut(post), 1, " or ")
}
