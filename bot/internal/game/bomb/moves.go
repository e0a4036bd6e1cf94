package bomb

import (
	"encoding/json"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Presses asks the module what a move means now, and changes nothing. The error is a
// Refusal whose Cause is the module's.
func (b *Bomb) Presses(s *Slot, move string) ([]modules.Press, error) {
	presses, err := s.Puzzle.Plan(&b.turn(s).Bomb, move)
	if err != nil {
		return nil, event.Refusal{Reason: event.BadMove, Module: s.Module, Cause: err}
	}
	return presses, nil
}

// Plan is Presses for a move that is to start at once.
func (b *Bomb) Plan(s *Slot, move string) ([]modules.Press, error) {
	if w := s.Waiting; w != nil {
		return nil, event.Refusal{Reason: event.Busy, Module: s.Module, Other: w.Author, Text: w.label()}
	}
	presses, err := b.Presses(s, move)
	at := b.Now
	for _, press := range presses {
		if press.Wait == nil {
			continue
		}
		if at = b.Clock.aim(press.Wait, at); at == Never {
			return nil, event.Refusal{Reason: event.TimeNeverShown, Module: s.Module}
		}
	}
	return presses, err
}

// Press works through presses up to a strike, a solve, or one that has to wait.
func (b *Bomb) Press(s *Slot, by viewer.Player, presses []modules.Press) {
	b.press(s, by, presses, false)
}

func (b *Bomb) press(s *Slot, by viewer.Player, presses []modules.Press, waited bool) {
	var result turnResult
	turn := b.turn(s)
	for i, press := range presses {
		if b.mustWait(press) {
			b.wait(s, by, presses[i:])
			waited = true
			break
		}
		turn.Effects = turn.Effects[:0]
		s.Puzzle.Press(turn, press.Button)
		if result = result.and(b.apply(s, turn, by)); result.stop != nil {
			if slices.ContainsFunc(presses[i+1:], func(p modules.Press) bool { return p.Wait != nil }) {
				b.host.Emit(by, s.Module, &event.PressDropped{Drop: *result.stop})
			}
			break
		}
	}
	b.showAfter(s, by, result, waited)
}

func (b *Bomb) mustWait(press modules.Press) bool {
	return press.Wait != nil && b.Clock.aim(press.Wait, b.Now) > b.Now
}

// showAfter shows the display after a turn, unless the module is solved.
func (b *Bomb) showAfter(s *Slot, to viewer.Player, result turnResult, once bool) {
	if s.Solved == nil {
		b.host.Emit(to, s.Module, &event.Shown{Display: b.Display(s), Once: once || result.struck, Posted: result.posted})
	}
}

// WouldStrike is a dry run of presses on a copy of the module, up to one that has to
// wait. The caller must not let viewers use it to try answers for free.
func (b *Bomb) WouldStrike(s *Slot, presses []modules.Press) bool {
	state, err := json.Marshal(s)
	if err != nil {
		panic(err)
	}
	clone, err := DecodeSlot(state)
	if err != nil {
		panic(err)
	}
	turn := b.turn(s)
	turn.Rand = clone.rand
	for _, press := range presses {
		if b.mustWait(press) {
			break
		}
		clone.Puzzle.Press(turn, press.Button)
		if last := slices.IndexFunc(turn.Effects, endsMove); last >= 0 {
			return turn.Effects[last].Type == modules.StrikeEffect
		}
	}
	return false
}

func endsMove(e modules.Effect) bool {
	return e.Type == modules.StrikeEffect || e.Type == modules.SolveEffect || e.Type == modules.InterruptEffect
}
