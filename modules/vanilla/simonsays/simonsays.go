// Package simonsays is the module Simon Says: answer a growing run of flashes.
package simonsays

import (
	"slices"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

// Kind is Simon Says.
var Kind = &modules.Kind{
	ID:        "simon-says",
	Aliases:   []string{"simon"},
	Name:      "Simon Says",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "!1 press red green, or !1 press rg, presses those pads. Answer every flash of the stage, from the first. " +
		"The right pads depend on the serial number (!edgework) and on the strikes of the whole bomb as you press.",
	Example: "press red",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 3
	// startOver is the button that clears the pads pressed so far in a stage.
	startOver = "start over"
)

var pads = grammar.Lexicon{
	red: red, blue: blue, green: green, yellow: yellow, "r": red, "b": blue, "g": green, "y": yellow, "press": "",
}

type module struct {
	Flashes []string `json:"flashes"`
	// Done holds, for each finished stage, the bomb's strikes at its last press.
	Done []int `json:"done,omitempty"`
	// Pressed are the pads of the current stage so far.
	Pressed []string `json:"pressed,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Flashes: draw.Several(t.Rand, colours, fewestStages+t.Rand.IntN(mostStages-fewestStages+1))}
}

// showing is the flashes of the current stage, or of the last once all are done.
func (m *module) showing() []string { return m.Flashes[:min(len(m.Done)+1, len(m.Flashes))] }

func (m *module) View(b *modules.Bomb) modules.View {
	return modules.View{Face: face{slices.Clone(m.showing()), slices.Clone(m.Pressed), b.Strikes, b.Solved}}
}

// Plan treats a move with a pad for every flash as the whole answer, so that another viewer's
// unfinished input cannot make it strike.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	rest, _ := grammar.After(move, "press", "push", "submit")
	typed, stage := pads.Read(rest), len(m.showing())
	switch {
	case len(typed) == 0:
		return nil, modules.Typo{Problem: "its pads are red, blue, green and yellow"}
	case len(typed) > mostStages:
		return nil, modules.Typo{Problem: "it takes one pad for each flash"}
	case len(typed) == stage && len(m.Pressed) > 0:
		typed = slices.Insert(typed, 0, startOver)
	case len(m.Pressed)+len(typed) > stage:
		return nil, modules.Refusal("this stage's whole answer is " + wording.Count(stage, "pad", "pads") + ", one for each flash")
	}
	return grammar.Presses(typed...), nil
}

func (m *module) Press(t *modules.Turn, button string) {
	if button == startOver {
		m.Pressed = nil
		return
	}
	flashes, vowel := m.showing(), t.Edgework.SerialVowel()
	right := padFor(flashes[len(m.Pressed)], vowel, t.Strikes)
	m.Pressed = append(m.Pressed, button)
	if button != right {
		t.Strike(modules.Mistake{
			Entered:  button + " for flash " + grammar.Number(len(m.Pressed)-1),
			Expected: strings.Join(padsFor(flashes, vowel, t.Strikes), " ") + " with " + strikesText(t.Strikes),
			Steps:    working([]stage{{flashes, t.Strikes}}, t.Edgework).Steps,
		})
		m.Pressed = nil
	} else if len(m.Pressed) == len(flashes) {
		m.Done, m.Pressed = append(m.Done, t.Strikes), nil
		if len(m.Done) == len(m.Flashes) {
			t.Solve(points)
		}
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	stages := make([]stage, len(m.showing()))
	for i := range stages {
		stages[i] = stage{m.Flashes[:i+1], b.Strikes}
		if i < len(m.Done) {
			stages[i].strikes = m.Done[i]
		}
	}
	return working(stages, b.Edgework)
}
