// Package button is the module The Button: tap it, or hold it and let go on a digit.
package button

import (
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is The Button.
var Kind = &modules.Kind{
	ID:        "button",
	Aliases:   []string{"big-button"},
	Name:      "The Button",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "!1 tap presses it and lets go at once. !1 hold keeps it down and lights the strip; " +
		"then !1 release 4 lets go as soon as the clock shows a 4 anywhere. !edgework shows batteries and indicators.",
	Example: hold,
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 2

// The buttons. A release has its digit appended.
const (
	tap     = "tap"
	hold    = "hold"
	release = "release "
)

var (
	words = grammar.Lexicon{
		"tap": tap, "click": tap, "hold": hold, "press": "press", "release": "release", "immediately": "", "the": "", "button": "", "it": "",
	}
	// actions has the manual's phrases too, but not a bare "press", which could be either.
	actions = map[string]string{tap: tap, "press release": tap, hold: hold, "press hold": hold}
	digits  = grammar.Digits("on", "at", "a")
)

type module struct {
	Colour string `json:"colour"`
	Label  string `json:"label"`
	Held   bool   `json:"held,omitempty"`
	// Strip is the colour of the latest hold, which explain needs after the release.
	Strip string `json:"strip,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Colour: draw.One(t.Rand, colours), Label: draw.One(t.Rand, labels)}
}

func (m *module) View(b *modules.Bomb) modules.View {
	f := face{colour: m.Colour, label: m.Label}
	if m.Held && !b.Solved {
		f.strip = m.Strip
	}
	return modules.View{Face: f}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	if rest, found := grammar.After(move, "release"); found {
		return m.planRelease(rest)
	}
	button, known := actions[strings.Join(words.Read(move), " ")]
	switch {
	case !known && m.Held:
		return nil, modules.Typo{Try: release + "DIGIT"}
	// Suggesting either one would be wrong advice half of the time.
	case !known:
		return nil, modules.Typo{Problem: "type tap to press and let go at once, or hold to keep it down", Try: "help"}
	case m.Held:
		return nil, modules.Refusal("it is held down, and only a release with a digit lets go")
	}
	return grammar.Presses(button), nil
}

func (m *module) planRelease(rest string) ([]modules.Press, error) {
	typed := digits.Read(rest)
	if len(typed) != 1 {
		return nil, modules.Typo{Problem: "a release needs the one digit to wait for", Try: release + "DIGIT"}
	}
	if !m.Held {
		return nil, modules.Refusal("it is not held down")
	}
	wait := &modules.Wait{Label: "release waits for " + typed[0], For: modules.ForDigit, Numbers: []int{int(typed[0][0] - '0')}}
	return []modules.Press{{Button: release + typed[0], Wait: wait}}, nil
}

func (m *module) Press(t *modules.Turn, button string) {
	if button == hold {
		m.Held, m.Strip = true, draw.One(t.Rand, colours)
		return
	}
	m.Held = false
	right := action(m.Colour, m.Label, t.Edgework).Answer()
	switch {
	case button == tap && right == hold:
		t.Strike(modules.Mistake{Entered: tap, Expected: hold})
	case button != tap && right == tap:
		t.Strike(modules.Mistake{Entered: "hold, " + button, Expected: tap})
		// The right digit always solves. Another digit solves if the clock also shows the right one.
	case button == tap || button == releaseFor(m.Strip) || t.ClockShows(releaseDigit(m.Strip)):
		t.Solve(points)
	default:
		t.Strike(modules.Mistake{Entered: button, Expected: releaseFor(m.Strip) + " for a " + m.Strip + " strip"})
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	return working(m.Colour, m.Label, m.Strip, b.Edgework)
}
