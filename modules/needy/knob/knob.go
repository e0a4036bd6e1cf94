// Package knob is the needy module Knob: point it where its LEDs say before the time is up.
package knob

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/draw"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/lesson"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
	"defusebot/modules/needy/internal/countdown"
)

// Kind is Knob.
var Kind = &modules.Kind{
	ID:      "knob",
	Aliases: []string{"knobs", "needy-knob"},
	Name:    "Knob",
	Points:  countdown.Points,
	Help: modules.Help{
		"It is never solved. Each time it wakes, its LEDs (top row / bottom row, 1 is lit) give a position, counted from the UP label.",
		"Anyone's `!1 rotate NUMBER` (turn) turns the knob by that many quarters clockwise.",
		"It is judged when its 40 seconds end, so leave a knob that is already right.",
	},
	Example: form,
	Method: "It is never solved. Now and then it wakes, and a table turns its twelve lights into a direction, counted from its UP label. " +
		"Anyone has 40 seconds to turn the knob that way, or it strikes.",
	Manual:  manual,
	GameID:  "NeedyKnob",
	Deal:    func(t *modules.Turn, _ string) modules.Module { return &module{Countdown: countdown.New(t)} },
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	length = 40 * time.Second
	rotate = "rotate"
	form   = "!1 rotate NUMBER"
)

type module struct {
	countdown.Countdown
	Dial dial `json:"dial"`
	// From is where the knob pointed at the latest waking, and Turned reports a move since.
	From   side `json:"from,omitempty"`
	Turned bool `json:"turned,omitempty"`
}

func (m *module) Rouse(t *modules.Turn) {
	if m.FirstSleep {
		m.Wake(t)
	}
}

func (m *module) Wake(t *modules.Turn) {
	switch {
	case !m.Awake:
		m.Dial.LEDs, m.Dial.Label = draw.One(t.Rand, patterns), m.Dial.Label.turned(side(1+t.Rand.IntN(sideCount-1)))
		m.From, m.Turned = m.Dial.Pointer, false
		m.Start(t, length)
	case !m.Warned:
		m.Warned = true
	default:
		m.judge(t)
		return
	}
	// The alert is the same for a right knob, or it would give the answer away.
	countdown.Alert(t, m.View(&t.Bomb), form+" if it points the wrong way")
}

func (m *module) judge(t *modules.Turn) {
	t.ByLastMover = m.Turned
	m.Sleep(t)
	switch d := m.Dial; {
	case d.Pointer != d.target():
		t.Strike(modules.Mistake{
			Entered: "knob at " + d.Pointer.String(), Expected: "knob at " + d.target().String(),
			Steps: m.Explain(&t.Bomb).Steps, Slip: wording.Optional(m.Turned, m.slip()),
		})
	case m.Turned:
		t.Award("set", countdown.Points)
	}
}

func (m *module) slip() string {
	d := m.Dial
	return lesson.Trace(d.Pointer.String(), nil,
		lesson.Usual("the UP label taken to be at the top", d.position().String()),
		lesson.Usual("the turns counted anticlockwise", m.From.turned(m.From-d.target()).String()))
}

var rotation = countdown.NewMove([]string{rotate, "turn"}, "the", "knob", "by", "time", "times", "clockwise")

// Plan leaves out whole turns, so that "rotate 5" is the same press as "rotate 1".
func (m *module) Plan(_ *modules.Bomb, move string) ([]modules.Press, error) {
	amount, ok := rotation.Read(move)
	quarters, err := strconv.Atoi(amount)
	if !ok || err != nil || quarters == 0 {
		return nil, modules.Typo{Problem: "it takes rotate, with 1 or more quarter turns clockwise"}
	}
	return m.Presses(strconv.Itoa(quarters % sideCount))
}

func (m *module) Press(_ *modules.Turn, button string) {
	m.Dial.Pointer, m.Turned = m.Dial.Pointer.turned(side(grammar.Value(button))), true
}

func (m *module) Explain(*modules.Bomb) modules.Working {
	if m.Dial.LEDs == "" {
		return countdown.NeverWoke()
	}
	return dial{m.Dial.LEDs, m.Dial.Label, m.From}.working()
}

func (m *module) View(b *modules.Bomb) modules.View {
	f := face{m.Timer(b), m.Dial}
	if !f.timer.Counting() {
		f.dial.LEDs = "000000 / 000000"
	}
	return f.timer.View(b, f, "it must point the right way when its time runs out")
}

type face struct {
	timer countdown.Timer
	dial  dial
}

func (f face) Text() string { return f.timer.Text(f.dial.String()) }

func (f face) Picture() string {
	const knobY = 202
	d := f.timer.Drawing()
	d.Circle(svg.Centre, knobY, 98, art.Outlined(art.Plate))
	around := func(s side, part func()) {
		d.Transform(fmt.Sprintf("translate(%d %d) rotate(%d)", svg.Centre, knobY, 90*s), part)
	}
	around(f.dial.Label, func() {
		// The label stays upright, because UP upside down reads as "dn".
		d.Transform(fmt.Sprintf("translate(0 -84) rotate(%d)", -90*f.dial.Label), func() {
			d.Rect(-26, -18, 52, 36, 8, art.Outlined(svg.Paper))
			d.Text(0, 0, "UP", svg.Font{Size: 26, Fill: svg.Ink})
		})
	})
	around(f.dial.Pointer, func() {
		d.Circle(0, 0, 58, art.Outlined(art.Unlit))
		d.Path("M0 -52l26 38h-15v54h-22v-54h-15z", svg.Paint{Fill: art.Amber})
	})
	art.Screen(d, 32, 308, 336, 84)
	drawLEDs(d, f.dial.LEDs, 66, 331)
	return d.String()
}

// drawLEDs puts the first LED's centre at left, top.
func drawLEDs(d *svg.Drawing, pattern string, left, top int) {
	for row, leds := range strings.Split(pattern, " / ") {
		for column, led := range leds {
			// The gap in the middle makes the columns easier to count.
			x, y := float64(left+50*column+18*(column/3)), float64(top+38*row)
			d.Circle(x, y, 15, svg.Paint{Fill: wording.Either(led == '1', art.Lit, art.Unlit), Stroke: art.Plate, Width: 2})
		}
	}
}

var dialText = regexp.MustCompile(`^LEDs (\d+ / \d+) \| UP label at (\w+) \| knob points at (\w+)`)

func player(s modules.Sight) modules.Advice {
	seen := dialText.FindStringSubmatch(s.Latest())
	if seen == nil {
		return modules.Advice{}
	}
	return modules.Advice{Right: dial{seen[1], side(slices.Index(sides, seen[2])), side(slices.Index(sides, seen[3]))}.move()}
}
