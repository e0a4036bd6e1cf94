package bomb

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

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
