// Package complicatedwires is the module Complicated Wires: judge each wire by
// its colours, its LED and its star.
package complicatedwires

import (
	"math/rand/v2"
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
)

// Kind is Complicated Wires.
var Kind = &modules.Kind{
	ID:        "complicated-wires",
	Aliases:   []string{"complicated", "venn"},
	Name:      "Complicated Wires",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "!1 cut 2 3 4 cuts those wires, counted from the left. It is solved once every wire that needs it is cut, in any order. " +
		"!edgework shows the serial number, ports and batteries.",
	Example: "cut 2 3 4",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 4

var row = grammar.NewRow("wire", "cut", "c")

type module struct {
	Wires []wire `json:"wires"`
	// Cut holds indexes into Wires.
	Cut []int `json:"cut,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	m := &module{}
	for range draw.WireCount(t.Rand, fewestWires, mostWires) {
		m.Wires = append(m.Wires, dealWire(t.Rand))
	}
	for spare := t.Rand.IntN(len(m.Wires)); wiresToCut(m.Wires, t.Edgework) == nil; {
		m.Wires[spare] = dealWire(t.Rand)
	}
	return m
}

func dealWire(r *rand.Rand) wire {
	return wire{Colours: draw.One(r, colourings), LED: r.IntN(2) == 0, Star: r.IntN(2) == 0}
}

func (m *module) View(*modules.Bomb) modules.View {
	f := face{slices.Clone(m.Wires), slices.Clone(m.Cut)}
	for i := range f.wires {
		f.wires[i].Colours = slices.Clone(f.wires[i].Colours)
	}
	return modules.View{Face: f}
}

// Plan skips wires that are cut, so that the whole right answer still
// solves after a strike or another viewer's cut.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	typed, err := row.Read(move, len(m.Wires))
	if err != nil {
		return nil, err
	}
	presses := list.Filter(list.Unique(typed), func(p modules.Press) bool { return !slices.Contains(m.Cut, grammar.Index(p.Button)) })
	if presses == nil {
		return nil, modules.Refusal("that is already cut")
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	index, right := grammar.Index(button), wiresToCut(m.Wires, t.Edgework)
	m.Cut = append(m.Cut, index)
	if !slices.Contains(right, index) {
		t.Strike(modules.Mistake{Entered: "cut " + button, Expected: "cut " + grammar.Numbers(right, " ")})
	} else if !slices.ContainsFunc(right, func(i int) bool { return !slices.Contains(m.Cut, i) }) {
		t.Solve(points)
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Wires, b.Edgework) }
