package game

import (
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
)

// The actions that only ask.
type (
	// ShowHelp says how to play.
	ShowHelp struct{ onChannel }
	// ShowStatus shows the clock, strikes and solves.
	ShowStatus struct{ onLiveBomb }
	// ShowEdgework shows the bomb's edgework.
	ShowEdgework struct{ onAnyBomb }
	// ShowMoves shows a module's help.
	ShowMoves struct{ onModule }
	// ShowManual links to a module's manual.
	ShowManual struct{ onModule }
	// Explain shows a module's working, once that gives nothing away.
	Explain struct{ onModule }
	// ListModules lists all modules or, on a live bomb, some.
	ListModules struct {
		onAnyBomb
		Filter event.Filter
	}
	// ListMissions lists what Run can start by name.
	ListMissions struct{ onChannel }
	// ListQueue lists the queued moves.
	ListQueue struct{ onLiveBomb }
	// ShowRank shows the standing of a player or, with no name, the actor's.
	ShowRank struct {
		onChannel
		Name string
	}
	// ShowTop lists the channel's best players.
	ShowTop struct{ onChannel }
)

func (ShowHelp) apply(g *Game, r request) error { return g.answer(r, &event.HelpShown{}) }

func (ShowStatus) apply(g *Game, r request) error { return g.answer(r, &event.StatusShown{}) }

func (ShowMoves) apply(g *Game, r request) error { return g.answer(r, &event.MovesShown{}) }

func (ShowManual) apply(g *Game, r request) error { return g.answer(r, &event.ManualShown{}) }

func (ShowEdgework) apply(g *Game, r request) error {
	return g.answer(r, &event.EdgeworkShown{Edgework: g.bomb.Edgework})
}

func (ListMissions) apply(g *Game, r request) error {
	return g.answer(r, &event.MissionsListed{Missions: g.Rules.Missions, Default: g.Rules.DefaultMission})
}

func (ListQueue) apply(g *Game, r request) error {
	return g.answer(r, &event.QueueListed{Moves: g.queue.List()})
}

func (Explain) apply(g *Game, r request) error {
	if r.slot.Solved == nil && g.Live() {
		return event.NotExplainedYet
	}
	return g.answer(r, &event.Explained{Summary: g.bomb.Explain(r.slot).Summary, Strikes: r.slot.Mistakes})
}

func (a ListModules) apply(g *Game, r request) error {
	if a.Filter != event.AllModules && !g.Live() {
		return event.NoBomb
	}
	return g.answer(r, &event.ModulesListed{Filter: a.Filter, Modules: g.list(a.Filter)})
}

func (r *round) list(filter event.Filter) (listed []event.Listed) {
	for _, s := range r.bomb.Slots {
		m := r.listed(s)
		if filter == event.AllModules || filter == event.ClaimedModules && m.Owner != nil || filter == event.FreeModules && m.Free() {
			listed = append(listed, m)
		}
	}
	return listed
}

func (r *round) listed(s *bomb.Slot) event.Listed {
	return event.Listed{Module: s.Module, Solved: s.Solved != nil, Owner: r.claims.Owner(s.Number)}
}

func (a ShowRank) apply(g *Game, r request) error {
	player := r.Player
	if a.Name != "" {
		var seen bool
		if player, seen = g.world.FindPlayer(a.Name); !seen {
			return event.UnknownPlayer
		}
	}
	standing, err := g.world.Rank(player.ID)
	if err != nil {
		return event.ScoresUnreadable
	}
	standing.Player = player
	return g.answer(r, &event.RankShown{Standing: standing})
}

func (ShowTop) apply(g *Game, r request) error {
	best, err := g.world.Top()
	if err != nil {
		return event.ScoresUnreadable
	}
	return g.answer(r, &event.TopShown{Best: best})
}
