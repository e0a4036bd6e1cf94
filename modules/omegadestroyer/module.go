// Package omegadestroyer is mythers45's OmegaDestroyer: an 8-digit password
// that changes every 2 seconds, behind a scrambled quadratic and three ciphers.
package omegadestroyer

import (
	"time"

	"defusebot/modules"
)

const (
	points      = 40
	mwythPoints = 80
)

const mwythVariant = "mwyth"

// Kind is OmegaDestroyer.
var Kind = &modules.Kind{
	ID:              "omegadestroyer",
	Aliases:         []string{"omega"},
	Name:            "OmegaDestroyer",
	ShortName:       "Omega",
	Pool:            modules.Mods,
	Allowance:       60 * time.Minute,
	Points:          points,
	IgnoredByBosses: true,
	Help: modules.Help{
		"`!1 watch [2-10] [at 420]` posts readings.",
		"`!1 PASSWORD submit at T` enters a password and submits it at t=T.",
		"Or type `!1` followed by digits, clear, split [at T], mute or submit, in any mix.",
		"`!1 time` and `!1 displays` only look.",
		"`!1 hold tl for SECONDS then press br`: 3 resets it fully, 11 starts MWYTH.",
		"In MWYTH: pains; ez after a strike, or end a submit with then ez.",
	},
	Example:  submitForm,
	Method:   summary,
	Manual:   manual,
	GameID:   "omegaDestroyer",
	Variants: []string{mwythVariant},
	Deal: func(t *modules.Turn, settings string) modules.Module {
		m := &module{MWYTH: settings == mwythVariant}
		m.deal(t)
		return m
	},
	Type:    (*module)(nil),
	Explain: explainGiven,
	Player:  player,
}

const (
	stepTime      = 2 * time.Second
	strikeTime    = time.Second
	countdownTime = 10 * time.Second
	// KYBER changes are posted for attentionTime after a use. A use is recorded to within
	// useAccuracy, so that most looks leave nothing to store.
	attentionTime = 20 * time.Minute
	useAccuracy   = 10 * time.Second
	// warningT is 3 minutes before the full reset.
	warningT = 1810
)

// module is one OmegaDestroyer. A full reset replaces its round and keeps the rest.
type module struct {
	Round round `json:"round"`
	MWYTH bool  `json:"mwyth,omitempty"`
	Muted bool  `json:"muted,omitempty"`
	// Attempt is the last submission that had all 8 digits.
	Attempt *submission `json:"attempt,omitempty"`
	// AttendedUntil is the Bomb.Now until which KYBER changes are posted without an owner.
	AttendedUntil time.Duration `json:"attended,omitempty"`
}

// noteUse reports whether it changed the module.
func (m *module) noteUse(now time.Duration) bool {
	if now+attentionTime <= m.AttendedUntil {
		return false
	}
	m.AttendedUntil = now + attentionTime + useAccuracy
	return true
}

// round is the state from one full reset to the next.
type round struct {
	Quadratic quadratic `json:"quadratic"`
	// Activation is the t at which R_v activates MWYTH, or 0.
	Activation int `json:"activation,omitempty"`

	Timer timer `json:"timer"`
	// Kyber replaced Previous when t was Drawn.
	Kyber    kyber `json:"kyber"`
	Drawn    int   `json:"drawn"`
	Previous kyber `json:"previous,omitzero"`

	Input      string `json:"input,omitempty"`
	ShowsPains bool   `json:"showsPains,omitempty"`
	Split      split  `json:"split,omitzero"`
	// Countdown ends in a full reset at Timer.StoppedUntil.
	Countdown countdown `json:"countdown,omitempty"`

	// WarningDue is true from the KYBER change before warningT until the warning.
	WarningDue bool `json:"warningDue,omitempty"`

	// Watches has the running watch, if any. The first release stored up to three, oldest first.
	Watches []watch `json:"watches,omitempty"`
	// Watched is the t of the watches' last reading.
	Watched int      `json:"watched,omitempty"`
	Booked  bookings `json:"booked,omitempty"`
}

// split is the moment that the timer and main displays are frozen at. T is 0
// while they are not.
type split struct {
	T     int   `json:"t"`
	Kyber kyber `json:"kyber"`
}

// countdown says why the timer reads OHNO, and is empty when it does not.
type countdown string

const (
	enteringMWYTH countdown = "entering"
	offeringEZ    countdown = "ez"
	leavingMWYTH  countdown = "leaving"
)

