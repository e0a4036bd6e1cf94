package game

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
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

// activePauses are the reasons for which a live bomb is paused.
func (g *Game) activePauses() event.Pause {
	switch {
	case !g.Live():
		return 0
	case g.bomb.PausedByMod:
		return g.pauses | event.ModPause
	}
	return g.pauses
}

func (g *Game) checkRunning() error {
	if g.activePauses() != 0 {
		return event.IsPaused
	}
	return nil
}

// Pauses are the reasons that AddPause and Load gave, whether or not a bomb is live.
func (g *Game) Pauses() event.Pause { return g.pauses }

// AddPause adds a reason for a pause, and emits nothing.
func (g *Game) AddPause(reason event.Pause) { g.pauses |= reason }

// LiftPause takes a reason away, which may set the bomb going.
func (g *Game) LiftPause(reason event.Pause) []event.Event {
	wasPaused := g.activePauses() != 0
	if g.pauses &^= reason; wasPaused && g.activePauses() == 0 {
		g.emit(viewer.Player{}, event.Module{}, &event.Resumed{Lifted: reason})
	}
	return g.finish()
}

// Rewind takes back the last span of time, in which chat turns out not to have been heard.
// It undoes nothing, so it stops at the last thing that happened. It reports whether time moved.
func (g *Game) Rewind(span time.Duration) bool {
	if !g.Running() || span <= 0 || g.bomb.Now == g.actedAt {
		return false
	}
	g.bomb.Now = max(g.bomb.Now-span, g.actedAt)
	return true
}

// Pause is a mod's pause.
type Pause struct{ onLiveBomb }

func (Pause) apply(g *Game, r request) error {
	if g.bomb.PausedByMod {
		return event.AlreadyPaused
	}
	g.bomb.PausedByMod = true
	return g.answer(r, &event.Paused{})
}

// Resume lifts the pause after a restart and, from a mod, a mod's or a fault's.
type Resume struct{ onLiveBomb }

func (Resume) apply(g *Game, r request) error {
	if g.activePauses() == 0 {
		return event.NotPaused
	}
	g.pauses &^= event.RestartPause
	if r.IsMod() {
		g.pauses &^= event.FaultPause
		g.bomb.PausedByMod = false
	}
	if g.activePauses() != 0 {
		return event.StaysPaused
	}
	return g.answer(r, &event.Resumed{})
}
