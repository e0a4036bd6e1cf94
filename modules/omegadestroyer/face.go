package omegadestroyer

import (
	"strconv"
	"time"

	"defusebot/modules"
)

const blank = "--------"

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

func (r *round) reading(t int) reading {
	k := r.Kyber
	shown := reading{Top: k.top(), Drawn: r.Drawn, T: t, Digits: blank}
	if r.Split.T != 0 {
		k, shown.T, shown.Split = r.Split.Kyber, r.Split.T, true
	}
	switch raw := r.Quadratic.rawValue(shown.T); {
	case r.ShowsPains:
		shown.Content, shown.Digits = painsContent, ""
		for _, pain := range k.Pains {
			shown.Digits += strconv.Itoa(pain)
		}
	case r.Input != "":
		shown.Content, shown.Digits = inputContent, r.Input+blank[len(r.Input):]
	case !activatesMWYTH(raw):
		shown.Digits = k.scramble(padded(raw, passwordLength))
	}
	return shown
}

func (shown reading) appendTop(text []byte) []byte {
	return append(append(text, "top "...), padded(int64(shown.Top), 2)...)
}

func (shown reading) appendDisplays(text []byte) []byte {
	text = appendField(text, "t=", shown.T)
	if shown.Content != rawContent {
		text = append(append(text, ' '), shown.Content...)
	}
	for i := 0; i < passwordLength; i += 2 {
		text = append(text, ' ', shown.Digits[i], shown.Digits[i+1])
	}
	return text
}

func appendField(text []byte, label string, n int) []byte {
	return strconv.AppendInt(append(text, label...), int64(n), 10)
}

// face is the module outside a countdown.
type face struct {
	reading
	// spent is how many tenths of the KYBER's time have passed, as the buttons'
	// backlights tell.
	spent int
	// lockedFor is in seconds.
	lockedFor                   int
	grace, muted, mwyth, solved bool
}

// countdownFace is the module while its timer reads OHNO.
type countdownFace struct {
	why     countdown
	seconds int
}

func (m *module) View(b *modules.Bomb) modules.View {
	view := modules.View{Face: m.face(b)}
	switch timer := &m.Round.Timer; {
	case b.Solved:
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
		return countdownFace{why: r.Countdown, seconds: lockedFor}
	}
	return face{
		reading:   r.reading(t),
		spent:     10 * (t - r.Drawn) / kyberPeriod,
		lockedFor: lockedFor,
		grace:     r.inGrace(t),
		muted:     m.Muted && !m.MWYTH,
		mwyth:     m.MWYTH,
	}
}

// secondsUntil rounds up, and is 0 for an instant that has come.
func secondsUntil(instant, now time.Duration) int {
	return int((max(0, instant-now) + time.Second - 1) / time.Second)
}

func (f face) nextKyber() int { return f.Drawn + kyberPeriod }

func (f face) graceUntil() int { return f.Drawn + graceSteps - 1 }

// resetIsNear holds from the last KYBER that is ever judged with.
func (f face) resetIsNear() bool { return f.nextKyber()+kyberPeriod > resetT }

func (f face) Text() string {
	text := f.appendDisplays(append(f.appendTop(make([]byte, 0, 160)), " | "...))
	if f.solved {
		return string(text)
	}
	if f.nextKyber() < resetT {
		text = appendField(text, " | KYBER changes at ", f.nextKyber())
	}
	if f.resetIsNear() {
		text = appendField(text, " | resets at ", resetT)
	}
	if f.grace {
		text = appendField(text, " | grace until ", f.graceUntil())
	}
	if f.Split {
		text = append(text, " | split"...)
	}
	if f.muted {
		text = append(text, " | muted"...)
	}
	if f.mwyth {
		text = append(text, " | MWYTH"...)
	}
	if f.lockedFor > 0 {
		text = append(appendField(text, " | locked for ", f.lockedFor), 's')
	}
	return string(text)
}

func (f countdownFace) Text() string {
	text := "OHNO | " + strconv.Itoa(f.seconds) + "s"
	switch f.why {
	case offeringEZ:
		return text + " | EZ"
	case leavingMWYTH:
		return text + " | back to normal"
	default:
		return text
	}
}
