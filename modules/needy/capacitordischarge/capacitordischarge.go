// Package capacitordischarge is the needy module Capacitor Discharge: hold its lever before it bursts.
package capacitordischarge

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/given"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
	"defusebot/modules/needy/internal/countdown"
)

// Kind is Capacitor Discharge.
var Kind = &modules.Kind{
	ID:        "capacitor-discharge",
	Aliases:   []string{"capacitor", "needy-capacitor"},
	Name:      "Capacitor Discharge",
	ShortName: "Capacitor",
	Points:    countdown.Points,
	Help: modules.Help{
		"It is never solved, and once awake it strikes if its 45 seconds run out.",
		"Anyone's `!1 hold` keeps the lever down until all 45 are back.",
		"`!1 hold SECONDS` holds it for that long, up to 60, and each second gives back 5. A hold earns a point with under 25 seconds left.",
	},
	Example: form,
	Method: "It is never solved. Once it wakes, it counts down from 45 seconds for the rest of the bomb, and strikes at 0. " +
		"Anyone can hold its lever, which winds the time back up.",
	Manual:  func() []modules.Rules { return []modules.Rules{{Title: "The lever", Paragraphs: rules()}} },
	GameID:  "NeedyCapacitor",
	Deal:    func(t *modules.Turn, _ string) modules.Module { return &module{Countdown: countdown.New(t)} },
	Type:    (*module)(nil),
	Explain: given.Explain(explain),
	Player:  player,
}

const (
	length = 45 * time.Second
	// gain is the seconds given back for each one held.
	gain = 5
	// longestHold cuts a hold short, so that one move cannot keep the lever down for the whole bomb.
	longestHold = time.Minute
	earnsBelow  = 25 * time.Second

	// hold is the button. A hold of a set length has its seconds appended.
	hold = "hold"
	// form can be a whole move, since no hold ever strikes.
	form = "!1 hold"
)

func rules() []modules.Paragraph {
	return []modules.Paragraph{
		{Text: fmt.Sprintf("It is never solved. Once awake, it counts down from %.0f seconds and strikes at 0. "+
			"Anyone can hold its lever, which is always safe and gives back %d seconds for each second held. "+
			"A hold earns a point with under %.0f seconds left.", length.Seconds(), gain, earnsBelow.Seconds())},
		{Text: "Type " + form + " to fill it up, or !1 hold SECONDS."},
	}
}

// module has its Due as of the end of the latest hold.
type module struct {
	countdown.Countdown
	// The latest hold began at HeldFrom with LeftThen to go.
	HeldFrom  time.Duration `json:"held_from,omitempty"`
	HeldUntil time.Duration `json:"held_until,omitempty"`
	LeftThen  time.Duration `json:"left_then,omitempty"`
	Burst     bool          `json:"burst,omitempty"`
}

func (m *module) NextWake() (time.Duration, bool) {
	at, _ := m.Countdown.NextWake()
	return at, !m.Burst
}

func (m *module) Rouse(t *modules.Turn) {
	if m.FirstSleep {
		m.Wake(t)
	}
}

func (m *module) Wake(t *modules.Turn) {
	switch {
	case !m.Awake:
		m.Start(t, length)
	case !m.Warned:
		m.Warned = true
	default:
		m.Burst = true
		t.Strike(modules.Mistake{Entered: "no hold in time", Expected: hold})
		return
	}
	countdown.Alert(t, m.View(&t.Bomb), form)
}

var holding = countdown.NewMove([]string{hold}, "the", "lever", "for", "s", "sec", "secs", "second", "seconds")

func (m *module) Plan(b *modules.Bomb, move string) ([]modules.Press, error) {
	amount, ok := holding.Read(move)
	switch {
	case !ok, amount != "" && duration(amount) == 0:
		return nil, modules.Typo{Problem: "it takes hold, alone or with a number of seconds above 0"}
	case m.Burst:
		return nil, modules.Refusal("it has burst, and needs nothing more")
	case b.Now < m.HeldUntil:
		return nil, modules.Refusal("its lever is already held")
	}
	return m.Presses(hold + wording.Optional(amount != "", fmt.Sprint(" ", duration(amount).Seconds())))
}

func (m *module) Press(t *modules.Turn, button string) {
	left := m.Due - t.Now
	held := holdToFill(left)
	if amount, set := strings.CutPrefix(button, hold+" "); set {
		held = duration(amount)
	}
	m.HeldFrom, m.HeldUntil, m.LeftThen = t.Now, t.Now+held, left
	after := m.leftAt(m.HeldUntil)
	m.Due, m.Warned = m.HeldUntil+after, after <= countdown.Warning
	// A mere touch earns nothing, or a run of them would earn a point each.
	if left < earnsBelow && held >= time.Second {
		t.Award("discharged", countdown.Points)
	}
}