// timer derives t from Bomb.Now.
type timer struct {
	// Origin is when t would have been firstT if the timer had never stopped.
	Origin       time.Duration `json:"origin"`
	StoppedUntil time.Duration `json:"heldUntil"`
	// Practice keeps t at practiceT, so that nothing expires and every hint stays true.
	Practice bool `json:"practice,omitempty"`
}

func (c *timer) at(now time.Duration) int {
	if c.Practice {
		return practiceT
	}
	return firstT + int((max(now, c.StoppedUntil)-c.Origin)/stepTime)
}

// reaches is the instant at which the timer steps to t, unless it stops before then.
func (c *timer) reaches(t int) time.Duration { return c.Origin + time.Duration(t-firstT)*stepTime }

func (c *timer) stop(now, length time.Duration) {
	c.Origin += length
	c.StoppedUntil = now + length
}

// unlocks is the instant from which the buttons can be pressed.
func (c *timer) unlocks() time.Duration {
	if c.Practice {
		return 0
	}
	return max(c.StoppedUntil, c.reaches(firstT+1))
}

func (r *round) inGrace(t int) bool { return r.Drawn > firstT && t < r.Drawn+graceSteps }

func (m *module) deal(turn *modules.Turn) {
	r := round{
		Quadratic: drawQuadratic(turn.Rand),
		Kyber:     drawKyber(turn.Rand, m.MWYTH),
		Drawn:     firstT,
		Timer:     timer{Origin: turn.Now, StoppedUntil: turn.Now, Practice: turn.Practice},
	}
	if turn.Practice {
		m.Attempt = nil
		for !r.teachable() {
			r.Quadratic = drawQuadratic(turn.Rand)
		}
	} else if !m.MWYTH {
		r.Activation = r.Quadratic.firstActivation()
	}
	m.Round = r
}

func (m *module) NextWake() (time.Duration, bool) {
	r := &m.Round
	if r.Countdown != "" {
		return r.Timer.StoppedUntil, true
	}
	next := min(r.Drawn+kyberPeriod, r.Booked.first(), resetT)
	if r.WarningDue {
		next = min(next, warningT)
	}
	if r.Activation != 0 {
		next = min(next, r.Activation)
	}
	if len(r.Watches) > 0 {
		next = min(next, r.Watched+1)
	}
	return r.Timer.reaches(next), !r.Timer.Practice
}

func (m *module) Wake(turn *modules.Turn) {
	r := &m.Round
	switch t := r.Timer.at(turn.Now); {
	case r.Countdown != "":
		m.fullReset(turn)
	case t >= resetT:
		m.fullReset(turn)
		turn.Interrupt("the module reset")
	case r.Activation != 0 && t >= r.Activation:
		m.activateMWYTH(turn)
		turn.Interrupt("MWYTH activated")
	default:
		if t >= r.Drawn+kyberPeriod {
			m.changeKyber(turn)
		}
		if r.WarningDue && t >= warningT {
			r.WarningDue = false
			turn.Post(m.face(&turn.Bomb).Text() + resetWarning)
		}
		r.addReadings(turn, t)
	}
}

func (m *module) changeKyber(turn *modules.Turn) {
	r := &m.Round
	r.Previous, r.Kyber = r.Kyber, drawKyber(turn.Rand, m.MWYTH)
	r.Drawn += kyberPeriod
	r.WarningDue = r.Drawn == drawnAt(warningT)
	m.chime(turn)
	if turn.Owned || turn.Now <= m.AttendedUntil {
		turn.Notify(m.newKyberText(&turn.Bomb))
	}
}

// These tell players that α, β and ω will change, and that they have.
const (
	resetWarning = " | 3 minutes until the full reset, which changes α, β and ω"
	resetNote    = " | fully reset"
)

func (m *module) fullReset(turn *modules.Turn) {
	m.Round.endWatches(turn)
	m.deal(turn)
	turn.Redeal()
	m.chime(turn)
	turn.Post(m.newKyberText(&turn.Bomb) + resetNote)
}

func (m *module) chime(turn *modules.Turn) {
	if !m.Muted && !m.MWYTH {
		turn.Play(modules.Chime)
	}
}

func (m *module) activateMWYTH(turn *modules.Turn) {
	m.MWYTH = true
	if !m.Muted {
		turn.Play(modules.Alarm)
	}
	m.startCountdown(turn, enteringMWYTH)
}

func (m *module) startCountdown(turn *modules.Turn, why countdown) {
	if m.Round.Timer.Practice {
		m.fullReset(turn)
		return
	}
	m.Round.endWatches(turn)
	m.Round.Countdown = why
	m.Round.Timer.stop(turn.Now, countdownTime)
	turn.Alert(m.face(&turn.Bomb).Text())
}
