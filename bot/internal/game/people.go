package game

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

const (
	longestBench = 1000 * time.Hour
	largestBonus = 1_000_000
)

// The actions of a mod on a person.
type (
	// Bench keeps a viewer out of the game for a time or, with 0, for good.
	Bench struct {
		onChannel
		Name string
		Time time.Duration
	}
	// Unbench lets a viewer back in.
	Unbench struct {
		onChannel
		Name string
	}
	// AddPoints corrects a score.
	AddPoints struct {
		onChannel
		Name   string
		Points int
	}
	// ResetScore sets a player's points, solves and strikes to 0.
	ResetScore struct {
		onChannel
		Name string
	}
)

func (a Bench) apply(g *Game, r request) error {
	player, ok := g.playerOrLogin(a.Name)
	if !ok || a.Time < 0 || a.Time > longestBench {
		return event.BadBench
	}
	var until time.Duration
	if a.Time > 0 {
		until = g.clock.Deadline(a.Time)
	}
	if err := g.bench.Add(player, until); err != nil {
		return err
	}
	g.emit(r.Player, r.module, &event.Benched{Who: player, Time: a.Time})
	g.evict(player)
	return nil
}

func (a Unbench) apply(g *Game, r request) error {
	player, _ := g.playerOrLogin(a.Name)
	if !g.bench.Remove(player) {
		return event.NotBenched
	}
	return g.answer(r, &event.Unbenched{Who: player})
}

// Benched lists the viewers who are benched. One who has never been seen has no ID.
func (g *Game) Benched() (players []viewer.Player) {
	for _, entry := range g.bench.Active(g.clock.Now) {
		players = append(players, entry.Player)
	}
	return players
}

func (a AddPoints) apply(g *Game, r request) error {
	player, seen := g.world.FindPlayer(a.Name)
	switch {
	case a.Points == 0 || a.Points < -largestBonus || a.Points > largestBonus:
		return event.BadBonus
	case !seen:
		return event.UnknownPlayer
	}
	return correct(g, r, &event.ScoreChanged{Credit: record.Credit{Player: player, Points: a.Points}})
}

func (a ResetScore) apply(g *Game, r request) error {
	player, seen := g.world.FindPlayer(a.Name)
	if !seen {
		return event.UnknownPlayer
	}
	old, err := g.world.Rank(player.ID)
	if err != nil {
		return event.ScoresUnreadable
	}
	if g.round != nil {
		delete(g.solves, player.ID)
		g.bomb.Forgive(player.ID)
	}
	return correct(g, r, &event.ScoreChanged{Reset: true, Credit: record.Credit{Player: player, Points: -old.Points, Solves: -old.Solves, Strikes: -old.Strikes}})
}

// correct changes a channel's score, and not the bomb's.
func correct(g *Game, r request, e *event.ScoreChanged) error {
	g.credits = append(g.credits, e.Credit)
	return g.answer(r, e)
}

// Remove takes text that a mod deleted out of the game. A player who is sent away for
// long loses their claims, moves and vote too.
func (g *Game) Remove(removal chat.Removal) []event.Event {
	if g.round == nil {
		return nil
	}
	g.announce(&event.Erased{Removal: removal})
	g.notes.Erase(removal)
	g.queue.Erase(removal)
	g.bomb.Erase(removal)
	if removal.Long {
		g.evict(viewer.Player{ID: removal.UserID})
	}
	return g.finish()
}

func (g *Game) evict(player viewer.Player) {
	if g.round == nil {
		return
	}
	if v := g.votes.Running; v != nil && v.Starter == player.ID {
		poll{g}.cancel()
	} else if v != nil {
		delete(v.Ballots, player.ID)
	}
	if why := (event.Drop{Reason: event.AuthorRemoved}); player.ID != "" {
		g.notes.Erase(chat.Removal{UserID: player.ID})
		g.work.Forget(player.ID)
		g.queue.Drop(host{g}, why, func(m queue.Move) bool { return m.Author.ID == player.ID })
		g.bomb.DropWaitingOf(player.ID, why)
	}
	for _, s := range g.bomb.Slots {
		// A bomb that is over may yet be revived, but has no module to announce as free.
		if !g.Live() && g.claims.Owns(s.Number, player) {
			g.claims.Forget(s.Number)
		}
		g.claims.Evict(s.Module, player)
	}
}
