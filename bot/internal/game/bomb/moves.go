package bomb

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Author is who answers for a move. Its JSON is stored with a waiting press.
type Author struct {
	viewer.Actor
	// Caller is set if a boss's strike for the solve is another viewer's.
	Caller *viewer.Actor `json:"caller,omitempty"`
	// TypedAt is set if a boss is to judge the solve as of that Now.
	TypedAt *time.Duration `json:"typed_at,omitempty"`
	// Yields says that the move must not go on once another viewer works on the module.
	Yields bool `json:"yields,omitempty"`
	// neglected marks the owner of a needy module that ran out, who made no move.
	neglected bool
}

// Presses asks the module what a move means now, and changes nothing. The error is a
// Refusal whose Cause is the module's.
func (s *Slot) Presses(move string) ([]modules.Press, error) {
	if s.isNext(move) {
		return s.planNext()
	}
	presses, err := s.Puzzle.Plan(&s.turn().Bomb, move)
	if err != nil {
		return nil, event.Refusal{Reason: event.BadMove, Module: s.Module, Cause: err}
	}
	return presses, nil
}

// Waits reports whether any of the presses may have to wait for its time.
func (b *Bomb) Waits(presses []modules.Press) bool {
	return slices.ContainsFunc(presses, b.Mode.waits)
}

// Plan is Presses for a move that is to start at once. A waiting press is in its way,
// unless the move is timed too and replacer is the ID of that press's author.
func (s *Slot) Plan(move, replacer string) ([]modules.Press, error) {
	presses, err := s.Presses(move)
	if w := s.Waiting; w != nil && (w.Author.ID != replacer || err == nil && !s.bomb.Waits(presses)) {
		return nil, event.Refusal{Reason: event.Busy, Module: s.Module, Other: w.Author.Player, Text: w.label()}
	}
	at := s.bomb.Now
	for _, press := range presses {
		if !s.bomb.Mode.waits(press) {
			continue
		}
		if at = s.bomb.Clock.aim(press.Wait, at); at == Never {
			return nil, event.Refusal{Reason: event.TimeNeverShown, Module: s.Module}
		}
	}
	return presses, err
}

// Press works through presses up to a strike, a solve, or one that has to wait.
func (s *Slot) Press(by Author, presses []modules.Press) {
	s.DropWaiting(event.Drop{Reason: event.Replaced})
	if len(presses) == 1 && s.isNext(presses[0].Button) {
		s.Stages++
		s.feed(by, false)
		return
	}
	s.press(by, presses, false)
}

func (s *Slot) press(by Author, presses []modules.Press, waited bool) {
	var result turnResult
	turn := s.startTurn()
	for i, press := range presses {
		if s.bomb.mustWait(press) {
			s.wait(by, presses[i:])
			waited = true
			break
		}
		if s.bomb.Mode.instant && press.Wait != nil {
			turn.Clock = s.bomb.Clock.readingFor(press.Wait, s.bomb.Now)
		}
		turn.Effects = turn.Effects[:0]
		s.Puzzle.Press(turn, press.Button)
		result = result.and(s.apply(turn, by))
		if s.Needy() || s.bomb.host.GuardRails() {
			s.LastMover = &by.Actor
		}
		if result.stop != nil {
			if s.bomb.Waits(presses[i+1:]) {
				s.bomb.host.Emit(by.Player, s.Module, &event.PressDropped{Drop: *result.stop})
			}
			break
		}
	}
	s.showAfter(by.Player, result, waited)
}

func (b *Bomb) mustWait(press modules.Press) bool {
	return b.Mode.waits(press) && b.Clock.aim(press.Wait, b.Now) > b.Now
}

// showAfter shows the display after a turn, unless the module is solved.
func (s *Slot) showAfter(to viewer.Player, result turnResult, once bool) {
	if s.Solved == nil {
		s.bomb.host.Emit(to, s.Module, &event.Shown{Display: s.Display(), Once: once || result.struck, Posted: result.posted})
	}
}
