// Package whosonfirst is the module Who's on First: a display points at a
// label, and that label's list at the button to press.
package whosonfirst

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
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Kind is Who's on First.
var Kind = &modules.Kind{
	ID:        "whos-on-first",
	Aliases:   []string{"wof"},
	Name:      "Who's on First",
	ShortName: "Who's on 1st",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 LABEL` presses the button with that label, and `!1 NUMBER` the button with that number.",
		"1 and 2 are the top row from the left, 3 and 4 the middle, 5 and 6 the bottom.",
		"There are three stages, and a strike deals the present one afresh.",
	},
	// The form has no verb, because "press" alone would press the label PRESS.
	Example: "!1 followed by a button's label or number",
	Method: "A display shows a word above six labelled buttons. A table turns the word into the button whose label you read. " +
		"That label has a list of words: press the first word of the list that is on any button. There are three stages.",
	Manual:  manual,
	GameID:  "WhosOnFirst",
	Deal:    deal,
	Type:    (*module)(nil),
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

func (m *module) Press(t *modules.Turn, button string) {
	s, pressed := m.current(), grammar.Index(button)
	if right, _ := s.buttonToPress(); pressed != right {
		t.Strike(modules.Mistake{
			Entered:  s.Buttons[pressed],
			Expected: s.Buttons[right] + " (" + s.reading() + ")",
			Steps:    s.steps(m.Done),
			Slip:     s.answer(m.Done).Slip(button),
		})
		*s = dealStage(t.Rand)
		return
	}
	m.Done++
	if m.Done == stageCount {
		t.Solve(points)
		return
	}
	m.Stages = append(m.Stages, dealStage(t.Rand))
}

func (m *module) Explain(*modules.Bomb) modules.Working { return working(m.Stages) }

var numbers = grammar.Digits("button")

// labelsBySpelling has no collisions: YOU'RE, YOU ARE and YOUR still differ without
// punctuation.
var labelsBySpelling = func() map[string]string {
	bySpelling := map[string]string{}
	for _, label := range labels {
		bySpelling[spelling(strings.ToLower(label))] = label
	}
	return bySpelling
}()

func spelling(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(` ,'-.!"“”[]`, r) }), "")
}

var verbs = []string{"press", "push", "submit"}

// named is the button that a move names by its label or its number.
func (s stage) named(move string) (int, error) {
	rest, _ := grammar.After(move, verbs...)
	// The whole move goes first, because PRESS is a label too.
	label, known := labelsBySpelling[spelling(move)]
	if !known {
		label, known = labelsBySpelling[spelling(rest)]
	}
	if known {
		// WHAT and WHAT? never appear together, so the question mark is optional.
		button := max(slices.Index(s.Buttons, label), slices.Index(s.Buttons, label+"?"))
		if button < 0 {
			return 0, modules.Refusal("no button has that label now")
		}
		return button, nil
	}
	if typed := numbers.Read(rest); len(typed) == 1 {
		if button := grammar.Index(typed[0]); button >= 0 && button < buttonCount {
			return button, nil
		}
	}
	return 0, modules.Typo{Problem: "it takes one button's label, or its number from 1 to 6"}
}

func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	button, err := m.current().named(move)
	if err != nil {
		return nil, err
	}
	return []modules.Press{{Button: grammar.Number(button), NeverSolves: m.Done < stageCount-1}}, nil
}

type face struct {
	display string
	buttons []string
	done    int
}

var beforeButton = [buttonCount]string{" | top row 1 [", " 2 [", " | middle row 3 [", " 4 [", " | bottom row 5 [", " 6 ["}

// Text brackets every label, since LEFT, MIDDLE and BLANK would read as ordinary words.
func (f face) Text() string {
	display := wording.Either(f.display == "", "[ ] (no text)", "["+f.display+"]")
	buttons := wording.List(f.buttons, "", func(i int, label string) string { return beforeButton[i] + label + "]" })
	return wording.Stage(f.done, stageCount) + " | display " + display + buttons
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, 16, 18, 320, 84)
	d.Text(176, 60, f.display, svg.Font{Size: 46, Fill: svg.Paper})
	for i, label := range f.buttons {
		x, y := float64(16+i%2*164), float64(116+i/2*92)
		art.Key(d, x, y, 156, 78)
		d.Text(x+16, y+17, grammar.Number(i), svg.Font{Size: 20, Fill: art.Engraved})
		d.Text(x+78, y+47, label, svg.Font{Size: 27, Fill: svg.Ink})
	}
	art.Stages(d, f.done, stageCount)
	return d.String()
}

var bracketed = regexp.MustCompile(`\[(.*?)\]`)

func player(s modules.Sight) modules.Advice {
	texts := list.Map(grammar.Captures(bracketed, s.Latest()), strings.TrimSpace)
	seen := stage{texts[0], texts[1:]}
	right, _ := seen.buttonToPress()
	return modules.Advice{Right: strings.ToLower(seen.Buttons[right]), Wrong: "press " + grammar.Number((right+1)%buttonCount)}
}
