// Package wires is the module Wires: cut the one right wire of three to six.
package wires

import (
	"slices"
	"strconv"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Wires.
var Kind = &modules.Kind{
	ID:        "wires",
	Aliases:   []string{"simple-wires"},
	Name:      "Wires",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help:      "!1 cut 3 cuts the third wire from the top. Only one wire is right. !edgework shows the serial number.",
	Example:   "cut 3",
	Deal:      deal,
	New:       func() modules.Module { return &module{} },
	Explain:   given.Explain(explain),
	Player:    player,
}

const points = 2

var row = grammar.NewRow("wire", "cut", "c")

type module struct {
	Colours []string `json:"colours"`
	// Cut holds indexes into Colours.
	Cut []int `json:"cut,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Colours: draw.Several(t.Rand, colours, draw.WireCount(t.Rand, fewestWires, mostWires))}
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{slices.Clone(m.Colours), slices.Clone(m.Cut)}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	presses, err := row.Read(move, len(m.Colours))
	switch {
	case err != nil:
		return nil, err
	case len(presses) > 1:
		return nil, modules.Typo{Problem: "only one wire is to be cut"}
	case slices.Contains(m.Cut, grammar.Index(presses[0].Button)):
		return nil, modules.Refusal("that wire is already cut")
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	m.Cut = append(m.Cut, grammar.Index(button))
	if right := strconv.Itoa(wireToCut(m.Colours, t.Edgework).Answer()); button != right {
		t.Strike(modules.Mistake{Entered: "cut " + button, Expected: "cut " + right})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Colours, b.Edgework) }
