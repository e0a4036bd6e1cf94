package bomb

import (
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules/catalog"
)

// Earns is what a player gets on this bomb for something that is worth some points.
func (b *Bomb) Earns(points int) int {
	if b.Revived {
		return 0
	}
	return b.Rules.earned(points)
}

// needyPoints is the most that one needy module awards on a bomb.
const needyPoints = 10

func (b *Bomb) award(s *Slot, by Author, what string, points int) {
	if s.Needy() {
		points = min(points, needyPoints-s.Awarded)
		if points == 0 || by.ID == "" || by.neglected {
			return
		}
		s.Awarded += points
	}
	b.host.Emit(by.Player, s.Module, &event.Awarded{What: what, Points: b.Earns(points), FullPoints: points})
}

func (b *Bomb) solve(s *Slot, by Author, points int) {
	won, gained := b.Rules.reward(points, b.Multiplier)
	b.Multiplier = min(b.Multiplier+gained, mostMultiplier)
	b.host.Emit(by.Player, s.Module, &event.Solved{Points: b.Earns(points), FullPoints: points, Won: won})
	if won > 0 {
		b.ShiftClock(min(won, catalog.MaxTime-b.Timer()))
	}
	b.disarm(s, by, false)
}

// ForceSolve takes a module out of play, for no points.
func (b *Bomb) ForceSolve(s *Slot, by viewer.Actor) {
	b.host.Emit(by.Player, s.Module, &event.Solved{})
	b.disarm(s, Author{Actor: by}, true)
}

// disarm marks a module solved, and tells the bosses.
func (b *Bomb) disarm(s *Slot, by Author, forced bool) {
	s.Solved, s.wakeAt = &Solve{By: by.Name(), At: b.Now, Forced: forced}, Never
	if !forced {
		s.Solved.Team = b.host.Side(by.ID)
	}
	if !s.Needy() {
		b.solved++
	}
	s.close(isSolved)
	if !b.Rules.feedsBosses(s.Kind) {
		return
	}
	b.feeders--
	for _, other := range b.Slots {
		if other.Kind.Boss() && other.Solved == nil {
			other.feed(by, forced)
		}
	}
}
