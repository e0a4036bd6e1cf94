package bomb

import (
	"encoding/json"
	"slices"
	"time"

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

// Waiting is the rest of a move, from a press whose time has not come.
type Waiting struct {
	Author  viewer.Player   `json:"author"`
	Presses []modules.Press `json:"presses"`
	// due is aimed again whenever the clock jumps or changes speed.
	due time.Duration
}

// aim reports whether the press can still happen.
func (w *Waiting) aim(b *Bomb) bool {
	w.due = b.Clock.aim(w.Presses[0].Wait, b.Now)
	return w.due != Never
}

func (w *Waiting) label() string { return w.Presses[0].Wait.Label }

// Brief is what a display shows of a waiting press, or of none.
func (w *Waiting) Brief() event.Waiting {
	if w == nil {
		return event.Waiting{}
	}
	return event.Waiting{Label: w.label(), Author: w.Author}
}

func (b *Bomb) wait(s *Slot, by viewer.Player, presses []modules.Press) {
	s.Waiting = &Waiting{Author: by, Presses: presses}
	if s.Waiting.aim(b) {
		b.host.Emit(by, s.Module, &event.PressWaits{})
	} else {
		b.DropWaiting(s, event.Drop{Reason: event.ClockNeverShows})
	}
}

// DropWaiting drops a module's waiting press, if it has one.
func (b *Bomb) DropWaiting(s *Slot, why event.Drop) {
	if w := s.Waiting; w != nil {
		s.Waiting = nil
		b.host.Emit(w.Author, s.Module, &event.PressDropped{Drop: why})
	}
}

// DropWaitingOf drops one player's presses or, for an empty ID, everyone's.
func (b *Bomb) DropWaitingOf(playerID string, why event.Drop) (dropped int) {
	for _, s := range b.Slots {
		if s.Waiting != nil && (playerID == "" || s.Waiting.Author.ID == playerID) {
			b.DropWaiting(s, why)
			dropped++
		}
	}
	return dropped
}

// RunsOut is the Now at which the clock reaches zero, or Never.
func (b *Bomb) RunsOut() time.Duration { return b.Clock.runsOut() }

// NextWake is the first slot whose module or waiting press is due, and when: Never for none.
func (b *Bomb) NextWake() (first *Slot, at time.Duration) {
	at = Never
	for _, s := range b.Slots {
		due := s.wakeAt
		if s.Waiting != nil {
			due = min(due, s.Waiting.due)
		}
		if due < at {
			first, at = s, due
		}
	}
	return first, at
}

// Wake does what NextWake said is due. A module's own wake comes before a waiting press.
func (b *Bomb) Wake(s *Slot) {
	if w := s.Waiting; w != nil && w.due < s.wakeAt {
		presses := slices.Clone(w.Presses)
		s.Waiting, presses[0].Wait = nil, nil
		b.press(s, w.Author, presses, true)
		return
	}
	due, turn := s.wakeAt, b.turn(s)
	s.Puzzle.(modules.Ticker).Wake(turn)
	b.apply(s, turn, viewer.Player{})
	if s.wakeAt <= due {
		panic(s.Kind.Name + " would wake for ever")
	}
}
