package game

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// roomToRevive is how long viewers must wait after an explosion that no mod ordered.
const roomToRevive = time.Minute

// CheckMayRun refuses any bomb that an actor could ask for.
func (g *Game) CheckMayRun(by viewer.Actor) error {
	if g.Live() && g.Round.Mode.Busy() != nil && !g.PracticeCanMove() {
		return g.Round.Mode.Busy()
	}
	if least := g.Settings.Game.WhoMayRun; by.Level < least {
		return chat.Refuse("only a %s can start a bomb here", least)
	}
	return nil
}

// CheckRoomToRevive refuses a viewer's bomb just after an explosion.
func (g *Game) CheckRoomToRevive(by viewer.Actor) error {
	if left := g.Schedule.ReviveUntil - g.Time.Now; left > 0 && g.Round != nil && g.Round.Rails.Bind(by) {
		return chat.Refuse("a mod may still revive the last bomb. Try again in %s", chat.Wait(left))
	}
	return nil
}

// HowToStart is the sentences that follow one about there being no bomb.
func (g *Game) HowToStart() chat.Text {
	who := [...]string{"Type", "A regular can type", "A mod can type"}[max(g.Settings.Game.WhoMayRun, g.Settings.Game.WhoMayPlay)]
	if g.Schedule.NextAt != 0 {
		return chat.Say(". The next starts soon").Advise(commands.Run, ". %s !run to start it now", who)
	}
	if g.Settings.Enabled(commands.Party) {
		return chat.Say(". %s !party to start one that anyone can play", who).Advise(commands.Run, ", or !run for a harder one")
	}
	return chat.Text{}.Advise(commands.Run, ". %s !run to start one", who)
}

var errTooMany = fmt.Errorf("only a mod can start a bomb of over %d modules", commands.ViewersModules)

// Run starts a bomb. A request that names none gets the default mission.
func (g *Game) Run(by viewer.Actor, request commands.RunRequest) error {
	if err := g.CheckMayRun(by); err != nil {
		return err
	}
	usual := commands.FindMission(g.Settings.Missions, string(g.Settings.Game.DefaultMission))
	if request.Mission == nil && request.Kinds == nil && request.Count == 0 {
		request.Mission = usual
	}
	request.Short = !by.IsMod()
	if request.Short && request.Count > commands.ViewersModules {
		return errTooMany
	}
	next, err := g.build(shared{g}, g.Clock().Bomb+1, request, by.ID)
	if err != nil {
		return err
	}
	if err := g.CheckRoomToRevive(by); err != nil {
		return err
	}
	// The default mission and the built-in ones are open to viewers, whatever their size.
	if m := request.Mission; request.Short && m != nil && m != usual && !isBuiltIn(m) && len(next.Bomb.Slots) > commands.ViewersModules {
		return errTooMany
	}
	if g.PracticeCanMove() {
		if err := g.MovePractice(); err != nil {
			return err
		}
	}
	g.Round, g.Votes.Running = next, nil
	g.pauses &^= event.RestartPause | event.FaultPause
	g.Schedule.Clear()
	clear(g.solves)
	next.Begin(by.Player, request.Mission)
	return nil
}

// isBuiltIn goes by the modules, since a config can give a built-in name to another bomb.
func isBuiltIn(mission *catalog.Mission) bool {
	return slices.ContainsFunc(catalog.Missions(), func(m catalog.Mission) bool { return slices.Equal(m.Modules, mission.Modules) })
}

func (g *Game) build(host round.Host, number int64, request commands.RunRequest, starter string) (_ *round.Round, err error) {
	mission := *cmp.Or(request.Mission, &catalog.Mission{Modules: request.Kinds})
	mode := round.FindMode(cmp.Or(request.Mode, mission.Mode))
	spec := bomb.Spec{
		Time: request.Time, Strikes: request.Strikes, Mission: mission,
		Overrides: request.Overrides, Settings: g.Settings.Settings, Variant: request.Variant,
	}
	switch {
	case request.Time != 0 && mode.Rules.CountsUp:
		return nil, chat.Refuse("that mode has no use for time; leave it out")
	case request.Strikes != 0 && !mode.Rules.Limited:
		return nil, chat.Refuse("that mode has no use for strikes; leave it out")
	case mode.Word == mission.Mode:
		spec.Time = cmp.Or(request.Time, mission.Time)
	}
	if request.Seed != nil {
		spec.Seed = *request.Seed
	} else {
		spec.Seed = g.World.Seed()
	}
	if request.Count > 0 {
		spec.Kinds = request.Draw(bomb.PoolRand(spec.Seed))
	} else {
		spec.Kinds, err = catalog.Resolve(bomb.PoolRand(spec.Seed), mission.Modules)
	}
	if err != nil {
		return nil, err
	}
	if len(spec.Kinds) > catalog.MaxModules {
		return nil, fmt.Errorf("a bomb holds at most %d modules", catalog.MaxModules)
	}
	return round.New(host, number, mode, spec, starter)
}

// StartByItself starts a mission as the bot's own doing. With no name it starts the default one.
func (g *Game) StartByItself(mission string) {
	request := commands.RunRequest{Mission: commands.FindMission(g.Settings.Missions, mission)}
	if err := g.Run(viewer.Actor{Level: commands.Broadcaster}, request); err != nil {
		panic(fmt.Errorf("the config let a bad mission through: %w", err))
	}
}

func (g *Game) afterBomb(result event.Result) {
	g.pauses &^= event.RestartPause | event.FaultPause
	if result.Outcome == event.Exploded && result.Cause != event.Ordered {
		g.Schedule.ReviveUntil = g.Time.Deadline(roomToRevive)
	}
	g.planNext()
}
