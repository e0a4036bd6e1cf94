// Package whosonfirst is the module Who's on First: a display points at a
// label, and that label's list at the button to press.
package whosonfirst

import (
	"math/rand/v2"
	"slices"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
)

// Kind is Who's on First.
var Kind = &modules.Kind{
	ID:        "whos-on-first",
	Aliases:   []string{"wof"},
	Name:      "Who's on First",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Help: "Type a label to press its button, as in !1 uh huh, or its number, as in !1 press 3. " +
		"1 and 2 are the top row from the left, 3 and 4 the middle, 5 and 6 the bottom. " +
		"There are three stages, and a strike deals the present one afresh.",
	Example: "press 3",
	Deal:    deal,
	New:     func() modules.Module { return &module{} },
	Explain: given.Explain(explain),
	Player:  player,
}

const points = 5

type module struct {
	// Stages are the finished ones and the current one.
	Stages []stage `json:"stages"`
	Done   int     `json:"done,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	return &module{Stages: []stage{dealStage(t.Rand)}}
}

func dealStage(r *rand.Rand) stage {
	return stage{draw.One(r, displays), draw.Different(r, draw.One(r, groups), buttonCount)}
}

func (m *module) current() *stage { return &m.Stages[len(m.Stages)-1] }

func (m *module) View(*modules.Bomb) modules.View {
	s := m.current()
	return modules.View{Face: face{s.Display, slices.Clone(s.Buttons), m.Done}}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	button, err := readButton(move, m.current().Buttons)
	if err != nil {
		return nil, err
	}
	return grammar.Presses(grammar.Number(button)), nil
}

func (m *module) Press(t *modules.Turn, button string) {
	s, pressed := m.current(), grammar.Index(button)
	if right, _ := s.buttonToPress(); pressed != right {
		t.Strike(modules.Mistake{
			Entered:  s.Buttons[pressed],
			Expected: s.Buttons[right] + " (" + s.reading() + ")",
			Steps:    s.steps(m.Done),
		})
		*s = dealStage(t.Rand)
		return
	}
	if m.Done++; m.Done == stageCount {
		t.Solve(points)
		return
	}
	m.Stages = append(m.Stages, dealStage(t.Rand))
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Stages) }
