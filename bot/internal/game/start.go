package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/teams"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// start says whose bomb it is. Its JSON is a stored format.
type start struct {
	// By is the ID of whoever started it, and Shared says that another viewer has worked on it.
	By     string `json:"by,omitempty"`
	Shared bool   `json:"shared,omitempty"`
	// Untouched says that nobody has made a move.
	Untouched bool `json:"untouched,omitempty"`
}

// Run starts a bomb. Problem is what was wrong with the typed request. It is reported
// only if a bomb could start at all.
type Run struct {
	onChannel
	commands.RunRequest
	Problem error
	// Practice says that it was typed as "!practice", which is open to viewers.
	Practice bool
}

func (a Run) apply(g *Game, r request) error {
	switch {
	case g.Live() && g.bomb.Mode.Practice:
		return event.PracticeLive
	case g.Live():
		return event.AlreadyLive
	case r.Level < viewer.Least(g.Settings.Game.WhoMayRun):
		return event.Refusal{Reason: event.MayNotRun, Text: string(g.Settings.Game.WhoMayRun)}
	case errors.Is(a.Problem, commands.ErrUnknownBomb):
		return event.UnknownBomb
	case a.Problem != nil:
		return a.Problem
	case a.hasOptions() && !r.IsMod() && !a.Practice:
		return event.OptionsForMods
	}
	if a.Mission == nil && a.Kinds == nil && a.Count == 0 {
		a.Mission = commands.FindMission(g.Settings.Missions, g.Settings.Game.DefaultMission)
	}
	a.Short = !r.IsMod()
	if a.Short && a.Count > commands.ViewersModules {
		return errTooMany
	}
	b, err := a.build(g)
	if err = cmp.Or(err, rails{g}.checkRun(r.Actor)); err != nil {
		return err
	}
	// The default mission and the built-in ones are open to viewers, whatever their size.
	if a.Short && a.Mission != nil && a.Mission.Name != g.Settings.Game.DefaultMission && !isBuiltIn(a.Mission) && len(b.Slots) > commands.ViewersModules {
		return errTooMany
	}
	g.round = newRound(host{g}, g.Clock().Bomb+1, b)
	g.start = start{By: r.ID, Untouched: true}
	g.schedule.Clear()
	if b.Mode.Versus {
		g.teams = teams.New(b.Points())
	}
	g.emit(r.Player, r.module, &event.BombStarted{Modules: g.list(event.AllModules), Edgework: b.Edgework, Mission: a.Mission})
	b.Deal()
	return nil
}

var errTooMany = event.Refusal{Reason: event.TooManyModules, Limit: commands.ViewersModules}

// isBuiltIn goes by the modules, since a config can give a built-in name to another bomb.
func isBuiltIn(mission *catalog.Mission) bool {
	return slices.ContainsFunc(catalog.Missions(), func(m catalog.Mission) bool { return slices.Equal(m.Modules, mission.Modules) })
}

func (a Run) hasOptions() bool {
	return a.Kinds != nil || a.Mode != "" || a.Time != 0 || a.Strikes != 0 || a.Seed != nil || a.Overrides != ""
}

func (a Run) build(g *Game) (b *bomb.Bomb, err error) {
	mission := *cmp.Or(a.Mission, &catalog.Mission{Modules: a.Kinds})
	spec := bomb.Spec{
		Mode: cmp.Or(a.Mode, mission.Mode), Time: a.Time, Strikes: a.Strikes, Mission: mission,
		Overrides: a.Overrides, Settings: g.Settings.Settings, Variant: a.Variant,
	}
	switch takesTime, takesStrikes := bomb.Takes(spec.Mode); {
	case a.Time != 0 && !takesTime:
		return nil, event.Refusal{Reason: event.OptionUnused, Text: "time"}
	case a.Strikes != 0 && !takesStrikes:
		return nil, event.Refusal{Reason: event.OptionUnused, Text: "strikes"}
	case spec.Mode == mission.Mode:
		spec.Time = cmp.Or(a.Time, mission.Time)
	}
	if a.Seed != nil {
		spec.Seed = *a.Seed
	} else {
		spec.Seed = g.world.Seed()
	}
	if a.Count > 0 {
		spec.Kinds = a.Draw(bomb.PoolRand(spec.Seed))
	} else if spec.Kinds, err = catalog.Resolve(bomb.PoolRand(spec.Seed), mission.Modules); err != nil {
		return nil, err
	}
	if len(spec.Kinds) > catalog.MaxModules {
		return nil, fmt.Errorf("a bomb holds at most %d modules", catalog.MaxModules)
	}
	return bomb.New(host{g}, spec)
}

// Start starts the default mission, as the bot's own action.
func (g *Game) Start() []event.Event {
	g.startByItself(g.Settings.Game.DefaultMission)
	return g.finish()
}

func (g *Game) startByItself(mission string) {
	run := Run{RunRequest: commands.RunRequest{Mission: commands.FindMission(g.Settings.Missions, mission)}}
	if err := run.apply(g, request{Actor: viewer.Actor{Level: viewer.Broadcaster}}); err != nil {
		panic(fmt.Errorf("the config let a bad mission through: %w", err))
	}
}
