package channel

import (
	"bytes"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

var errPanic = errors.New("panic")

// attempt makes a change and stores it. If either fails, the game is put back as
// it was, and there is nothing to announce.
func (s *Session) attempt(change func()) (game.Outcome, error) {
	holds, clock := s.game.Holds(), s.game.Clock()
	var out game.Outcome
	err := s.contain(func() error {
		change()
		out = s.game.Take()
		return s.commit(&out)
	})
	if err != nil {
		if err := s.game.Restore(holds, s.stored.saved(clock)); err != nil {
			panic(fmt.Errorf("the game cannot read what it stored: %w", err))
		}
	}
	s.logFaults(out)
	s.screen.outdate()
	return out, err
}

func (s *Session) contain(job func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			s.log.Error().Str("panic", fmt.Sprint(fault)).Str("stack", string(debug.Stack())).Msg("contained a fault in the bot")
			err = errPanic
		}
	}()
	return job()
}

func (s *Session) logFaults(out game.Outcome) {
	for _, fault := range out.Faults {
		s.log.Error().Err(fault).Msg("contained a fault in a module")
	}
}

func (s *Session) commit(out *game.Outcome) error {
	if !out.Changed() {
		return nil
	}
	change, err := out.Change()
	if err != nil {
		panic(err)
	}
	change.Clock = s.Clock()
	change.Parts = slices.DeleteFunc(change.Parts, func(p record.Part) bool { return s.stored.holds(change.Clock.Bomb, p) })
	if change.Finished != nil {
		change.Finished.Ended = time.Now()
	}
	if err := s.options.Store.Commit(change); err != nil {
		return err
	}
	s.stored.note(change.Clock.Bomb, change.Parts)
	if len(change.Credits) > 0 {
		s.screen.topKnown = false
	}
	return nil
}

// change is attempt for what no viewer asked for. A failure pauses the bomb.
func (s *Session) change(change func()) {
	switch out, err := s.attempt(change); {
	case err == nil:
		s.announce(out)
	case errors.Is(err, errPanic):
		s.game.Hold(game.Fault)
		s.sayWhyPaused()
	default:
		s.diskFailed(err, change)
	}
}

// diskFailed pauses the bomb and keeps the change, unless it is already waiting
// for the disk. Since every clock stops, the change later means what it meant now.
func (s *Session) diskFailed(err error, change func()) (kept bool) {
	if s.game.Held(game.Disk) {
		return false
	}
	s.log.Error().Err(err).Msg("the bomb is paused until the disk can be written: free some space")
	s.unsaved = change
	s.game.Hold(game.Disk)
	s.sayWhyPaused()
	return true
}

// ClockNotSaved pauses a running bomb as any failed write does.
func (s *Session) ClockNotSaved(err error) []chat.Reply {
	s.clockNotSaved(err)
	return s.take()
}

func (s *Session) clockNotSaved(err error) {
	if s.game.Live() && s.game.Running() {
		s.diskFailed(err, func() {})
	}
}

// retryDisk says nothing unless it succeeds.
func (s *Session) retryDisk() {
	if !s.game.Held(game.Disk) || s.game.Held(game.Chat) {
		return
	}
	out, err := s.attempt(func() {
		s.game.Lift(game.Disk, ": the disk can be written again")
		s.unsaved()
	})
	switch {
	case err == nil:
		s.log.Info().Msg("the disk can be written again")
		s.announce(out)
	case errors.Is(err, errPanic):
		s.unsaved = func() {}
	}
}

// knownLimit bounds the players whose names need not be stored again.
const knownLimit = 4096

// meet records a player as seen. A failure must not cost them their answer, and
// is reported by the next write that matters.
func (s *Session) meet(player viewer.Player) {
	if s.known[player.ID] == player {
		return
	}
	seen := record.Change{Clock: record.Clock{Channel: s.options.Name}, Credits: []record.Credit{{Player: player}}}
	if s.options.Store.Commit(seen) != nil {
		return
	}
	if len(s.known) >= knownLimit {
		clear(s.known)
	}
	s.known[player.ID] = player
	s.screen.topKnown = false
}

// ledger is the bomb as the store has it, so that a failed change can be undone
// without the disk, and an unchanged part need not be written.
type ledger struct {
	bomb  int64
	parts map[string][]byte
}

func newLedger(saved record.Saved) ledger {
	l := ledger{parts: map[string][]byte{}}
	l.note(saved.Clock.Bomb, saved.Parts)
	return l
}

func (l *ledger) holds(bomb int64, part record.Part) bool {
	return bomb == l.bomb && bytes.Equal(l.parts[part.Name], part.State)
}

func (l *ledger) note(bomb int64, parts []record.Part) {
	if bomb != l.bomb {
		l.bomb = bomb
		clear(l.parts)
	}
	for _, part := range parts {
		l.parts[part.Name] = part.State
	}
}

func (l *ledger) saved(clock record.Clock) record.Saved {
	saved := record.Saved{Clock: clock}
	for name, state := range l.parts {
		saved.Parts = append(saved.Parts, record.Part{Name: name, State: state})
	}
	return saved
}
