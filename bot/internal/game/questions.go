package game

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/modules"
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
	return g.answer(r, &event.MissionsListed{Missions: g.config.Missions, Default: g.config.Game.DefaultMission})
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

// Snapshot is what everyone can see of a bomb. It holds no answer and no seed.
type Snapshot struct {
	Number int64
	// Now is the real time played, and Rate what the clock gains in a second of it.
	Now      time.Duration
	Rate     float64
	Edgework modules.Edgework
	Modules  []ModuleSnapshot
	Queue    []event.QueuedMove
	Notes    [4]string
	// Suggested is the number of a live bomb's best module for a newcomer.
	Suggested int
}

// ModuleSnapshot is a module without its face, which costs more to make.
type ModuleSnapshot struct {
	event.Listed
	SolvedBy string
	Strikes  int
	Waiting  event.Waiting
	Version  bomb.Version
}

// Snapshot is empty before the first bomb.
func (g *Game) Snapshot() Snapshot {
	if g.round == nil {
		return Snapshot{}
	}
	snapshot := Snapshot{Number: g.number, Now: g.bomb.Now, Rate: g.bomb.Rate(), Edgework: g.bomb.Edgework, Queue: g.queue.List()}
	snapshot.Modules = make([]ModuleSnapshot, len(g.bomb.Slots))
	for i, s := range g.bomb.Slots {
		snapshot.Modules[i] = ModuleSnapshot{Listed: g.listed(s), Strikes: s.Strikes, Waiting: s.Waiting.Brief(), Version: s.Version()}
		if s.Solved != nil {
			snapshot.Modules[i].SolvedBy = s.Solved.By
		}
	}
	for i, note := range g.notes {
		snapshot.Notes[i] = note.String()
	}
	if free, found := g.quickestFree(); found {
		snapshot.Suggested = free.Number
	} else {
		snapshot.Suggested = 1 + slices.IndexFunc(g.bomb.Slots, func(s *bomb.Slot) bool { return s.Solved == nil })
	}
	return snapshot
}

// Face is what a player can see of a module.
func (g *Game) Face(module int) modules.View { return g.bomb.View(g.slot(module)) }
