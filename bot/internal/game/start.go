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
	"defusebot/config"
	"defusebot/modules/catalog"
)

// roomToRevive is how long viewers must wait after an explosion that no mod ordered.
const roomToRevive = time.Minute

// CheckMayRun refuses any bomb that an actor could ask for.
func (g *Game) CheckMayRun(by viewer.Actor) error {
	if g.Live() && !g.PracticeCanMove() {
		return cmp.Or(g.Round.Mode.Busy(), g.checkWhoMayRun(by))
	}
	return g.checkWhoMayRun(by)
}

func (g *Game) checkWhoMayRun(by viewer.Actor) error {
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
	who := [...]string{"Type", "A regular can type", "A mod can type"}[g.Settings.Game.WhoMayStart()]
	if g.Schedule.NextAt != 0 {
		return chat.Say(". The next starts soon").Advise(commands.Run, ". %s !run to start it now", who)
	}
	if g.Settings.Enabled(commands.Party) {
		return chat.Text{}.Advise(commands.Party, ". %s !party to start one that anyone can play", who).Advise(commands.Run, ", or !run for a harder one")
	}
	return chat.Text{}.Advise(commands.Run, ". %s !run to start one", who)
}

var errTooMany = fmt.Errorf("only a mod can start a bomb of over %d modules", commands.ViewersModules)

// Run starts a bomb. A request that names none gets the default mission.
func (g *Game) Run(by viewer.Actor, request commands.RunRequest) error {
	check := g.CheckMayRun
	// A bomb that started by itself gives way to a party, until someone plays the bomb.
	if request.Bomb().Mode == "party" && g.Live() && g.Round.Rails.Unwanted() {
		check = g.checkWhoMayRun
	}
	if err := check(by); err != nil {
		return err
	}
	if request.Mission == nil && request.Kinds == nil && request.Count == 0 {
		request.Mission = commands.FindMission(g.Settings.Missions, string(g.Settings.Game.DefaultMission))
	}
	request.Short = !by.IsMod()
	if request.Short && request.Count > commands.ViewersModules {
		return errTooMany
	}
	if request.Short && request.Needy {
		request.Count = min(request.Count, commands.ViewersModules-1)
	}
	next, err := g.build(shared{g}, g.Clock().Bomb+1, request, by.ID)
	if err != nil {
		return err
	}
	if err := g.CheckRoomToRevive(by); err != nil {
		return err
	}
	if m := request.Mission; request.Short && m != nil && !OpenToViewers(*m, g.Settings.Game.DefaultMission) {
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

// OpenToViewers reports whether a mission is small, the default or built in. The last goes by the
// modules, since a config can give a built-in name to another bomb.
func OpenToViewers(mission catalog.Mission, usual config.MissionName) bool {
	kinds, _ := catalog.Expand(mission.Modules)
	return len(kinds) <= commands.ViewersModules || mission.Name == string(usual) ||
		slices.ContainsFunc(catalog.Missions(), func(m catalog.Mission) bool { return slices.Equal(m.Modules, mission.Modules) })
}

func (g *Game) build(host round.Host, number int64, request commands.RunRequest, starter string) (_ *round.Round, err error) {
	mission := request.Bomb()
	if err := mission.Check(); err != nil {
		return nil, err
	}
	spec := bomb.Spec{Rules: bomb.Rules(catalog.FindMode(mission.Mode)), Mission: mission, Overrides: request.Overrides, Settings: g.Settings.Settings}
	if request.Seed != nil {
		spec.Seed = *request.Seed
	} else {
		spec.Seed = g.World.Seed()
	}
	if request.Count > 0 {
		spec.Kinds = request.Draw(bomb.PoolRand(spec.Seed))
	} else {
		spec.Kinds, spec.Variants, err = catalog.Resolve(bomb.PoolRand(spec.Seed), mission.Modules)
	}
	if err != nil {
		return nil, err
	}
	return round.New(host, number, spec, starter)
}

// StartByItself starts a mission or a draw as the bot's own doing, or else says why it cannot.
func (g *Game) StartByItself(entry string) (started bool) {
	request, err := commands.ParseRun(entry, g.Settings.Missions)
	if err == nil {
		err = g.Run(viewer.Actor{Level: commands.Broadcaster}, request)
	}
	if err != nil {
		g.Announce(event.Announced{Text: fmt.Sprintf("Mission %s is skipped, since it cannot start: %v", entry, err)})
	}
	return err == nil
}

// startNext starts the rotation's next bomb that can start. It waits for its first player.
func (g *Game) startNext() {
	for range max(len(g.Settings.Game.Rotation), 1) {
		if g.StartByItself(g.Schedule.NextMission(g.Settings.Game)) {
			g.Round.Rails.Start.Dormant = true
			return
		}
	}
	g.Schedule.CalledOff = true
}

func (g *Game) afterBomb(result event.Result) {
	g.pauses &^= event.RestartPause | event.FaultPause
	if result.Outcome == event.Exploded && result.Cause != event.Ordered {
		g.Schedule.ReviveUntil = g.Time.Deadline(roomToRevive)
	}
	g.planNext()
}
