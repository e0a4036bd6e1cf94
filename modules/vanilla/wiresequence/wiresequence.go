// Package wiresequence is the module Wire Sequence: four panels of wires, each
// judged by how many of its colour came before.
package wiresequence

import (
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Wire Sequence.
var Kind = &modules.Kind{
	ID:        "wire-sequence",
	Aliases:   []string{"wire-sequences", "sequence"},
	Name:      "Wire Sequence",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "!1 cut 1 3 cuts the wires on those posts. !1 down (d) goes to the next panel, and solves it from the fourth; " +
		"it strikes if a wire still needs cutting. !1 cut 1 3 d does both. !1 up (u) goes back and is always safe. " +
		"Count each colour across all panels, cut or not.",
	Example: "cut 1 3 d",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 4

type module struct {
	Posts posts `json:"posts"`
	// Panel and Cut hold indexes.
	Panel int   `json:"panel,omitempty"`
	Cut   []int `json:"cut,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	const drawn, blanks = 10, 3
	var dealt [drawn + blanks]wire
	for i, pick := range t.Rand.Perm(len(colours) * wiresPerColour)[:drawn] {
		dealt[i] = wire{colours[pick/wiresPerColour], draw.One(t.Rand, letters)}
	}
	t.Rand.Shuffle(len(dealt), func(i, j int) { dealt[i], dealt[j] = dealt[j], dealt[i] })
	if [postsPerPanel]wire(dealt[:]) == [postsPerPanel]wire{} {
		dealt[t.Rand.IntN(postsPerPanel)], dealt[postsPerPanel] = dealt[postsPerPanel], wire{}
	}
	return &module{Posts: posts(dealt[:])}
}

func (m *module) View(b *modules.Bomb) modules.View {
	f := face{panel: m.Panel, solved: b.Solved}
	for i := range postsPerPanel {
		f.wires[i], f.cut[i] = m.Posts[f.post(i)], slices.Contains(m.Cut, f.post(i))
	}
	return modules.View{Face: f, Page: "panel " + grammar.Number(m.Panel)}
}

func (m *module) Press(t *modules.Turn, button string) {
	switch button {
	case up:
		m.Panel--
	case down:
		m.goDown(t)
	default:
		post := grammar.Index(button)
		m.Cut = append(m.Cut, post)
		if !m.Posts.needsCutting(post) {
			t.Strike(modules.Mistake{Entered: "cut " + button, Expected: "leave " + button + ", the " + m.Posts.reason(post)})
		}
	}
}

func (m *module) goDown(t *modules.Turn) {
	for _, post := range m.Posts.toCut(m.Panel) {
		if !slices.Contains(m.Cut, post) {
			t.Strike(modules.Mistake{Entered: down, Expected: "cut " + grammar.Number(post) + ", the " + m.Posts.reason(post)})
			return
		}
	}
	if m.Panel == panelCount-1 {
		t.Solve(points)
		return
	}
	m.Panel++
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(&m.Posts, panelCount) }
