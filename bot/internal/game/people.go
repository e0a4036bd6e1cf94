package game

import (
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// Ignores reports whether an actor is benched, and so gets no answer of any kind.
func (g *Game) Ignores(actor viewer.Actor) bool { return g.Bench.Holds(actor, g.Calendar) }

// Admit raises a newcomer with enough solves to a regular, and refuses an actor who may not play.
func (g *Game) Admit(actor *viewer.Actor) error {
	rules := g.Settings.Game
	if actor.Level == commands.Newcomer && g.solvesAtStart(actor.ID) >= rules.RegularSolves {
		actor.Level = commands.Regular
	}
	if actor.Level < rules.WhoMayPlay {
		return chat.Refuse("only a %s can play here just now", rules.WhoMayPlay).Advise(commands.View, "; anyone can look, as with !1 view")
	}
	return nil
}

// MayPlay is Admit for an actor whose level does not otherwise matter, which spares most a look at the scores.
func (g *Game) MayPlay(actor viewer.Actor) bool {
	return actor.Level >= g.Settings.Game.WhoMayPlay || g.Admit(&actor) == nil
}

// solvesAtStart leaves out a live bomb. It is 0 for a player with no more solves than strikes, and
// with unreadable scores.
func (g *Game) solvesAtStart(playerID string) int {
	const remembered = 4096
	solves, known := g.solves[playerID]
	if known && g.Live() {
		return solves
	}
	standing, _ := g.World.Rank(playerID)
	if g.Live() {
		standing.Solves -= g.Round.Scores.Get(playerID).Solves
		standing.Strikes -= g.Round.Scores.Get(playerID).Strikes
	}
	if standing.Solves <= standing.Strikes {
		standing.Solves = 0
	}
	if len(g.solves) == remembered {
		clear(g.solves)
	}
	g.solves[playerID] = max(standing.Solves, 0)
	return g.solves[playerID]
}

// FindPlayer looks a name up among those who have been seen, or have answered in the latest party.
func (g *Game) FindPlayer(name string) (viewer.Player, bool) {
	player, seen := g.World.FindPlayer(name)
	if !seen && g.Round != nil {
		return g.Round.FindGuest(name)
	}
	return player, seen
}

// Forget takes a player out of the channel's data, at the bomb's end if one is being played.
func (g *Game) Forget(player viewer.Player) (waits bool) {
	if !slices.Contains(g.Forgetting, player) {
		g.Forgetting = append(g.Forgetting, player)
	}
	return g.isPlayed()
}

func (g *Game) isPlayed() bool { return g.Live() && !g.Round.Rails.Start.Dormant }

func (g *Game) forgetIfDue() {
	if g.Forgetting == nil || g.isPlayed() {
		return
	}
	for _, player := range g.Forgetting {
		delete(g.solves, player.ID)
		delete(g.Votes.Started, player.ID)
		g.Bench.Mods = slices.DeleteFunc(g.Bench.Mods, func(id string) bool { return id == player.ID })
		g.Desks.Forget(player)
		if g.Round != nil {
			g.Round.Forget(player)
		}
	}
	g.forgotten, g.Forgetting = append(g.forgotten, g.Forgetting...), nil
	g.news(&event.Forgotten{})
}

// Credit changes a player's score in the channel.
func (g *Game) Credit(credit record.Credit) { g.credits = append(g.credits, credit) }

// ResetScore sets a player's points, solves and strikes to 0.
func (g *Game) ResetScore(player viewer.Player) error {
	old, err := g.World.Rank(player.ID)
	if err != nil {
		return err
	}
	delete(g.solves, player.ID)
	if g.Round != nil {
		g.Round.Bomb.Forgive(player.ID)
	}
	g.Credit(record.Credit{Player: player, Points: -old.Points, Solves: -old.Solves, Strikes: -old.Strikes})
	return nil
}

// Remove takes text that a mod deleted out of the game. A player who is sent away for
// long is evicted too.
func (g *Game) Remove(removal chat.Removal) {
	if g.Round != nil {
		g.Round.Erase(removal)
	}
	if removal.Long {
		g.Evict(viewer.Player{ID: removal.UserID})
	}
}

// Evict takes away a player's vote, notes, moves and claims.
func (g *Game) Evict(player viewer.Player) {
	if v := g.Votes.Running; v != nil && v.Starter == player.ID {
		g.CancelVote()
	} else if v != nil {
		delete(v.Ballots, player.ID)
	}
	if g.Round != nil {
		g.Round.Evict(player)
	}
}
