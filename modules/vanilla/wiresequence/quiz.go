package wiresequence

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

const none = "none"

func (m *module) Quiz(*modules.Bomb) modules.Quiz {
	p := &m.Posts
	wired, right := p.wired(m.Panel), cutting(p.toCut(m.Panel))
	reason := wording.List(wired, " | ", func(_, post int) string {
		return p.verdict(post) + " " + grammar.Number(post) + ", the " + p.reason(post)
	})
	return modules.Quiz{Moves: []string{p.move(m.Panel)}, Questions: []modules.Question{{
		Rules: modules.Rules{Paragraphs: m.face(m.Panel).method()},
		Form:  "cut NUMBERS, with every wire to cut, or cut none",
		// The other words of a move are left out, since "c4", "down" and "next" could be ordinary chat.
		Verbs:   []string{cut},
		Read:    answerReader(m.Panel, wired),
		Right:   func(answer string) bool { return answer == right },
		Answer:  right,
		Reason:  cmp.Or(reason, "the panel has no wire"),
		Choices: list.Map(subsets(wired), cutting),
	}}}
}

func cutting(chosen []int) string { return cut + " " + cmp.Or(grammar.Numbers(chosen, " "), none) }

func subsets(wired []int) [][]int {
	all := [][]int{nil}
	for _, post := range wired {
		all = append(all, list.Map(all, func(chosen []int) []int { return append(slices.Clip(chosen), post) })...)
	}
	return all
}

// answerReader also takes posts that are run together, which are not ambiguous on a single panel.
func answerReader(panel int, wired []int) func(string) (string, bool) {
	known := maps.Clone(words).With(grammar.Lexicon{none: none, "nothing": none})
	if panel < panelCount-1 {
		maps.DeleteFunc(known, func(spelling, _ string) bool { return grammar.Value(spelling) >= 10 })
	}
	return func(typed string) (string, bool) {
		said := strings.Join(known.Read(typed), " ")
		named := strings.Fields(strings.ReplaceAll(strings.TrimSuffix(said, " "+down), cut, ""))
		if said == down || slices.Equal(named, []string{none}) {
			return cutting(nil), true
		}
		chosen := list.Map(named, grammar.Index)
		slices.Sort(chosen)
		unwired := slices.ContainsFunc(chosen, func(post int) bool { return !slices.Contains(wired, post) })
		return cutting(slices.Compact(chosen)), len(chosen) > 0 && !unwired
	}
}
