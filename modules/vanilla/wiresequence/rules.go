package wiresequence

import (
	"strings"

	"defusebot/modules/internal/list"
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
func (p *posts) occurrence(post int) int {
	return len(list.Filter(p[:post], func(w wire) bool { return w.Colour == p[post].Colour }))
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
