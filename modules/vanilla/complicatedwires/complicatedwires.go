// Package complicatedwires is the module Complicated Wires: judge each wire by
// its colours, its LED and its star.
package complicatedwires

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Complicated Wires.
var Kind = &modules.Kind{
	ID:        "complicated-wires",
	Aliases:   []string{"complicated", "venn"},
	Name:      "Complicated Wires",
	ShortName: "Compl. Wires",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 cut NUMBERS` cuts those wires, counted from the left.",
		"It is solved once every wire that needs it is cut, in any order.",
	},
	Example: form,
	Method: "Each of up to six wires has a colour, a light (LED) that is on or off, and a star or none. For each wire, a table says " +
		"to cut it, to leave it, or to decide by the bomb's serial number, ports or batteries. Cut all that need it, in any order.",
	Manual:  manual,
	GameID:  "Venn",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 4
	form   = "!1 cut NUMBERS"
)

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
		t.Strike(modules.Mistake{
			Entered:  "cut " + button,
			Expected: "cut " + grammar.Numbers(right, " "),
			Slip:     lesson.TracePart(button, strings.Contains, slips(m.Wires, t.Edgework)...),
		})
	} else if !slices.ContainsFunc(right, func(i int) bool { return !slices.Contains(m.Cut, i) }) {
		t.Solve(points)
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working { return working(m.Wires, b.Edgework) }

type face struct {
	wires []wire
	cut   []int
}

func (w wire) String() string {
	return strings.Join(w.Colours, "+") + wording.Either(w.LED, ", LED on", ", LED off") + wording.Either(w.Star, ", star", ", no star")
}

func (f face) Text() string {
	return "from the left: " + wording.List(f.wires, " | ", func(i int, w wire) string {
		return wording.Wire(i, w.String(), slices.Contains(f.cut, i))
	})
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Rect(10, 92, 380, 196, 12, art.Outlined(art.Plate))
	pitch := 376 / float64(len(f.wires))
	for i, w := range f.wires {
		x := 12 + pitch*(float64(i)+0.5)
		d.Text(x, 22, grammar.Number(i), svg.Font{Size: 26, Fill: svg.Paper})
		d.Circle(x, 63, 22, art.Outlined(wording.Either(w.LED, "#fff4b8", art.Unlit)))
		if w.LED {
			d.Text(x, 61, "on", svg.Font{Size: 22, Fill: svg.Ink})
		}
		art.Wire(d, x, 110, x, 270, slices.Contains(f.cut, i), w.Colours...)
		for j, colour := range w.Colours {
			middle := x + 26*float64(j) - 13*float64(len(w.Colours)-1)
			d.Rect(middle-13, 296, 26, 32, 5, art.Outlined(art.Fill(colour)))
			d.Text(middle, 312, strings.ToUpper(colour[:1]), svg.Font{Size: 20, Fill: art.InkOn(colour)})
		}
		d.Rect(x-26, 336, 52, 52, 8, art.Outlined(svg.Paper))
		if w.Star {
			d.Text(x, 360, "★", svg.Font{Size: 46, Fill: svg.Ink})
		}
	}
	return d.String()
}

var wireText = regexp.MustCompile(`(\d) ([a-z+]+), LED (on|off), (star|no star)( \(cut\))?`)

func player(s modules.Sight) modules.Advice {
	advice := modules.Advice{Right: "cut"}
	for _, seen := range wireText.FindAllStringSubmatch(s.Latest(), -1) {
		w := wire{Colours: strings.Split(seen[2], "+"), LED: seen[3] == "on", Star: seen[4] == "star"}
		switch {
		case seen[5] != "":
		case w.instruction().cuts(s.Edgework):
			advice.Right += " " + seen[1]
		default:
			advice.Wrong = "cut " + seen[1]
		}
	}
	return advice
}
