package omegadestroyer

import (
	"cmp"
	"fmt"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
)

// The buttons besides "0" to "9". The last two are BR after a hold of TL.
const (
	topLeft     = "tl"
	topRight    = "tr"
	bottomLeft  = "bl"
	bottomRight = "br"
	yellowBR    = "yellow"
	redBR       = "red"
)

func (m *module) Press(turn *modules.Turn, button string) {
	m.Used = true
	r := &m.Round
	switch button {
	case topLeft:
		m.tapTopLeft()
	case topRight:
		m.submit(turn)
	case bottomLeft:
		if r.Split.T == 0 {
			r.Split = split{T: r.Timer.at(turn.Now), Kyber: r.Kyber}
		} else {
			r.Split = split{}
		}
	case bottomRight:
		r.Input, r.ShowsPains = "", false
	case yellowBR:
		m.fullReset(turn)
	case redBR:
		m.activateMWYTH(turn)
	default:
		r.Input, r.ShowsPains = r.Input+button, false
		if len(r.Input) > passwordLength {
			m.strike(turn, modules.Mistake{Entered: r.Input, Expected: "8 digits, not 9"})
		}
	}
}

func (m *module) tapTopLeft() {
	switch r := &m.Round; {
	case r.Countdown == offeringEZ:
		r.Countdown, m.MWYTH = leavingMWYTH, false
	case m.MWYTH:
		r.ShowsPains = !r.ShowsPains
	default:
		m.Muted = !m.Muted
	}
}

func (m *module) submit(turn *modules.Turn) {
	r := &m.Round
	switch s := r.solutionAt(r.Timer.at(turn.Now)); {
	case !s.accepts(r.Input):
		m.strike(turn, r.mistake(s))
	case m.MWYTH:
		turn.Solve(mwythPoints)
	default:
		turn.Solve(points)
	}
}

func (r *round) mistake(s solution) modules.Mistake {
	expected := wording.Either(s.onTime(), s.password, fmt.Sprint("a t that ends in ", s.timeDigit()))
	return modules.Mistake{
		Entered:  fmt.Sprintf("%s at t=%d", cmp.Or(r.Input, "no digits"), s.t),
		Expected: fmt.Sprintf("%s (%s=%d)", expected, wording.Either(r.inGrace(s.t), "the previous k", "k"), s.K),
		Steps:    r.working(s).Steps,
	}
}

func (m *module) strike(turn *modules.Turn, mistake modules.Mistake) {
	m.Round.Input = ""
	turn.Strike(mistake)
	if m.MWYTH {
		m.startCountdown(turn, offeringEZ)
	} else {
		m.Round.Timer.stop(turn.Now, strikeTime)
	}
}
