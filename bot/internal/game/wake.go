package game

import (
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Wake is the next thing that the game does by itself.
type Wake struct {
	In time.Duration
	// Fatal means that time runs out.
	Fatal bool
}

// Running reports whether the passing of time changes anything.
func (g *Game) Running() bool {
	if g.Live() {
		return !g.paused()
	}
	return g.bomb != nil && g.bomb.NextAt != 0 && g.holds == 0
}

// NextWake says how long the game can be left alone, unless that is for ever.
func (g *Game) NextWake() (Wake, bool) {
	if !g.Running() {
		return Wake{}, false
	}
	b := g.bomb
	if !g.Live() {
		return Wake{In: max(b.NextAt-b.now, 0)}, true
	}
	m, at := b.nextDue()
	return Wake{In: max(at-b.now, 0), Fatal: m == nil}, at != never
}

// nextDue returns no bay for the end of the clock, which loses a tie.
func (b *bomb) nextDue() (first *bay, at time.Duration) {
	at = b.Clock.runsOut()
	for _, m := range b.bays {
		due := m.wakeAt
		if m.Waiting != nil {
			due = min(due, m.Waiting.due)
		}
		if m.Take != nil {
			due = min(due, m.Take.At)
		}
		if due < at || due == at && first == nil {
			first, at = m, due
		}
	}
	return first, at
}

// Elapse moves time on, by no more than NextWake allows.
func (g *Game) Elapse(d time.Duration) {
	if g.Running() {
		g.bomb.now += d
	}
}

// Wake does the one thing that NextWake said is due.
func (g *Game) Wake() {
	b := g.bomb
	if !g.Live() {
		g.Start()
		return
	}
	switch m, at := b.nextDue(); {
	case m == nil:
		g.explode("when time ran out")
	case m.wakeAt == at:
		g.wakeModule(m)
	case m.Waiting != nil && m.Waiting.due == at:
		g.pressWaiting(m)
	default:
		g.finishTake(m)
	}
	g.endIfDecided()
}

func (g *Game) wakeModule(m *bay) {
	due, turn := m.wakeAt, g.turn(m)
	m.Module.(modules.Ticker).Wake(turn)
	g.carryOut(m, turn, viewer.Player{})
	if m.wakeAt <= due {
		panic(m.title() + " would wake for ever")
	}
}

func (m *bay) schedule() {
	m.wakeAt = never
	if ticker, ticks := m.Module.(modules.Ticker); ticks && m.Solved == nil {
		if at, ok := ticker.NextWake(); ok {
			m.wakeAt = at
		}
	}
}
