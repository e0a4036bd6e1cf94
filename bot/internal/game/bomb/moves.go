package bomb

import (
	"errors"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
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
		return nil, s.refusal(err)
	}
	return presses, nil
}

// refusal words a module's error, with advice after a typo.
func (s *Slot) refusal(err error) error {
	refusal := chat.Refuse("%s%v", s.About(), err)
	refusal.Cause = err
	if typo, isTypo := errors.AsType[modules.Typo](err); isTypo && typo.Try != "" {
		refusal.Text = refusal.Text.Add(". Try %s", s.Address(typo.Try))
	} else if isTypo {
		refusal.Text = refusal.Text.Add(". To move, type %s", s.Address(s.Kind.Example)).Advise(commands.Moves, "; see %s", s.Command("help"))
	}
	return refusal
}

// IsTypo reports whether an error of Presses is for a move that could never be right as typed.
func IsTypo(err error) bool { return errors.As(err, &modules.Typo{}) }

// Waits reports whether any of the presses may have to wait for its time.
func (b *Bomb) Waits(presses []modules.Press) bool {
	return slices.ContainsFunc(presses, b.Rules.waits)
}

// Plan is Presses for a move that is to start at once. A waiting press is in its way,
// unless the move is timed too and replacer is the ID of that press's author.
func (s *Slot) Plan(move, replacer string) ([]modules.Press, error) {
	presses, err := s.Presses(move)
	if w := s.Waiting; w != nil && (w.Author.ID != replacer || err == nil && !s.bomb.Waits(presses)) {
		return nil, chat.Refuse("%s is busy: %s", s.Tag(), w.Brief()).Advise(commands.Cancel, ". Its author or a mod can %s", s.Command("cancel"))
	}
	at := s.bomb.Now
	for _, press := range presses {
		if !s.bomb.Rules.waits(press) {
			continue
		}
		at = s.bomb.Clock.aim(press.Wait, at)
		if at == Never {
			return nil, chat.Refuse("%sthe clock reads %s and will not show that time", s.About(), chat.Minutes(s.bomb.Timer()))
		}
	}
	return presses, err
}

// Press works through presses up to a strike, a solve, or one that has to wait.
func (s *Slot) Press(by Author, presses []modules.Press) {
	s.DropWaiting(Replaced)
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
		if s.bomb.Rules.Untimed && press.Wait != nil {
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
				s.bomb.host.Emit(by.Player, s.Module, &event.PressDropped{Why: result.stop})
			}
			break
		}
	}
	s.showAfter(by.Player, result, waited)
}

func (b *Bomb) mustWait(press modules.Press) bool {
	return b.Rules.waits(press) && b.Clock.aim(press.Wait, b.Now) > b.Now
}

// showAfter shows the display after a turn, unless the module is solved.
func (s *Slot) showAfter(to viewer.Player, result turnResult, once bool) {
	if s.Solved == nil {
		s.bomb.host.Emit(to, s.Module, &event.Shown{Display: s.Display(), Once: once || result.struck, Posted: result.posted})
	}
}
