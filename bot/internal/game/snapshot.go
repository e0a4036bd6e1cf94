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
