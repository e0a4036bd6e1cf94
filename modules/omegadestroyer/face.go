package omegadestroyer

import (
	"strconv"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

const (
	blank = "--------"
	// standsStill is shown in practice.
	standsStill = "t and KYBER stand still"
)

// content is what the main displays show, by its label in chat.
type content string

const (
	rawContent   content = ""
	inputContent content = "input"
	painsContent content = "PAINs"
)

// reading is what the top display, the timer and the main displays show.
type reading struct {
	Top int `json:"top"`
	// Drawn is the t of the last KYBER change, which a split does not hide.
	Drawn   int     `json:"drawn"`
	T       int     `json:"t"`
	Content content `json:"content,omitempty"`
	Digits  string  `json:"digits"`
	Split   bool    `json:"split,omitempty"`
}

// reading is what the module itself shows at t, which a split, input or the PAINs can cover.
func (r *round) reading(t int) reading {
	k := r.Kyber
	if r.Split.T != 0 {
		k, t = r.Split.Kyber, r.Split.T
	}
	shown := r.rawReading(k, t)
	shown.Split = r.Split.T != 0
	switch {
	case r.ShowsPains:
		return shown.withPains(k)
	case r.Input != "":
		shown.Content, shown.Digits = inputContent, r.Input+blank[len(r.Input):]
	}
	return shown
}

// rawReading has R_v at t, scrambled by k.
func (r *round) rawReading(k kyber, t int) reading {
	shown := reading{Top: r.Kyber.top(), Drawn: r.Drawn, T: t, Digits: blank}
	if raw := r.Quadratic.rawValue(t); !activatesMWYTH(raw) {
		shown.Digits = k.scramble(eightDigits(raw))
	}
	return shown
}

func (shown reading) withPains(k kyber) reading {
	shown.Content, shown.Digits = painsContent, wording.Integers(k.Pains[:], "")
	return shown
}

// newKyberText is the display, followed by the new KYBER's R_v and PAINs where the display lacks them.
func (m *module) newKyberText(b *modules.Bomb) string {
	r := &m.Round
	t := r.Timer.at(b.Now)
	shown, raw := r.reading(t), r.rawReading(r.Kyber, t)
	text := m.face(b).Text() + wording.Optional(shown != raw, " | "+raw.displaysText())
	if pains := raw.withPains(r.Kyber); m.MWYTH && shown != pains {
		text += " | " + pains.displaysText()
	}
	return text
}

func (shown reading) topText() string { return "top " + padded(int64(shown.Top), 2) }

func (shown reading) displaysText() string {
	label, d := wording.Optional(shown.Content != rawContent, " "+string(shown.Content)), shown.Digits
	return "t=" + strconv.Itoa(shown.T) + label + " " + d[:2] + " " + d[2:4] + " " + d[4:6] + " " + d[6:]
}

// face is the module outside a countdown.
type face struct {
	reading
	// tenthsElapsed is how many tenths of the KYBER's time have passed, which the buttons'
	// backlights show.
	tenthsElapsed int
	// lockedFor is in seconds.
	lockedFor                             int
	grace, muted, mwyth, solved, practice bool
}

// countdownFace is the module while its timer reads OHNO.
type countdownFace struct {
	why     countdown
	seconds int
	// number is the module's, for the command that it advises.
	number int
}

func (m *module) View(b *modules.Bomb) modules.View {
	view := modules.View{Face: m.face(b)}
	if counting, ok := view.Face.(countdownFace); ok {
		view.Alert = counting.alert()
	}
	switch timer := &m.Round.Timer; {
	case b.Solved, timer.Practice:
	case b.Now < timer.unlocks():
		view.Until = timer.unlocks() - time.Duration(secondsUntil(timer.unlocks(), b.Now)-1)*time.Second
	default:
		view.Until = timer.reaches(timer.at(b.Now) + 1)
	}
	return view
}

func (m *module) face(b *modules.Bomb) modules.Face {
	r := &m.Round
	t, lockedFor := r.Timer.at(b.Now), secondsUntil(r.Timer.unlocks(), b.Now)
	switch {
	case b.Solved:
		return face{reading: r.reading(t), mwyth: m.MWYTH, solved: true}
	case r.Countdown != "":
		return countdownFace{why: r.Countdown, seconds: lockedFor, number: b.Index + 1}
	}
	return face{
		reading:       r.reading(t),
		tenthsElapsed: 10 * (t - r.Drawn) / kyberPeriod,
		lockedFor:     lockedFor,
		grace:         r.inGrace(t),
		muted:         m.Muted && !m.MWYTH,
		mwyth:         m.MWYTH,
		practice:      r.Timer.Practice,
	}
}

// secondsUntil rounds up, and is 0 for an instant that has passed.
func secondsUntil(instant, now time.Duration) int {
	return int((max(0, instant-now) + time.Second - 1) / time.Second)
}

func (f face) nextKyber() int { return f.Drawn + kyberPeriod }

func (f face) graceUntil() int { return f.Drawn + graceSteps - 1 }

// resetIsNear is true from the last KYBER that a submission can use.
func (f face) resetIsNear() bool { return f.nextKyber()+kyberPeriod > resetT }

func (f face) Text() string {
	text := f.topText() + " | " + f.displaysText()
	if f.solved {
		return text
	}
	return text +
		wording.Optional(f.practice, " | "+standsStill) +
		wording.Optional(!f.practice && f.nextKyber() < resetT, " | KYBER changes at "+strconv.Itoa(f.nextKyber())) +
		wording.Optional(f.resetIsNear(), " | resets at "+strconv.Itoa(resetT)) +
		wording.Optional(f.grace, " | grace until "+strconv.Itoa(f.graceUntil())) +
		wording.Optional(f.Split, " | split") +
		wording.Optional(f.muted, " | muted") +
		wording.Optional(f.mwyth, " | MWYTH") +
		wording.Optional(f.lockedFor > 0, " | locked for "+strconv.Itoa(f.lockedFor)+"s")
}

func (f countdownFace) Text() string {
	return "OHNO | " + strconv.Itoa(f.seconds) + "s" +
		wording.Optional(f.why == offeringEZ, " | EZ | "+f.alert()) + wording.Optional(f.why == leavingMWYTH, " | back to normal")
}

func (f countdownFace) ezCommand() string { return "!" + strconv.Itoa(f.number) + " ez" }

func (f countdownFace) alert() string {
	switch f.why {
	case offeringEZ:
		return "type " + f.ezCommand() + " now to leave MWYTH"
	case leavingMWYTH:
		return "a full reset is coming, and MWYTH ends"
	}
	return "a full reset is coming, and MWYTH starts"
}
