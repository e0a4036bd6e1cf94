package game

import (
	"time"

	"defusebot/bot/internal/event"
)

// roomToRevive is how long viewers must wait after a bomb has exploded on strikes.
const roomToRevive = time.Minute

func (g *Game) endIfDecided() {
	if !g.Live() {
		return
	}
	if result, decided := g.bomb.Decided(); decided {
		g.end(result)
	} else if g.teams.Decided() {
		g.end(event.Result{Outcome: event.Won, Cause: event.OutOfHealth})
	}
}

// end leaves the queue and the notes as they are, in case a mod revives the bomb.
func (g *Game) end(result event.Result) {
	g.pauses &^= event.RestartPause | event.FaultPause
	g.bomb.End(result)
	if g.bomb.Mode.Versus && result.Cause != event.Ordered && result.Cause != event.Idle {
		endTeams(g)
	}
	g.bomb.Result.Top = g.scores.Top()
	if result.Cause == event.OutOfStrikes || result.Cause == event.LastTimeLost {
		g.schedule.ReviveUntil = g.clock.Deadline(roomToRevive)
	}
	g.schedule.Plan(&g.clock, g.Settings.Game.NextBombAfter, g.Live())
	g.announce(&event.BombEnded{Report: g.bomb.Report()})
}

type (
	// Explode ends the bomb.
	Explode struct{ onLiveBomb }
	// Revive brings an exploded bomb back.
	Revive struct{ onAnyBomb }
)

func (Explode) apply(g *Game, r request) error {
	g.end(event.Result{Outcome: event.Exploded, Cause: event.Ordered, By: r.Name()})
	return nil
}

func (Revive) apply(g *Game, r request) error {
	if g.Live() || g.bomb.Result.Outcome != event.Exploded {
		return event.NotExploded
	}
	g.bomb.Revive()
	g.schedule.Clear()
	return g.answer(r, &event.Revived{})
}
