package wiresequence

import (
	"cmp"
	"fmt"
	"strconv"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

// miscounts are the usual ways to lose count. Each says whether it counts a wire of an earlier panel.
var miscounts = []struct {
	clause string
	counts func(p *posts, post int) bool
}{
	{"the count started again on this panel", func(*posts, int) bool { return false }},
	{"only the wires that were cut counted", (*posts).needsCutting},
}

func (m *module) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	p, panel := &m.Posts, "Panel "+grammar.Number(m.Panel)
	wired := p.wired(m.Panel)
	const section = "The three tables: the posts to cut on this panel, lowest first, or none."
	if wired == nil {
		return lesson.Of(down, lesson.Last(cut, section, panel+" has no wire to look up.", lesson.Values(p.answer(m.Panel))))
	}
	shown := m.face(m.Panel)
	return lesson.Of(p.move(m.Panel),
		lesson.Exercise("counts",
			"Above the tables: for each wire on this panel, from the top, how many of its colour there have been, itself included.",
			fmt.Sprintf("%s has %s. Earlier panels had %s, cut or not. Count on from there.",
				panel, wording.List(wired, ", ", func(_, post int) string { return p[post].Colour }), shown.earlierCounts()),
			lesson.Values(p.counts(m.Panel)), p.slips(m.Panel, (*posts).counts)...),
		lesson.Last(cut, section,
			wording.List(wired, " ", func(_, post int) string { return "Post " + grammar.Number(post) + " has the " + p.counted(post) + "." })+
				" "+modules.Rules{Paragraphs: []modules.Paragraph{shown.table()}}.Messages()[0],
			lesson.Values(p.answer(m.Panel)), p.slips(m.Panel, (*posts).answer)...))
}

func (p *posts) wired(panel int) []int {
	return list.Filter(postsOf(panel), func(post int) bool { return p[post] != wire{} })
}

func (p *posts) counts(panel int) string {
	return grammar.Numbers(list.Map(p.wired(panel), p.occurrence), " ")
}

func (p *posts) answer(panel int) string { return cmp.Or(grammar.Numbers(p.toCut(panel), " "), "none") }

// slips has a panel's value under each miscount.
func (p *posts) slips(panel int, value func(seen *posts, panel int) string) (usual []lesson.Slip) {
	for _, miscount := range miscounts {
		seen := *p
		for post := range panel * postsPerPanel {
			if !miscount.counts(p, post) {
				seen[post] = wire{}
			}
		}
		usual = append(usual, lesson.Usual(miscount.clause, value(&seen, panel)))
	}
	return usual
}

// slipAt names the miscount that judges one post wrongly.
func (p *posts) slipAt(post int) string {
	verdict := func(seen *posts, _ int) string { return strconv.FormatBool(seen.needsCutting(post)) }
	return lesson.Trace(strconv.FormatBool(!p.needsCutting(post)), nil, p.slips(panelOf(post), verdict)...)
}
