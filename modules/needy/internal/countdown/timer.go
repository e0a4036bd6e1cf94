package countdown

import (
	"strconv"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/art"
	"defusebot/modules/internal/svg"
	"defusebot/modules/internal/wording"
)

// Timer is what a player sees of a Countdown. It does not tell when a sleep will end.
type Timer struct {
	// Idle says why it is not counting, and is empty while it is.
	Idle string
	Left time.Duration
}

// Timer reads the countdown now.
func (c *Countdown) Timer(b *modules.Bomb) Timer {
	switch {
	case b.Solved:
		return Timer{Idle: "switched off"}
	case !c.Awake:
		return Timer{Idle: "asleep"}
	}
	return Timer{Left: max(c.Due-b.Now, 0)}
}

// Counting reports whether the module needs attending to.
func (t Timer) Counting() bool { return t.Idle == "" }

// Seconds rounds up, so that 0 shows only at the end.
func (t Timer) Seconds() int { return int((t.Left + time.Second - 1) / time.Second) }

// Text follows the rest of a display with the seconds left. An idle module shows only why it is.
func (t Timer) Text(rest string) string {
	return wording.Either(t.Counting(), wording.Optional(rest != "", rest+" | ")+strconv.Itoa(t.Seconds())+"s", t.Idle)
}

// View changes with each second of the countdown, and says what is at stake during it.
func (t Timer) View(b *modules.Bomb, face modules.Face, stake string) modules.View {
	if t.Left == 0 {
		return modules.View{Face: face}
	}
	return modules.View{Face: face, Until: b.Now + t.Left - time.Duration(t.Seconds()-1)*time.Second, Alert: stake}
}

// Drawing starts a picture with the timer across its top 96 units.
func (t Timer) Drawing() *svg.Drawing {
	d := svg.New(svg.Casing)
	urgent := t.Counting() && t.Left <= Warning
	d.Rect(12, 12, 376, 84, 12, art.Outlined(wording.Either(urgent, art.Fill("red"), wording.Either(t.Counting(), art.Amber, art.Plate))))
	for _, x := range []string{"30", "334"} {
		d.Path("M"+x+" 82l14-56m8 56l14-56", svg.Paint{Stroke: svg.Ink, Width: 8})
	}
	art.Screen(d, 86, 20, 228, 68)
	if t.Counting() {
		d.Text(svg.Centre, 54, t.Text(""), svg.Font{Size: 60, Fill: wording.Either(urgent, svg.Red, svg.Amber), Mono: true})
	} else {
		d.Text(svg.Centre, 54, t.Idle, svg.Font{Size: 28, Fill: art.Muted})
	}
	return d
}

// NeverWoke is the working of a module that has shown nothing.
func NeverWoke() modules.Working {
	const text = "it never woke, so there was nothing to work out"
	return modules.Working{Summary: text, Steps: []modules.Step{{Title: "Asleep", Text: text}}}
}
