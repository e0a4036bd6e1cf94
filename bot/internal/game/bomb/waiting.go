package bomb

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/modules"
)

// Waiting is the rest of a move, from a press whose time has not come.
type Waiting struct {
	Author  Author          `json:"author"`
	Presses []modules.Press `json:"presses"`
	// due is aimed again whenever the clock jumps or changes speed.
	due time.Duration
}

// aim reports whether the press can still happen.
func (w *Waiting) aim(b *Bomb) bool {
	w.due = b.Clock.aim(w.Presses[0].Wait, b.Now)
	return w.due != Never
}

// Brief is what a display shows of a waiting press, or of none.
func (w *Waiting) Brief() event.Waiting {
	if w == nil {
		return event.Waiting{}
	}
	return event.Waiting{Label: w.Presses[0].Wait.Label, Author: w.Author.Player}
}

func (s *Slot) wait(by Author, presses []modules.Press) {
	s.Waiting = &Waiting{Author: by, Presses: presses}
	if s.Waiting.aim(s.bomb) {
		s.bomb.host.Emit(by.Player, s.Module, &event.PressWaits{})
	} else {
		s.DropWaiting(chat.Say("the clock will not show its time"))
	}
}

// DropWaiting drops a module's waiting press, if it has one.
func (s *Slot) DropWaiting(why chat.Text) {
	if w := s.Waiting; w != nil {
		s.Waiting = nil
		s.bomb.host.Emit(w.Author.Player, s.Module, &event.PressDropped{Why: why})
	}
}

// DropWaitingOf drops one player's presses or, for an empty ID, everyone's.
func (b *Bomb) DropWaitingOf(playerID string, why chat.Text) (dropped int) {
	for _, s := range b.Slots {
		if s.Waiting != nil && (playerID == "" || s.Waiting.Author.ID == playerID) {
			s.DropWaiting(why)
			dropped++
		}
	}
	return dropped
}
