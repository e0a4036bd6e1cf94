// Package countdown is what the needy kinds share: sleeping, waking, warning and running out.
package countdown

import (
	"hash/crc32"
	"math"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
)

const (
	// Points are what attending to a needy module earns.
	Points = 1
	// Warning is the time left at the second alert.
	Warning = 15 * time.Second

	firstSleep = 90 * time.Second
	resetSleep = 40 * time.Second
	// stirChance is the chance that the bomb's first solve or strike ends the first sleep.
	stirChance = 0.85
	// A later sleep lasts this many seconds.
	shortestSleep, longestSleep = 10, 40
)

// Countdown is embedded in a needy module, and stored with it.
type Countdown struct {
	// Due is the Bomb.Now at which it wakes or, if it is awake, runs out.
	Due    time.Duration `json:"due"`
	Awake  bool          `json:"awake,omitempty"`
	Warned bool          `json:"warned,omitempty"`
	// FirstSleep marks the only sleep that the bomb's solves and strikes end.
	FirstSleep bool `json:"first_sleep,omitempty"`
}

// New is asleep. A deal after the bomb's start is a mod's reset.
func New(t *modules.Turn) Countdown {
	if t.Now > 0 {
		return Countdown{Due: t.Now + resetSleep}
	}
	return Countdown{Due: firstSleep, FirstSleep: true}
}

// Stir takes the bomb's first solve or strike, and reports whether the module is to be roused.
// Otherwise the rest of the first sleep passes at the clock's speed, which is 1 without a strike.
func (c *Countdown) Stir(t *modules.Turn, speed float64) (rouse bool) {
	if !c.FirstSleep {
		return false
	}
	// The draw is not from t.Rand, so that what a seed's module asks does not depend on when it wakes.
	serial := crc32.ChecksumIEEE([]byte(t.Edgework.Serial))
	if rand.New(rand.NewPCG(uint64(serial), uint64(t.Index))).Float64() < stirChance {
		return true
	}
	c.Due = t.Now + time.Duration(math.Ceil(float64(c.Due-t.Now)/speed))
	return false
}

// NextWake is the waking, the warning or the end, whichever comes next.
func (c *Countdown) NextWake() (time.Duration, bool) {
	if c.Awake && !c.Warned {
		return c.Due - Warning, true
	}
	return c.Due, true
}

// Start wakes it with some time left.
func (c *Countdown) Start(t *modules.Turn, left time.Duration) {
	*c = Countdown{Due: t.Now + left, Awake: true}
}

// Sleep ends the countdown for a random time.
func (c *Countdown) Sleep(t *modules.Turn) {
	*c = Countdown{Due: t.Now + time.Duration(shortestSleep+t.Rand.IntN(longestSleep-shortestSleep+1))*time.Second}
}

// Alert posts a display ahead of any backlog, with the form of the move.
func Alert(t *modules.Turn, v modules.View, form string) {
	t.Alert(v.Face.Text() + " | type " + strings.ReplaceAll(form, "!1", "!"+strconv.Itoa(t.Index+1)))
	t.Play(modules.Alarm)
}

// Presses is the one press of a move, which is refused while the module sleeps.
func (c *Countdown) Presses(button string) ([]modules.Press, error) {
	if !c.Awake {
		return nil, modules.Refusal("it is asleep, and will say when it wakes")
	}
	return []modules.Press{{Button: button, NeverSolves: true}}, nil
}

// Lesson refuses, since a needy module has no steps to practise.
func (c *Countdown) Lesson(*modules.Bomb, string) (modules.Lesson, error) {
	return modules.Lesson{}, modules.Refusal("a needy module cannot be practised")
}

// Quiz is empty, since a party has no needy modules.
func (c *Countdown) Quiz(*modules.Bomb) modules.Quiz { return modules.Quiz{} }