// duration reads a number of seconds to the millisecond.
func duration(amount string) time.Duration {
	seconds, _ := strconv.ParseFloat(amount, 64)
	return time.Duration(math.Round(1000*min(seconds, longestHold.Seconds()))) * time.Millisecond
}

func holdToFill(left time.Duration) time.Duration { return (length - left + gain - 1) / gain }

// leftAt is for an instant of the latest hold.
func (m *module) leftAt(now time.Duration) time.Duration {
	return min(length, m.LeftThen+gain*(now-m.HeldFrom))
}

func (m *module) Explain(b *modules.Bomb) modules.Working {
	if !m.Awake {
		return countdown.NeverWoke()
	}
	return working(m.timer(b).Seconds())
}

type puzzle struct {
	Seconds int `json:"seconds"`
}

func explain(c *given.Checker, p puzzle) modules.Working {
	c.Require(p.Seconds >= 1 && p.Seconds <= int(length.Seconds()), "seconds must be from 1 to %.0f", length.Seconds())
	return c.Solve(func() modules.Working { return working(p.Seconds) })
}

func working(seconds int) modules.Working {
	needed := max(1, countdown.Timer{Left: holdToFill(time.Duration(seconds) * time.Second)}.Seconds())
	move := hold + " " + strconv.Itoa(needed)
	line := fmt.Sprintf("with %ds left, and %d back for each second held, %s fills it to %.0f", seconds, gain, move, length.Seconds())
	return modules.Working{Answer: move, Summary: line, Steps: []modules.Step{{Title: "Lever", Text: line}}, Moves: []string{move}}
}

func (m *module) timer(b *modules.Bomb) countdown.Timer {
	timer := m.Timer(b)
	switch {
	case !timer.Counting():
	case m.Burst:
		timer = countdown.Timer{Idle: "burst"}
	case b.Now < m.HeldUntil:
		timer.Left = m.leftAt(b.Now)
	}
	return timer
}

func (m *module) View(b *modules.Bomb) modules.View {
	timer := m.timer(b)
	f := face{timer, timer.Counting() && b.Now < m.HeldUntil}
	view := timer.View(b, f, "hold its lever before its time runs out")
	if f.held {
		view.Until = min(m.HeldUntil, b.Now+time.Second-(b.Now-m.HeldFrom)%time.Second)
	}
	return view
}

type face struct {
	timer countdown.Timer
	held  bool
}

func (f face) Text() string { return f.timer.Text("") + wording.Optional(f.held, " | lever held") }

func (face) Rules(*modules.Bomb) []modules.Rules { return []modules.Rules{{Paragraphs: rules()}} }

func (f face) Picture() string {
	const top, height = 134.0, 212.0
	d := f.timer.Drawing()
	d.Rect(36, 116, 160, 248, 22, art.Outlined(art.Plate))
	art.Screen(d, 54, top-4, 124, height+8)
	if charge := height * (1 - f.timer.Left.Seconds()/length.Seconds()); f.timer.Counting() && charge > 0 {
		d.Rect(60, top+height-charge, 112, charge, 6, svg.Paint{Fill: wording.Either(f.timer.Left <= countdown.Warning, svg.Red, art.Amber)})
	}
	d.Path("M126 176l-38 74h26l-8 54 38-76h-26z", art.Outlined(svg.Paper))
	d.Path("M84 368v14M148 368v14", svg.Paint{Stroke: art.Muted, Width: 10})
	d.Rect(232, 116, 136, 224, 12, art.Outlined(art.Plate))
	d.Rect(288, 134, 24, 188, 12, art.Outlined(art.Unlit))
	handle := 136.0
	if f.held {
		handle = 276
	}
	d.Rect(242, handle, 116, 44, 16, art.Outlined(art.Fill("red")))
	d.Text(300, 366, wording.Either(f.held, "held", "lever"), svg.Font{Size: 28, Fill: svg.Paper})
	return d.String()
}

var leftText = regexp.MustCompile(`^(\d+)s(?:$| \| type)`)

func player(s modules.Sight) modules.Advice {
	seen := leftText.FindStringSubmatch(s.Latest())
	low := seen != nil && time.Duration(grammar.Value(seen[1]))*time.Second < earnsBelow
	return modules.Advice{Right: wording.Optional(low, hold)}
}
