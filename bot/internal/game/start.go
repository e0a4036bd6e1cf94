package game

import (
	"cmp"
	"fmt"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/notes"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// Run starts a bomb. Problem is what was wrong with the typed request. It is reported
// only if a bomb could start at all.
type Run struct {
	onChannel
	commands.RunRequest
	Problem error
}

func (a Run) apply(g *Game, r request) error {
	switch {
	case g.Live():
		return event.AlreadyLive
	case r.Level < viewer.Least(g.config.Game.WhoMayRun):
		return event.MayNotRun
	case a.Problem != nil:
		return a.Problem
	case a.hasOptions() && !r.IsMod():
		return event.OptionsForMods
	}
	if a.Mission == nil && a.Kinds == nil && a.Count == 0 {
		a.Mission = commands.FindMission(g.config.Missions, g.config.Game.DefaultMission)
	}
	b, err := a.build(g)
	if err != nil {
		return err
	}
	// The default mission is the streamer's own choice, whatever its size.
	if isDefault := a.Mission != nil && a.Mission.Name == g.config.Game.DefaultMission; len(b.Slots) > commands.ViewersModules && !r.IsMod() && !isDefault {
		return event.Refusal{Reason: event.TooManyModules, Limit: commands.ViewersModules}
	}
	g.round = g.newRound(g.Clock().Bomb+1, b)
	g.emit(r.Player, r.module, &event.BombStarted{Modules: g.list(event.AllModules), Edgework: b.Edgework, Mission: a.Mission})
	b.Deal()
	return nil
}

func (a Run) hasOptions() bool {
	return a.Kinds != nil || a.Mode != "" || a.Time != 0 || a.Strikes != 0 || a.Seed != nil || a.Overrides != ""
}

func (a Run) build(g *Game) (b *bomb.Bomb, err error) {
	spec := bomb.Spec{
		Mode: a.Mode, Time: a.Time, Strikes: a.Strikes, Overrides: a.Overrides, Settings: g.config.Settings,
		Mission: *cmp.Or(a.Mission, &catalog.Mission{Modules: a.Kinds}),
	}
	if a.Seed != nil {
		spec.Seed = *a.Seed
	} else {
		spec.Seed = g.world.Seed()
	}
	if a.Count > 0 {
		spec.Kinds = catalog.Draw(bomb.PoolRand(spec.Seed), a.Count, a.Pool)
	} else if spec.Kinds, err = catalog.Expand(spec.Mission.Modules); err != nil {
		return nil, err
	}
	return bomb.New(host{g}, spec)
}

// Start starts the default mission, as the bot's own action.
func (g *Game) Start() []event.Event {
	if err := (Run{}).apply(g, request{Actor: viewer.Actor{Level: viewer.Broadcaster}}); err != nil {
		panic(fmt.Errorf("the config let a bad mission through: %w", err))
	}
	return g.finish()
}

// Explode ends the bomb.
type Explode struct{ onLiveBomb }

func (Explode) apply(g *Game, r request) error {
	g.end(event.Result{Outcome: event.Exploded, Cause: event.Ordered, By: r.Name()})
	return nil
}

func (g *Game) endIfDecided() {
	if !g.Live() {
		return
	}
	if result, decided := g.bomb.Decided(); decided {
		g.end(result)
	}
}

func (g *Game) end(result event.Result) {
	g.queue, g.notes = nil, notes.Notes{}
	g.pauses &^= event.RestartPause | event.FaultPause
	result.Top = g.scores.Top()
	g.bomb.End(result, g.config.Game.NextBombAfter)
}
