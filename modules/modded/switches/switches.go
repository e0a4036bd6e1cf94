// Package switches is Brian Fetter's module Switches: flip five switches to match
// their lights, without passing through a forbidden state.
package switches

import (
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

// Kind is Switches.
var Kind = &modules.Kind{
	ID:        "switches",
	Name:      "Switches",
	Pool:      modules.Mods,
	Allowance: 2 * time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 flip NUMBERS` flips those switches in order, counted from the left, with or without spaces.",
		"It is solved once all five match their lights.",
		"A flip into one of the ten forbidden states strikes and springs back; the flips before it stand.",
	},
	Example: "!1 flip NUMBERS",
	Method: "Five switches are each up or down, and a light for each says how it must end. Flip them one at a time until all five match. " +
		"Ten patterns of the switches are forbidden, so find an order that never passes through one of them.",
	Manual:  manual,
	GameID:  "switchModule",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 4

var (
	verbs = []string{"flip", "toggle", "switch"}
	row   = grammar.Digits(append([]string{"switches", "the"}, verbs...)...).With(grammar.Ordinals)
)

type module struct {
	// Start is kept for the working of a solved module.
	Start    state `json:"start"`
	Switches state `json:"switches"`
	Lights   state `json:"lights"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	lights := draw.One(t.Rand, safeStates)
	start := draw.One(t.Rand, list.Filter(safeStates, func(s state) bool { return len(s.differences(lights)) >= 2 }))
	return &module{Start: start, Switches: start, Lights: lights}
}

func (m *module) View(*modules.Bomb) modules.View {
	return modules.View{Face: face{m.Switches, m.Lights}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	presses, reached := grammar.Presses(row.Read(move)...), m.Switches
	if len(presses) == 0 {
		return nil, modules.Typo{}
	}
	for i, press := range presses {
		if !isRoute(press.Button) {
			return nil, modules.Typo{Problem: "its switches are numbered 1 to 5"}
		}
		// Anyone can see which flip would match the lights. Whether it is safe plays no part.
		reached = reached.after(press.Button)
		presses[i].NeverSolves = reached != m.Lights
	}
	return presses, nil
}

func (m *module) Press(t *modules.Turn, number string) {
	next := m.Switches.after(number)
	if next.forbidden() {
		t.Strike(modules.Mistake{
			Entered:  "flip " + number + " into " + next.words(),
			Expected: "a safe route, such as " + flip(shortest(m.Switches, m.Lights)),
			Steps:    working(m.Switches, m.Lights).Steps,
			Slip:     wording.Optional(len(next.differences(m.Lights)) < len(m.Switches.differences(m.Lights)), headedStraight),
		})
		return
	}
	m.Switches = next
	if next == m.Lights {
		t.Solve(points)
	}
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.origin(), m.Lights) }

// origin is where the route that is left to explain begins.
func (m *module) origin() state {
	if m.Switches == m.Lights {
		return m.Start
	}
	return m.Switches
}

type face struct{ switches, lights state }

func (f face) Text() string {
	return "switches " + f.switches.words() + " | lights " + f.lights.words()
}

func (f face) Picture() string {
	const pivot = 180
	d := svg.New(svg.Casing)
	for i := range switchCount {
		x := float64(50 + 75*i)
		for _, light := range []struct {
			y    float64
			side byte
		}{{42, up}, {318, down}} {
			lit := f.lights[i] == light.side
			d.Circle(x, light.y, 24, svg.Paint{Fill: wording.Either(lit, art.Lit, svg.Screen), Stroke: wording.Either(lit, svg.White, art.Plate), Width: 3})
		}
		d.Rect(x-31, 80, 62, 200, 12, art.Outlined(art.Plate))
		d.Rect(x-10, 104, 20, 152, 10, art.Outlined(art.Unlit))
		tip := float64(pivot + 66)
		if f.switches[i] == up {
			tip = pivot - 66
		}
		d.Circle(x, pivot, 19, art.Outlined(art.Muted))
		d.Rect(x-8, min(tip, pivot)-8, 16, 82, 8, art.Outlined(svg.Paper))
		d.Circle(x, tip, 24, art.Outlined(art.Amber))
		d.Text(x, 372, grammar.Number(i), svg.Font{Size: 32, Fill: svg.Paper})
	}
	return d.String()
}

func player(s modules.Sight) modules.Advice {
	from, to := readState(grammar.Field(s.Latest(), "switches ")), readState(grammar.Field(s.Latest(), "lights "))
	advice := modules.Advice{Right: flip(shortest(from, to))}
	if unsafe := from.unsafeFlips(); unsafe != "" {
		advice.Wrong = flip(unsafe[:1] + from.after(unsafe[:1]).differences(to))
	}
	return advice
}
