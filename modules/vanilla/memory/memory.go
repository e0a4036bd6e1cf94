// Package memory is the module Memory: five presses that refer back to each other.
package memory

import (
	"math/rand/v2"
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Memory.
var Kind = &modules.Kind{
	ID:        "memory",
	Name:      "Memory",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "!1 position 2 (pos 2, p 2) presses the second button from the left. !1 label 4 (lab 4, l 4) presses the one marked 4. " +
		"Note both the position and the label of every press, since later stages ask for them. A strike goes back to stage 1.",
	Example: "position 2",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 3

type module struct {
	// Stages are those finished since the last strike, and the current one.
	Stages []stage `json:"stages"`
	Done   int     `json:"done,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Stages: []stage{dealStage(t.Rand)}}
}

func dealStage(r *rand.Rand) stage {
	return stage{draw.One(r, numerals), draw.Different(r, numerals, buttonCount)}
}

func (m *module) current() stage { return m.Stages[len(m.Stages)-1] }

func (m *module) View(*modules.Bomb) modules.View {
	s := m.current()
	return modules.View{Face: face{s.Display, slices.Clone(s.Labels), m.Done}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	button, err := readButton(move, m.current().Labels)
	if err != nil {
		return nil, err
	}
	return grammar.Presses(grammar.Number(button)), nil
}

func (m *module) Press(t *modules.Turn, button string) {
	if pressed, right := grammar.Index(button), buttonToPress(m.Stages); pressed != right {
		t.Strike(modules.Mistake{
			Entered:  m.current().describe(pressed),
			Expected: m.current().describe(right) + " (stage " + grammar.Number(m.Done) + ", " + reason(m.Stages) + ")",
			Steps:    working(m.Stages).Steps,
		})
		m.Stages, m.Done = nil, 0
	} else if m.Done++; m.Done == stageCount {
		t.Solve(points)
		return
	}
	m.Stages = append(m.Stages, dealStage(t.Rand))
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Stages) }
