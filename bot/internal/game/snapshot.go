package game

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/modules"
)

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
	// Vote is nil while none is running. It stands still while chat cannot act.
	Vote        *event.Tally
	VoteStopped bool
	// StartHealth is each team's.
	StartHealth int
}

// ModuleSnapshot is a module without its face, which costs more to make.
type ModuleSnapshot struct {
	event.Listed
	SolvedBy string
	Strikes  int
	Waiting  event.Waiting
	Version  bomb.Version
	// Taker has asked for it, and gets it in TakeIn. Team is the owner's, or empty.
	Taker, Team string
	TakeIn      time.Duration
}

// Snapshot is empty before the first bomb.
func (g *Game) Snapshot() Snapshot {
	if g.round == nil {
		return Snapshot{}
	}
	snapshot := Snapshot{
		Number: g.number, Now: g.bomb.Now, Rate: g.bomb.Rate(), Edgework: g.bomb.Edgework, StartHealth: g.teams.Start,
		Modules: make([]ModuleSnapshot, len(g.bomb.Slots)),
	}
	for i, s := range g.bomb.Slots {
		snapshot.Modules[i] = g.moduleSnapshot(s)
	}
	if !g.Live() {
		return snapshot
	}
	snapshot.Queue = g.queue.List()
	for i, note := range g.notes {
		snapshot.Notes[i] = note.String()
	}
	if g.votes.Running != nil {
		snapshot.Vote, snapshot.VoteStopped = new(poll{g}.tally()), !g.chatCanAct()
	}
	if free, found := g.quickestFree(func(*bomb.Slot) bool { return true }); found {
		snapshot.Suggested = free.Number
	} else {
		snapshot.Suggested = 1 + slices.IndexFunc(g.bomb.Slots, func(s *bomb.Slot) bool { return s.Solved == nil })
	}
	return snapshot
}

func (r *round) moduleSnapshot(s *bomb.Slot) ModuleSnapshot {
	m := ModuleSnapshot{Listed: r.listed(s), Strikes: s.Strikes, Waiting: s.Waiting.Brief(), Version: s.Version()}
	if s.Solved != nil {
		m.SolvedBy = s.Solved.By
	}
	claim := r.claims.ByModule[s.Number]
	if claim == nil {
		return m
	}
	if team, plays := r.teams.Of(claim.Owner.ID); plays {
		m.Team = team.String()
	}
	if claim.Take != nil && r.bomb.Result == nil {
		m.Taker, m.TakeIn = claim.Take.By.Name(), claim.Take.At-r.bomb.Now
	}
	return m
}

// Face is what a player can see of a module.
func (g *Game) Face(module int) modules.View { return g.slot(module).View() }
