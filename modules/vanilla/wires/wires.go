// Package wires is the module Wires: cut the one right wire of three to six.
package wires

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Wires.
var Kind = &modules.Kind{
	ID:        "wires",
	Aliases:   []string{"simple-wires"},
	Name:      "Wires",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 cut NUMBER` cuts that wire, counted from the top. Only one wire is right.",
	},
	Example: form,
	Method: "There are three to six coloured wires, and exactly one is to be cut. Each number of wires has its own short list of rules, " +
		"which ask about the colours and whether the last digit of the bomb's serial number is odd. The first rule that is true names the wire.",
	Manual:  manual,
	GameID:  "Wires",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 2
	form   = "!1 cut NUMBER"
)

var (
	verbs = []string{"cut", "c"}
	row   = grammar.NewRow("wire", verbs...)
)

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
	if right := strconv.Itoa(wireToCut(m.Colours, t.Edgework).Answer().wire); button != right {
		t.Strike(modules.Mistake{Entered: "cut " + button, Expected: "cut " + right, Slip: answer(m.Colours, t.Edgework).Slip(button)})
		return
	}
	t.Solve(points)
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Colours, b.Edgework) }

type face struct {
	colours []string
	cut     []int
}

func (f face) Text() string {
	return "from the top: " + wording.List(f.colours, ", ", func(i int, colour string) string {
		return wording.Wire(i, colour, slices.Contains(f.cut, i))
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(56, 16, 226, 368, 12, art.Outlined(art.Plate))
	pitch := 360 / float64(len(f.colours))
	for i, colour := range f.colours {
		y := 20 + pitch*(float64(i)+0.5)
		d.Text(30, y, grammar.Number(i), svg.Font{Size: 32, Fill: svg.Paper})
		art.Wire(d, 76, y, 262, y, slices.Contains(f.cut, i), colour)
		art.Tag(d, 340, y, colour)
	}
	return d.String()
}

var wireText = regexp.MustCompile(`(\d) ([a-z]+)( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	seen := wireText.FindAllStringSubmatch(s.Latest(), -1)
	wires := list.Map(seen, func(wire []string) string { return wire[2] })
	right := wireToCut(wires, s.Edgework).Answer().wire - 1
	advice := modules.Advice{Right: "cut " + seen[right][1]}
	for i, wire := range seen {
		if i != right && wire[3] == "" {
			advice.Wrong = "cut " + wire[1]
		}
	}
	return advice
}
