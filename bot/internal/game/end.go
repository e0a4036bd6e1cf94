package game

import (
	"strings"
	"time"

	"defusebot/bot/internal/event"
)

// roomToRevive is how long viewers must wait after a bomb has exploded on strikes.
const roomToRevive = time.Minute

// schedule says what follows a bomb. Its times are on the channel's clock, and its JSON
// is a stored format.
type schedule struct {
	// NextAt is when the next bomb starts by itself, or 0. CalledOff keeps it at 0.
	NextAt    time.Duration `json:"next_at,omitempty"`
	CalledOff bool          `json:"called_off,omitempty"`
	// Turn counts the bombs that the rotation has started.
	Turn        int           `json:"turn,omitempty"`
	ReviveUntil time.Duration `json:"revive_until,omitempty"`
}

// planNext keeps NextAt in step with the bomb and the settings.
func (g *Game) planNext() {
	if wait := g.config.Game.NextBombAfter; wait == 0 || g.Live() || g.schedule.CalledOff {
		g.schedule.NextAt = 0
	} else if g.schedule.NextAt == 0 || g.schedule.NextAt > g.clock.Now+wait {
		g.schedule.NextAt = g.clock.deadline(wait)
	}
}

func (g *Game) startNext() {
	mission := g.config.Game.DefaultMission
	if rotation := strings.Fields(g.config.Game.Rotation); len(rotation) > 0 {
		mission = rotation[g.schedule.Turn%len(rotation)]
		g.schedule.Turn++
	}
	g.startByItself(mission)
}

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
		g.schedule.ReviveUntil = g.clock.deadline(roomToRevive)
	}
	g.planNext()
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
	g.schedule = schedule{Turn: g.schedule.Turn}
	return g.answer(r, &event.Revived{})
}
