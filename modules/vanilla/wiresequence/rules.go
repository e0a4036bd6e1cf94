package wiresequence

import "strings"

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

// posts run through all panels.
type posts [postCount]wire

func panelOf(post int) int { return post / postsPerPanel }

// occurrence counts the earlier wires of this post's colour.
func (p *posts) occurrence(post int) (earlier int) {
	for _, w := range p[:post] {
		if w.Colour == p[post].Colour {
			earlier++
		}
	}
	return earlier
}

func (p *posts) lettersToCut(post int) string { return cutIfTo[p[post].Colour][p.occurrence(post)] }

func (p *posts) needsCutting(post int) bool {
	return p[post] != wire{} && strings.Contains(p.lettersToCut(post), p[post].To)
}

func (p *posts) toCut(panel int) []int {
	var indexes []int
	for post := panel * postsPerPanel; panelOf(post) == panel; post++ {
		if p.needsCutting(post) {
			indexes = append(indexes, post)
		}
	}
	return indexes
}
