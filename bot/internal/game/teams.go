package game

import (
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/teams"
	"defusebot/bot/internal/viewer"
)

// Other bots use these words too, so both actions are silent unless teams are playing.
type (
	// Join puts the actor on the team of that name, or on the smaller one.
	Join struct {
		onChannel
		question
		Team string
	}
	// ShowTeams shows both teams.
	ShowTeams struct {
		onChannel
		question
	}
)

func (a Join) apply(g *Game, r request) error {
	if !g.Live() || !g.bomb.Mode.Versus {
		return nil
	}
	if _, err := g.admit(r.Actor); err != nil {
		return err
	}
	team, known := map[string]event.Team{"": g.teams.Smaller(), "good": event.Good, "evil": event.Evil}[a.Team]
	switch own, plays := g.teams.Of(r.ID); {
	case plays:
		return event.Refusal{Reason: event.HasTeam, Text: own.String()}
	case !known:
		return event.BadTeam
	case g.teams.Full(team):
		return event.TeamFull
	}
	join(g, r.Player, team)
	return nil
}

func join(g *Game, player viewer.Player, team event.Team) {
	g.teams.Join(player, team)
	g.emit(player, event.Module{}, &event.Joined{Team: team})
}

func (ShowTeams) apply(g *Game, r request) error {
	if !g.Live() || !g.bomb.Mode.Versus {
		return nil
	}
	shown := &event.TeamsShown{}
	for team := range shown.Names {
		for _, player := range g.teams.Players(event.Team(team)) {
			shown.Names[team] = append(shown.Names[team], player.Name())
		}
	}
	return g.answer(r, shown)
}

func endTeams(g *Game) {
	g.announce(&event.TeamsEnded{})
	for _, player := range g.teams.Winners() {
		if g.scores.Get(player.ID).Solves > 0 && !g.bomb.Revived {
			g.emit(player, event.Module{}, &event.Rewarded{Points: teams.WinPoints})
		}
	}
}
