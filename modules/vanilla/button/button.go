// Package button is the module The Button: tap it, or hold it and let go on a digit.
package button

import (
	"regexp"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is The Button.
var Kind = &modules.Kind{
	ID:        "button",
	Aliases:   []string{"big-button"},
	Name:      "The Button",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"Type `!1` followed by tap to press it and let go at once, or by hold to keep it down, which lights the strip.",
		"Then `!1 release DIGIT` lets go as soon as the clock shows that digit anywhere.",
	},
	Example: form,
	Method: "One big button is to be either tapped or held. The first true rule of seven decides, by the button's colour and label, " +
		"the bomb's batteries, and its lamps marked CAR and FRK. Holding lights a coloured strip, whose colour gives a digit. " +
		"Let go when the clock shows that digit.",
	Manual:  manual,
	GameID:  "BigButton",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points      = 2
	form        = "!1 followed by tap or hold"
	releaseForm = "!1 release DIGIT"
)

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

func (m *module) View(b *modules.Bomb) modules.View { return modules.View{Face: m.face(b)} }

func (m *module) face(b *modules.Bomb) face {
	f := face{colour: m.Colour, label: m.Label}
	if m.Held && !b.Solved {
		f.strip = m.Strip
	}
	return f
}

func readAction(move string) (button string, known bool) {
	button, known = actions[strings.Join(words.Read(move), " ")]
	return button, known
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	if rest, found := grammar.After(move, "release"); found {
		return m.planRelease(rest)
	}
	button, known := readAction(move)
	switch {
	case !known && m.Held:
		return nil, modules.Typo{Try: releaseForm}
	case !known:
		return nil, modules.Typo{Problem: "a tap presses it and lets go at once, and a hold keeps it down"}
	case m.Held:
		return nil, modules.Refusal("it is held down, and only a release with a digit lets go")
	}
	return []modules.Press{{Button: button, NeverSolves: button == hold}}, nil
}

func (m *module) planRelease(rest string) ([]modules.Press, error) {
	typed := digits.Read(rest)
	if len(typed) != 1 {
		return nil, modules.Typo{Problem: "a release needs the one digit to wait for", Try: releaseForm}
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
	right, choice := action(m.Colour, m.Label, t.Edgework).Answer(), m.choice(t.Edgework)
	switch {
	case button == tap && right == hold:
		t.Strike(modules.Mistake{Entered: tap, Expected: hold, Slip: choice.Slip(tap)})
	case button != tap && right == tap:
		// The mistake was the hold. Whoever lets go has no move that would not strike.
		t.ByLastMover = true
		t.Strike(modules.Mistake{Entered: "hold, " + button, Expected: tap, Slip: choice.Slip(hold)})
		// The right digit always solves. Another solves if a real clock also shows the right one.
	case button == tap || button == releaseFor(m.Strip) || !t.Practice && t.ClockShows(releaseDigit(m.Strip)):
		t.Solve(points)
	default:
		t.Strike(modules.Mistake{
			Entered:  button,
			Expected: releaseFor(m.Strip) + " for a " + m.Strip + " strip",
			Slip:     m.digit().Slip(strings.TrimPrefix(button, release)),
		})
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	return working(m.Colour, m.Label, m.Strip, b.Edgework)
}

type face struct {
	colour, label string
	// strip is empty unless the button is held.
	strip string
}

func (f face) Text() string {
	return f.colour + " button labelled " + f.label + wording.Optional(f.strip != "", " | held down, with a "+f.strip+" strip")
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	d.Circle(162, 200, 148, art.Outlined(art.Plate))
	d.Circle(162, 204, 128, art.Outlined(art.Unlit))
	y := 190.0
	if f.strip != "" {
		y = 204
	}
	ink := art.InkOn(f.colour)
	d.Circle(162, y, 124, art.Outlined(art.Fill(f.colour)))
	d.Circle(162, y, 114, svg.Paint{Stroke: "#00000030", Width: 4})
	d.Text(162, y-4, f.label, svg.Font{Size: min(52, 275/float64(len(f.label))), Fill: ink})
	d.Text(162, y+58, f.colour, svg.Font{Size: 24, Fill: ink})
	if f.strip == "" {
		art.Screen(d, 328, 52, 54, 296)
		return d.String()
	}
	d.Text(162, y-66, "held", svg.Font{Size: 24, Fill: ink})
	d.Rect(328, 52, 54, 296, 10, svg.Paint{Fill: art.Fill(f.strip), Stroke: art.Fill(f.strip) + "55", Width: 16})
	d.Transform("translate(355 200) rotate(-90)", func() {
		d.Text(0, -2, f.strip+" strip", svg.Font{Size: 32, Fill: art.InkOn(f.strip)})
	})
	return d.String()
}

var buttonText = regexp.MustCompile(`(\w+) button labelled (\w+)(?:.* (\w+) strip)?`)

// A held button has no move that is sure to strike: the clock may show the
// right digit beside a wrong one.
func player(s modules.Sight) modules.Advice {
	seen := buttonText.FindStringSubmatch(s.Latest())
	if strip := seen[3]; strip != "" {
		return modules.Advice{Right: releaseFor(strip)}
	}
	if action(seen[1], seen[2], s.Edgework).Answer() == tap {
		return modules.Advice{Right: tap}
	}
	return modules.Advice{Right: hold, Wrong: tap}
}
