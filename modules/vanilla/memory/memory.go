// Package memory is the module Memory: five presses that refer back to each other.
package memory

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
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

// Kind is Memory.
var Kind = &modules.Kind{
	ID:        "memory",
	Name:      "Memory",
	Pool:      modules.Vanilla,
	Allowance: time.Minute,
	Points:    points,
	Help: modules.Help{
		"`!1 position NUMBER` (pos, p) presses a button by its place from the left.",
		"`!1 label NUMBER` (lab, l) presses the one marked with that number.",
		"Later stages ask for earlier presses. A strike goes back to stage 1.",
	},
	Example: form,
	Method: "A display shows a number above four buttons, which are labelled 1 to 4 in a new order at each of five stages. " +
		"The stage and the display pick a rule that names one button, by its position from the left, by its label, or by what was pressed in an earlier stage. " +
		"A wrong press goes back to stage 1.",
	Manual:  manual,
	GameID:  "Memory",
	Deal:    deal,
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	points = 3
	form   = "!1 position NUMBER or !1 label NUMBER"
)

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

func (m *module) View(*modules.Bomb) modules.View { return modules.View{Face: m.face()} }

func (m *module) face() face {
	s := m.current()
	return face{s.Display, slices.Clone(s.Labels), m.Done, earlierPresses(m.Stages)}
}

func (m *module) Press(t *modules.Turn, button string) {
	if pressed, right := grammar.Index(button), buttonToPress(m.Stages); pressed != right {
		t.Strike(modules.Mistake{
			Entered:  m.current().describe(pressed),
			Expected: m.current().describe(right) + " (stage " + grammar.Number(m.Done) + ", " + reason(m.Stages) + ")",
			Steps:    working(m.Stages).Steps,
			Slip:     lesson.Trace(button, nil, slips(m.Stages, positionOf)...),
		})
		m.Stages, m.Done = []stage{dealStage(t.Rand)}, 0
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

// words also has the manual's own, as in "press the button in the second position".
var words = grammar.Digits("press", "the", "button", "in", ":").With(grammar.Ordinals).With(grammar.Lexicon{
	"position": string(position), "pos": string(position), "p": string(position),
	"label": string(label), "labeled": string(label), "labelled": string(label), "lab": string(label), "l": string(label),
})

// Plan presses the button that a move names.
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	index, named := m.current().buttonNamed(words.Read(move))
	if !named {
		return nil, modules.Typo{Problem: "it takes either position or label, and one number from 1 to 4"}
	}
	return []modules.Press{{Button: grammar.Number(index), NeverSolves: m.Done < stageCount-1}}, nil
}

// buttonNamed finds the button that the meanings of a move's words name.
func (s stage) buttonNamed(typed []string) (index int, named bool) {
	if len(typed) != 2 {
		return 0, false
	}
	kind, index := reference(typed[0]), grammar.Index(typed[1])
	// "Second label" could be either, so only a position may follow its number.
	if reference(typed[1]) == position {
		kind, index = position, grammar.Index(typed[0])
	}
	if kind == label {
		index = slices.Index(s.Labels, index+1)
	}
	return index, (kind == position || kind == label) && index >= 0 && index < buttonCount
}

type face struct {
	display int
	labels  []int
	done    int
	// earlier describes the button that was pressed in each stage before the one on show.
	earlier []string
}

func (f face) Text() string {
	return wording.Stage(f.done, stageCount) + " | display " + strconv.Itoa(f.display) + " | labels from the left: " + wording.Integers(f.labels, " ")
}

func (f face) Picture() string {
	d := svg.New(svg.Casing)
	art.Screen(d, 16, 20, 320, 200)
	d.Text(176, 120, strconv.Itoa(f.display), svg.Font{Size: 150, Fill: svg.Paper})
	for i, label := range f.labels {
		x := float64(16 + i*82)
		art.Key(d, x, 240, 74, 134)
		d.Text(x+37, 307, strconv.Itoa(label), svg.Font{Size: 68, Fill: svg.Ink})
	}
	art.Stages(d, f.done, stageCount)
	return d.String()
}

var stageText = regexp.MustCompile(`stage (\d) of 5 \| display (\d) \| \D+(\d) (\d) (\d) (\d)`)

func player(s modules.Sight) modules.Advice {
	var stages []stage
	for _, display := range s.Displays {
		match := stageText.FindStringSubmatch(display)
		if match == nil {
			continue
		}
		numbers := list.Map(match[1:], grammar.Value)
		stages = append(stages[:numbers[0]-1], stage{numbers[1], numbers[2:]})
	}
	right := buttonToPress(stages)
	wrongLabel := stages[len(stages)-1].Labels[(right+1)%buttonCount]
	return modules.Advice{Right: byPosition(right), Wrong: "label " + strconv.Itoa(wrongLabel)}
}
