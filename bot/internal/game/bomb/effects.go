package bomb

import (
	"cmp"
	"strings"

	"defusebot/bot/internal/event"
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
		Now:      b.Now,
		Clock:    b.Timer(),
		CountsUp: b.Clock.CountsUp,
		Paused:   b.host.Paused(),
		Owned:    b.host.Owner(s.Number) != nil,
		Practice: b.Mode.Practice,
	}}
	if s.Solved != nil {
		t.Solved, t.Now = true, s.Solved.At
	}
	if t.Practice {
		t.Feeders = practiceStages - s.Stages
	}
	return t
}

// startTurn is turn for a call that may strike.
func (b *Bomb) startTurn(s *Slot) *modules.Turn {
	turn := b.turn(s)
	s.before = s.Puzzle.View(&turn.Bomb).Face
	return turn
}

// apply carries out the effects of a module's turn. Points and strikes go to by.
func (b *Bomb) apply(s *Slot, turn *modules.Turn, by Author) (result turnResult) {
	for _, effect := range turn.Effects {
		switch effect.Type {
		case modules.SolveEffect:
			b.solve(s, by, effect.Points)
			result.stop = &event.Drop{Reason: event.ModuleSolved}
		case modules.AwardEffect:
			b.award(s, by, effect.Text, effect.Points)
		case modules.StrikeEffect:
			b.strike(s, by, effect.Mistake)
			result.struck, result.stop = true, &event.Drop{Reason: event.MoveStruck}
		case modules.PostEffect, modules.AlertEffect:
			b.host.Emit(by.Player, s.Module, &event.Posted{Text: effect.Text, Urgent: effect.Type == modules.AlertEffect})
			s.addPost(effect.Text)
			result.posted = effect.Text
		case modules.SoundEffect:
			b.host.Emit(by.Player, s.Module, &event.Sounded{Sound: modules.Sound(effect.Text)})
		case modules.InterruptEffect:
			result.stop = &event.Drop{Reason: event.Interrupted, Text: effect.Text}
			b.DropWaiting(s, *result.stop)
			// A queued timed move is for the old puzzle, and anyone could call it into a strike.
			b.close(s, event.ModuleReset)
		}
	}
	s.endTurn()
	return result
}

// postsRoom is what one message holds of a module's posts, with 4 characters between them.
const postsRoom = 420

func (s *Slot) addPost(text string) {
	s.Posts = append(s.Posts, text)
	for len(s.Posts) > 1 && len(strings.Join(s.Posts, "    ")) > postsRoom {
		s.Posts = s.Posts[1:]
	}
}

// Earns is what a player gets on this bomb for something that is worth some points.
func (b *Bomb) Earns(points int) int {
	if b.Revived || b.Mode.Practice {
		return 0
	}
	return b.Mode.earned(points)
}

// needyPoints is the most that one needy module awards on a bomb.
const needyPoints = 10

func (b *Bomb) award(s *Slot, by Author, what string, points int) {
	if s.Needy() {
		if points = min(points, needyPoints-s.Awarded); points == 0 || by.ID == "" || by.neglected {
			return
		}
		s.Awarded += points
	}
	b.host.Emit(by.Player, s.Module, &event.Awarded{What: what, Points: b.Earns(points), Worth: points})
}

func (b *Bomb) solve(s *Slot, by Author, points int) {
	won, gained := b.Mode.reward(points, b.Multiplier)
	b.Multiplier = min(b.Multiplier+gained, mostMultiplier)
	b.host.Emit(by.Player, s.Module, &event.Solved{Points: b.Earns(points), Worth: points, Won: won})
	if won > 0 {
		b.ShiftClock(min(won, catalog.MaxTime-b.Timer()))
	}
	b.disarm(s, by, false)
}

// ForceSolve takes a module out of play, for no points.
func (b *Bomb) ForceSolve(s *Slot, by viewer.Actor) {
	b.host.Emit(by.Player, s.Module, &event.Solved{Forced: true})
	b.disarm(s, Author{Actor: by}, true)
}

// disarm marks a module solved, and tells the bosses.
func (b *Bomb) disarm(s *Slot, by Author, forced bool) {
	s.Solved, s.wakeAt = &Solve{By: by.Name(), At: b.Now, Forced: forced}, Never
	if !s.Needy() {
		b.solved++
	}
	b.close(s, event.ModuleSolved)
	if s.Kind.IgnoredByBosses {
		return
	}
	b.feeders--
	for _, other := range b.Slots {
		if other.Kind.Boss && other.Solved == nil && !b.Mode.Practice {
			b.feed(other, by, forced)
		}
	}
}

func (b *Bomb) close(s *Slot, reason event.DropReason) {
	b.DropWaiting(s, event.Drop{Reason: reason})
	b.host.Emit(viewer.Player{}, s.Module, &event.Closed{Reason: reason})
}
