// Package ventinggas is the needy module Venting Gas: answer its question in time.
package ventinggas

import (
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
	"defusebot/modules/needy/internal/countdown"
)

// Kind is Venting Gas.
var Kind = &modules.Kind{
	ID:      "venting-gas",
	Aliases: []string{"vent", "vent-gas", "needy-vent-gas"},
	Name:    "Venting Gas",
	Points:  countdown.Points,
	Help: modules.Help{
		"It is never solved. Each time it wakes, anyone has 40 seconds to answer its question with `!1` followed by yes or no (y, n).",
		"Read the question first: agreeing to detonate strikes, and so does running out of time.",
	},
	Example: form,
	Method: "It is never solved. Now and then it wakes and asks a question, and anyone has 40 seconds to answer. " +
		"Agree to vent the gas, and refuse to detonate.",
	Manual:  func() []modules.Rules { return []modules.Rules{{Title: "The questions", Paragraphs: rules()}} },
	GameID:  "NeedyVentGas",
	Deal:    func(t *modules.Turn, _ string) modules.Module { return &module{Countdown: countdown.New(t)} },
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	length = 40 * time.Second

	vent, detonate = "VENT GAS?", "DETONATE?"
	detonateOneIn  = 10

	yes, no = "yes", "no"

	form = "!1 followed by yes or no"
)

var questions = []string{vent, detonate}

func answerTo(question string) string { return wording.Either(question == vent, yes, no) }

func rules() []modules.Paragraph {
	return []modules.Paragraph{
		{
			Text: "It is never solved. Each time it wakes, anyone must answer its question within 40 seconds, or it strikes:",
			Rows: list.Map(questions, func(question string) modules.Row { return modules.Row{Key: question, Value: answerTo(question)} }),
		},
		{Text: "Type " + form + "."},
	}
}

type module struct {
	countdown.Countdown
	// Question is that of the latest waking.
	Question string `json:"question,omitempty"`
	// Declined reports a no to venting since then.
	Declined bool `json:"declined,omitempty"`
}

func (m *module) Rouse(t *modules.Turn) {
	if m.FirstSleep {
		m.Wake(t)
	}
}

func (m *module) Wake(t *modules.Turn) {
	switch {
	case !m.Awake:
		m.Question, m.Declined = wording.Either(t.Rand.IntN(detonateOneIn) == 0, detonate, vent), false
		m.Start(t, length)
	case !m.Warned:
		m.Warned = true
	default:
		m.strike(t, "no answer in time")
		return
	}
	countdown.Alert(t, m.View(&t.Bomb), form)
}

func (m *module) strike(t *modules.Turn, entered string) {
	t.Strike(modules.Mistake{Entered: entered, Expected: answerTo(m.Question) + " to " + m.Question})
	m.Sleep(t)
}

var answers = grammar.Lexicon{yes: yes, "y": yes, no: no, "n": no, "press": ""}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	typed := answers.Read(move)
	if len(typed) != 1 {
		return nil, modules.Typo{Problem: "it takes yes or no"}
	}
	return m.Presses(typed[0])
}

func (m *module) Press(t *modules.Turn, button string) {
	switch button {
	case answerTo(m.Question):
		t.Award("answered", countdown.Points)
		m.Sleep(t)
	case no:
		m.Declined = true
	default:
		m.strike(t, button)
	}
}

func (m *module) Explain(*modules.Bomb) modules.Working {
	if m.Question == "" {
		return countdown.NeverWoke()
	}
	return working(m.Question)
}

type puzzle struct {
	Question string `json:"question"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	question := c.OneOf("question", p.Question, questions)
	return c.Solve(func() modules.Working { return working(question) })
}

func working(question string) modules.Working {
	answer := answerTo(question)
	line := question + " takes " + answer
	return modules.Working{Answer: answer, Summary: line, Steps: []modules.Step{{Title: "Question", Text: line}}, Moves: []string{answer}}
}

func (m *module) View(b *modules.Bomb) modules.View {
	f := face{timer: m.Timer(b)}
	if f.timer.Counting() {
		f.question, f.declined = m.Question, m.Declined
	}
	return f.timer.View(b, f, "answer yes or no before its time runs out")
}

type face struct {
	timer    countdown.Timer
	question string
	declined bool
}

func (f face) Text() string {
	return f.timer.Text(f.question + wording.Optional(f.declined, " | venting prevents explosions"))
}

func (face) Rules(*modules.Bomb) []modules.Rules { return []modules.Rules{{Paragraphs: rules()}} }

func (f face) Picture() string {
	d := f.timer.Drawing()
	art.Screen(d, 20, 112, 360, 160)
	if f.declined {
		d.Text(svg.Centre, 156, f.question, svg.Font{Size: 56, Fill: svg.Green, Mono: true})
		d.Text(svg.Centre, 212, "VENTING PREVENTS", svg.Font{Size: 26, Fill: svg.Amber, Mono: true})
		d.Text(svg.Centre, 244, "EXPLOSIONS", svg.Font{Size: 26, Fill: svg.Amber, Mono: true})
	} else {
		d.Text(svg.Centre, 192, f.question, svg.Font{Size: 56, Fill: svg.Green, Mono: true})
	}
	for i, label := range []string{"YES", "NO"} {
		x := float64(36 + 176*i)
		art.Key(d, x, 290, 152, 86)
		d.Text(x+76, 333, label, svg.Font{Size: 46, Fill: svg.Ink})
	}
	return d.String()
}

func player(s modules.Sight) modules.Advice {
	question, _, awake := strings.Cut(s.Latest(), " | ")
	if !awake {
		return modules.Advice{}
	}
	return modules.Advice{Right: answerTo(question), Wrong: wording.Optional(question == detonate, yes)}
}
