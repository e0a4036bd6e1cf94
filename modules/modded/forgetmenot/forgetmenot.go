// Package forgetmenot is Hexicube's Forget Me Not, a boss that shows a digit for each
// solve of another module, and at the end takes a code made from them all.
package forgetmenot

import (
	"fmt"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/wording"
)

// Kind is Forget Me Not.
var Kind = &modules.Kind{
	ID:        "forget-me-not",
	Aliases:   []string{"fmn"},
	Name:      "Forget Me Not",
	ShortName: "ForgetMeNot",
	Pool:      modules.Mods,
	Allowance: 30 * time.Second,
	Points:    pointsPerStage,
	Help: modules.Help{
		"Each solve of another module shows the next digit, and never strikes here. Write every digit down: `!1 recent` repeats only the latest.",
		"After the last solve, enter the code with `!1 press DIGITS`, whole or in parts.",
		"A wrong digit strikes, but the digits before it stay in, and the display says what that stage showed.",
	},
	Example: "!1 press DIGITS",
	Method: "It shows one digit at the start, and the next each time another module is solved. Write them all down. Short rules give a " +
		"number to add to each, and the last digit of the sum is that stage's code digit. After the last solve, enter the code digits in order.",
	Manual:  manual,
	GameID:  "MemoryV2",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const pointsPerStage = 1

type module struct {
	// Digits has the digit that each stage shows, those still to come included.
	Digits string `json:"digits"`
	Solves int    `json:"solves,omitempty"`
	// Entered counts the accepted digits of the code.
	Entered int `json:"entered,omitempty"`
	// Struck says that the stage which is to be entered has had a wrong digit.
	Struck bool `json:"struck,omitempty"`
	// Until is the Bomb.Now up to which the latest stage is new.
	Until time.Duration `json:"until,omitempty"`
	// Hurried counts the latest stages in a row that a solve ended while they were new.
	Hurried int `json:"hurried,omitempty"`
}

func deal(t *modules.Turn, _ string) modules.Module {
	m := &module{Digits: string(draw.Several(t.Rand, []byte(numerals), t.Feeders))}
	m.beginStage(t.Now)
	t.Post(m.face(&t.Bomb).Text())
	return m
}

func (m *module) awaitsCode() bool { return m.Solves >= len(m.Digits) }

// shown are the digits of the stages that have begun.
func (m *module) shown() string { return m.Digits[:min(m.Solves+1, len(m.Digits))] }

func (m *module) Fed(t *modules.Turn, _ bool) {
	m.Solves++
	m.beginStage(t.Now)
	if m.awaitsCode() {
		t.Play(modules.Chime)
	}
	t.Post(m.face(&t.Bomb).Text())
}

var (
	verbs = []string{"press", "submit", "enter"}
	words = grammar.Digits(verbs...)
)

// Plan makes one press of all the digits, so that a strike can be traced to its slip.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	typed, left := strings.Join(words.Read(move), ""), len(m.Digits)-m.Entered
	switch {
	case typed == "":
		return nil, modules.Typo{Problem: "it takes only digits"}
	case m.Digits == "":
	case len(typed) > len(m.Digits):
		return nil, modules.Typo{Problem: "the code has " + digitCount(len(m.Digits)), Try: "!1 press DIGITS"}
	case !m.awaitsCode():
		return nil, modules.Refusal("it takes its code after " + wording.Count(len(m.Digits)-m.Solves, "more solve", "more solves"))
	case len(typed) > left:
		return nil, modules.Refusal(fmt.Sprintf("the code is in up to stage %d, so enter only its last %s", m.Entered, digitCount(left)))
	}
	return []modules.Press{{Button: typed, NeverSolves: len(typed) < left}}, nil
}

func (m *module) Press(t *modules.Turn, typed string) {
	code, from := codeFor(m.Digits, t.Edgework), m.Entered
	for i := 0; i < len(typed) && m.Entered < len(code); i++ {
		m.Struck = typed[i] != code[m.Entered]
		if m.Struck {
			t.Strike(modules.Mistake{
				Entered:  fmt.Sprintf("%c for stage %d", typed[i], m.Entered+1),
				Expected: string(code[m.Entered]),
				Slip:     traceCode(typed, from, m.Digits, t.Edgework),
			})
			return
		}
		m.Entered++
	}
	if m.Entered == len(code) {
		t.Solve(pointsPerStage * len(code))
	}
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	w := working(m.shown(), b.Edgework)
	if !b.Solved && m.Entered > 0 {
		w.Moves = []string{press(w.Answer[m.Entered:])}
	}
	return w
}
