package game

import "defusebot/bot/internal/event"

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
		g.announce(&event.Resumed{Lifted: reason})
	}
	return g.finish()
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
type Resume struct {
	onLiveBomb
	question
}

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
