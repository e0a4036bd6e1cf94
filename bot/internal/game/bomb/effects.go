package bomb

import (
	"cmp"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// turnResult is what a move needs to know of a module's turn.
type turnResult struct {
	struck bool
	// stop says why the rest of the move is dropped, or is nil.
	stop *event.Drop
	// posted is the last text that the module said by itself.
	posted string
}

func (r turnResult) and(later turnResult) turnResult {
	return turnResult{r.struck || later.struck, cmp.Or(r.stop, later.stop), cmp.Or(later.posted, r.posted)}
}

// turn is the bomb as one module sees it at this instant.
func (b *Bomb) turn(s *Slot) *modules.Turn {
	t := &modules.Turn{Rand: s.rand, Bomb: modules.Bomb{
		Edgework: b.Edgework,
		Kinds:    b.kinds,
		Index:    s.Number - 1,
		Feeders:  b.feeders,
		Strikes:  b.Strikes,
		Now:      b.played(),
		Clock:    b.Timer(),
		CountsUp: b.Clock.CountsUp,
		Paused:   b.host.Paused(),
	}}
	if s.Solved != nil {
		t.Solved, t.Now = true, s.Solved.At
	}
	return t
}

// apply carries out the effects of a module's turn. Points and strikes go to by.
func (b *Bomb) apply(s *Slot, turn *modules.Turn, by viewer.Player) (result turnResult) {
	for _, effect := range turn.Effects {
		switch effect.Type {
		case modules.SolveEffect:
			b.solve(s, by, effect.Points)
			result.stop = &event.Drop{Reason: event.ModuleSolved}
		case modules.AwardEffect:
			b.host.Emit(by, s.Module, &event.Awarded{What: effect.Text, Points: b.Mode.earned(effect.Points)})
		case modules.StrikeEffect:
			b.strike(s, by, effect.Mistake)
			result.struck, result.stop = true, &event.Drop{Reason: event.MoveStruck}
		case modules.PostEffect, modules.AlertEffect:
			b.host.Emit(by, s.Module, &event.Posted{Text: effect.Text, Urgent: effect.Type == modules.AlertEffect})
			result.posted = effect.Text
		case modules.SoundEffect:
			b.host.Emit(by, s.Module, &event.Sounded{Sound: modules.Sound(effect.Text)})
		case modules.InterruptEffect:
			result.stop = &event.Drop{Reason: event.Interrupted, Text: effect.Text}
			b.DropWaiting(s, *result.stop)
		}
	}
	s.endTurn()
	return result
}

func (b *Bomb) solve(s *Slot, by viewer.Player, points int) {
	points = b.Mode.earned(points)
	won, gained := b.Mode.reward(points, b.Multiplier)
	b.Multiplier = min(b.Multiplier+gained, mostMultiplier)
	b.host.Emit(by, s.Module, &event.Solved{Points: points, Won: won})
	if won > 0 {
		b.ShiftClock(won)
	}
	b.disarm(s, by, false)
}

// ForceSolve takes a module out of play, for no points.
func (b *Bomb) ForceSolve(s *Slot, by viewer.Player) {
	b.host.Emit(by, s.Module, &event.Solved{Forced: true})
	b.disarm(s, by, true)
}

// disarm marks a module solved, and tells the bosses.
func (b *Bomb) disarm(s *Slot, by viewer.Player, forced bool) {
	s.Solved, s.wakeAt = &Solve{By: by.Name(), At: b.Now}, Never
	b.solved++
	b.close(s, event.ModuleSolved)
	if s.Kind.IgnoredByBosses {
		return
	}
	b.feeders--
	for _, other := range b.Slots {
		if boss, ok := other.Puzzle.(modules.Boss); ok && other.Solved == nil && !b.struckOut() {
			turn := b.turn(other)
			boss.Fed(turn, forced)
			if result := b.apply(other, turn, by); result.struck {
				b.showAfter(other, by, result, true)
			}
		}
	}
}

func (b *Bomb) close(s *Slot, reason event.DropReason) {
	b.DropWaiting(s, event.Drop{Reason: reason})
	b.host.Emit(viewer.Player{}, s.Module, &event.Closed{Reason: reason})
}

const (
	strikePoints = 6
	maxMistakes  = 5
)

// Penalty is what a strike cost, stored so that a mod can take it back.
type Penalty struct {
	Player     viewer.Player `json:"player"`
	Module     int           `json:"module"`
	Time       time.Duration `json:"time,omitempty"`
	Multiplier int           `json:"multiplier,omitempty"`
}

func (b *Bomb) strike(s *Slot, by viewer.Player, mistake modules.Mistake) {
	penalty := Penalty{Player: by, Module: s.Number}
	penalty.Time, penalty.Multiplier = b.Mode.penalty(b.Timer(), b.Multiplier)
	b.Penalties = keepLast(append(b.Penalties, penalty), catalog.MaxStrikes)
	s.Mistakes = keepLast(append(s.Mistakes, record.Strike{By: by.Name(), Mistake: mistake}), maxMistakes)
	s.Strikes++
	b.Strikes++
	b.Multiplier -= penalty.Multiplier
	b.host.Emit(by, s.Module, &event.Struck{Points: -strikePoints, Lost: penalty.Time})
	b.ShiftClock(-penalty.Time)
}

// RemoveStrike takes back the last strike. Once the bomb is over, only its points return.
func (b *Bomb) RemoveStrike(by viewer.Player) error {
	if len(b.Penalties) == 0 {
		return event.NoStrike
	}
	penalty := b.Penalties[len(b.Penalties)-1]
	b.Penalties = b.Penalties[:len(b.Penalties)-1]
	if b.Result == nil {
		b.Slots[penalty.Module-1].Strikes--
		b.Strikes--
		b.Multiplier = min(b.Multiplier+penalty.Multiplier, mostMultiplier)
		b.ShiftClock(penalty.Time)
	}
	b.host.Emit(penalty.Player, event.Module{}, &event.StrikeRemoved{By: by.Name(), Points: strikePoints})
	return nil
}

func keepLast[Item any](items []Item, n int) []Item { return items[max(len(items)-n, 0):] }
