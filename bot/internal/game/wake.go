package game

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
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
		return g.activePauses() == 0
	}
	return g.round != nil && g.bomb.NextAt != 0 && g.pauses == 0
}

// NextWake says how long the game can be left alone, unless that is for ever.
func (g *Game) NextWake() (Wake, bool) {
	if !g.Running() {
		return Wake{}, false
	}
	if !g.Live() {
		return Wake{In: max(g.bomb.NextAt-g.bomb.Now, 0)}, true
	}
	_, at := g.bomb.NextWake()
	if module, takeAt := g.claims.NextTake(); module != 0 {
		at = min(at, takeAt)
	}
	// The end of the clock loses a tie.
	fatal := g.bomb.RunsOut() < at
	at = min(at, g.bomb.RunsOut())
	return Wake{In: max(at-g.bomb.Now, 0), Fatal: fatal}, at != bomb.Never
}

// Elapse moves time on, by no more than NextWake allows.
func (g *Game) Elapse(d time.Duration) {
	if g.Running() {
		g.bomb.Now += d
	}
}

// Wake does one thing that is due, if there is any.
func (g *Game) Wake() []event.Event {
	wake, pending := g.NextWake()
	if !pending || wake.In > 0 {
		return nil
	}
	if !g.Live() {
		return g.Start()
	}
	if slot, at := g.bomb.NextWake(); wake.Fatal {
		g.end(event.Result{Outcome: event.Exploded, Cause: event.OutOfTime})
	} else if at <= g.bomb.Now {
		g.bomb.Wake(slot)
	} else {
		module, _ := g.claims.NextTake()
		g.claims.FinishTake(g.slot(module).Module)
	}
	return g.finish()
}
