package omegadestroyer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
)

// waitsFor is in the label of every waiting press.
const waitsFor = " waits for "

var pressNames = map[string]string{topLeft: "tl", topRight: "submit", bottomLeft: "split", bottomRight: "clear"}

// Plan finds every Typo before any Refusal, because a refused move can be queued.
func (m *module) Plan(b *modules.Bomb, move string) ([]modules.Press, error) {
	words, ok := splitWords(move)
	if !ok {
		return nil, submitTypo("")
	}
	if words[0].role == holdVerb {
		return m.planHold(b.Now, words)
	}
	words, armed := cutEZ(words)
	actions, err := parseActions(words)
	if err != nil {
		return nil, err
	}
	r := &m.Round
	if a := actions[0]; r.Countdown == offeringEZ && len(actions) == 1 && a.at == 0 && a.namesEZ() {
		ez := tap(topLeft)
		ez.BacksOut = true
		return []modules.Press{ez}, nil
	}
	switch asksEZ := slices.ContainsFunc(actions, func(a action) bool { return a.text == "ez" }); {
	case asksEZ && r.Countdown == leavingMWYTH:
		return nil, modules.Refusal("EZ is already taken, and MWYTH ends with the countdown")
	case asksEZ && r.Countdown != offeringEZ:
		return nil, modules.Refusal("EZ is only offered in the countdown after a strike in MWYTH")
	}
	if err := r.checkUnlocked(b.Now); err != nil {
		return nil, err
	}
	if armed && !m.MWYTH {
		return nil, modules.Refusal(`"then ez" is only for MWYTH, so submit without it`)
	}
	// These buttons toggle, so a second viewer's copy of the move would undo the first.
	switch first := actions[0].text; {
	case first == "unsplit" && r.Split.T == 0:
		return nil, modules.Refusal("the timer is not split")
	case first == "unmute" && m.MWYTH:
		return nil, modules.Refusal("it cannot be unmuted in MWYTH")
	case first == "unmute" && !m.Muted:
		return nil, modules.Refusal("it is not muted")
	}
	presses, err := r.planActions(r.Timer.at(b.Now), actions)
	if armed {
		armEZ(presses)
	}
	return presses, err
}

// armEZ marks the presses themselves, so that EZ is disarmed with them if they are dropped.
func armEZ(presses []modules.Press) {
	for i := range presses {
		presses[i].Button += thenEZ
		if wait := presses[i].Wait; wait != nil {
			wait.Label += ", then ez"
		}
	}
}

func (r *round) checkUnlocked(now time.Duration) error {
	switch {
	case r.Countdown == offeringEZ:
		return modules.Refusal("the buttons are locked during the countdown, but ez leaves MWYTH")
	case r.Countdown != "":
		return modules.Refusal("the buttons are locked during the countdown")
	case r.Timer.at(now) == firstT:
		return modules.Refusal("the buttons are locked until t=211")
	case now < r.Timer.unlocks():
		return modules.Refusal("the buttons are locked for a second after a strike")
	}
	return nil
}

// planActions converts each t to an instant once. That is safe because whatever
// stops or restarts the timer also drops the move.
func (r *round) planActions(t int, actions []action) ([]modules.Press, error) {
	presses := make([]modules.Press, 0, passwordLength+1+len(actions))
	digitsIn, latest := len(r.Input), 0
	for _, a := range actions {
		presses = a.appendPresses(presses)
		digitsIn, latest = a.digitsInAfter(digitsIn), max(latest, a.at)
		switch last := &presses[len(presses)-1]; {
		case a.at != 0 && a.at < t:
			return nil, timePassed(t)
		case a.button == topRight && latest != 0 && digitsIn < passwordLength:
			return nil, modules.Refusal("a timed submit needs all 8 digits in, and it would have " + strconv.Itoa(digitsIn) +
				". Put the whole password before submit")
		case r.Timer.Practice:
			if a.button == topRight && latest != 0 {
				last.Button = submitAt + strconv.Itoa(latest)
			}
		case a.at != 0:
			name := cmp.Or(pressNames[last.Button], "a digit")
			last.Wait = &modules.Wait{Label: name + waitsFor + strconv.Itoa(a.at), For: modules.ForInstant, Time: r.Timer.reaches(a.at)}
		}
	}
	return presses, nil
}

func timePassed(t int) error {
	return modules.Refusal("that time has passed: it is t=" + strconv.Itoa(t) + " now")
}

func (m *module) planHold(now time.Duration, words []word) ([]modules.Press, error) {
	seconds, err := parseHold(words)
	if err != nil {
		return nil, err
	}
	if err := m.Round.checkUnlocked(now); err != nil {
		return nil, err
	}
	if m.MWYTH {
		return nil, modules.Refusal("tl cannot be held in MWYTH")
	}
	button, outcome := yellowBR, "full reset"
	if seconds == mwythHold {
		button, outcome = redBR, "MWYTH"
	}
	press := modules.Press{Button: button, NeverSolves: true, Redeals: true}
	if !m.Round.Timer.Practice {
		press.Wait = &modules.Wait{
			Label: outcome + waitsFor + "a hold of " + strconv.Itoa(seconds) + "s",
			For:   modules.ForInstant,
			Time:  now + time.Duration(seconds)*time.Second,
		}
	}
	return []modules.Press{press}, nil
}

// The buttons besides "0" to "9". The last two are BR after a hold of TL.
const (
	topLeft     = "tl"
	topRight    = "tr"
	bottomLeft  = "bl"
	bottomRight = "br"
	yellowBR    = "yellow"
	redBR       = "red"
)

// submitAt and a t name practice's submit, which is judged at once as if at that t.
const submitAt = "tr@"

// thenEZ follows the name of a button whose strike takes the EZ way out.
const thenEZ = "+ez"

func tap(button string) modules.Press {
	return modules.Press{Button: button, NeverSolves: button != topRight}
}

func (m *module) Press(turn *modules.Turn, button string) {
	m.noteUse(turn.Now)
	button, armed := strings.CutSuffix(button, thenEZ)
	r := &m.Round
	switch button {
	case topLeft:
		m.tapTopLeft()
	case topRight:
		m.submit(turn, r.Timer.at(turn.Now), armed)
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
		if t, named := strings.CutPrefix(button, submitAt); named {
			m.submit(turn, grammar.Value(t), armed)
			return
		}
		r.Input, r.ShowsPains = r.Input+button, false
		if len(r.Input) > passwordLength {
			m.strike(turn, modules.Mistake{Entered: r.Input, Expected: "8 digits, not 9"}, armed)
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

func (m *module) submit(turn *modules.Turn, t int, armed bool) {
	sub := m.Round.submissionAt(t)
	if len(sub.Input) == passwordLength {
		m.Attempt = &sub
	}
	switch {
	case !sub.solve().accepts(sub.Input):
		m.strike(turn, sub.mistake(), armed)
	case m.MWYTH:
		turn.Solve(mwythPoints)
	default:
		turn.Solve(points)
	}
}

func (m *module) strike(turn *modules.Turn, mistake modules.Mistake, armed bool) {
	if len(m.Round.Input) != passwordLength {
		mistake.Cause = "a password has 8 digits"
	}
	m.Round.Input = ""
	turn.Strike(mistake)
	switch {
	case armed:
		m.MWYTH = false
		m.startCountdown(turn, leavingMWYTH)
	case m.Round.Timer.Practice: // the puzzle stays, to be tried again
	case m.MWYTH:
		m.startCountdown(turn, offeringEZ)
	default:
		m.Round.Timer.stop(turn.Now, strikeTime)
	}
}
