package game

import (
	"errors"
	"time"
)

// Hold is a set of reasons for a pause. Each is lifted on its own, so that a
// reconnect cannot end a mod's pause.
type Hold uint8

// The reasons besides a mod's pause.
const (
	// Chat means that the bot cannot hear or speak.
	Chat Hold = 1 << iota
	// Disk means that a write failed.
	Disk
	// Fault means that the game panicked at a wake, and would again.
	Fault
	restarted
)

func (g *Game) paused() bool { return g.Live() && (g.holds != 0 || g.bomb.PausedByMod) }

// whyPaused is a clause with the reason and the way out, or empty.
func (g *Game) whyPaused() string {
	switch {
	case !g.paused():
		return ""
	case g.holds&Disk != 0:
		return "the bot cannot write to its disk; it goes on once the streamer frees some space"
	case g.holds&Chat != 0:
		return "the bot cannot hear or speak in chat; it goes on when it can"
	case g.holds&Fault != 0:
		return "a module has failed; a mod can reset or solve it, then type !bomb resume"
	case g.bomb.PausedByMod:
		return "a mod stopped the clock, and can type !bomb resume"
	}
	return "the bot has restarted; anyone can type !bomb resume"
}

func (g *Game) checkRunning() error {
	if g.paused() {
		return errors.New("the bomb is paused: " + g.whyPaused())
	}
	return nil
}

// PauseNews says that the bomb is paused, and why. It is empty unless it is.
func (g *Game) PauseNews() string {
	if !g.paused() {
		return ""
	}
	return "Bomb paused: " + g.whyPaused() + " | " + g.Status()
}

// Held reports whether a reason for a pause holds.
func (g *Game) Held(reason Hold) bool { return g.holds&reason != 0 }

// Hold adds a reason for a pause, and says nothing.
func (g *Game) Hold(reason Hold) {
	g.holds |= reason
	g.redrawAll()
}

// Lift takes a reason away. If that sets a live bomb going, chat is told the news.
func (g *Game) Lift(reason Hold, news string) {
	if g.Held(reason) {
		g.holds &^= reason
		g.goOn(news)
	}
}

func (g *Game) goOn(news string) {
	if g.Live() && !g.paused() {
		g.bomb.runningSince = g.bomb.now
		g.redrawAll()
		g.announce(nil, "Bomb resumed"+news+" | "+g.Status())
	}
}

// Refund gives back what the clock used up in the last span of time, during which
// chat turns out not to have been heard.
func (g *Game) Refund(span time.Duration) {
	if b := g.bomb; g.Live() && !g.paused() && !b.Clock.CountsUp && span > 0 {
		g.shiftClock(min(span, b.now-b.runningSince) * b.Clock.Speed / fullSpeed)
	}
}

func (g *Game) pause(r request) error {
	b := g.bomb
	if b.PausedByMod {
		return errors.New("the bomb is already paused; !bomb resume sets it going")
	}
	b.PausedByMod = true
	g.changed(&b.casing)
	g.redrawAll()
	g.announce(nil, "Bomb paused by "+r.from.Name()+", until a mod types !bomb resume | "+g.Status())
	return nil
}

func (g *Game) resume(r request) error {
	b := g.bomb
	if !g.paused() {
		return errors.New("the bomb is not paused")
	}
	g.holds &^= restarted
	if r.from.Mod {
		g.holds &^= Fault
		b.PausedByMod = false
		g.changed(&b.casing)
	}
	if g.paused() {
		return errors.New("the bomb stays paused: " + g.whyPaused())
	}
	g.goOn(" by " + r.from.Name())
	return nil
}
