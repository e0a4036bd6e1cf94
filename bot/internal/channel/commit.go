package channel

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
)

var errPanic = errors.New("panic")

// step is one call of the game that may change it. What it has to say goes to the session's sink.
type step func()

// attempt makes a step and stores it. If either fails, the game is put back as it was,
// and there is nothing to announce. If the step only answers a viewer, what it changed
// is left for the next write.
func (s *Session) attempt(do step) (done render.Output, err error) {
	pauses, clock := s.game.Pauses(), s.game.Clock()
	err = s.contain(func() error {
		do()
		if !s.sink.Changed {
			return nil
		}
		return s.commit(s.sink.Change, false)
	})
	done = s.sink.Take()
	if err != nil {
		s.restore(pauses, clock)
	}
	for _, fault := range done.Faults {
		s.log.Error().Err(fault.Err).Int("module", fault.Module.Number).Msg("contained a fault in a module")
	}
	s.screen.Outdate()
	s.publish()
	return done, err
}

// byItself makes a step of something that no viewer asked for.
func (s *Session) byItself(do func()) step {
	return func() {
		do()
		s.game.Settle()
		s.sink.Changed = true
	}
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

// commit adds the parts of the game that differ from the stored ones, and writes the
// change unless it is empty. With all, it also writes the parts that are normally saved only every 5 s.
func (s *Session) commit(change record.Change, all bool) error {
	change.Clock = s.Clock()
	s.game.Changes(&change, all || s.sink.Forgotten)
	change.Parts = slices.DeleteFunc(change.Parts, func(p record.Part) bool { return s.stored.has(change.Clock.Bomb, p) })
	if len(change.Parts) == 0 && change.Credits == nil && change.Timeline == nil && change.Erase == nil && change.Forget == nil && !change.NewSeason {
		return nil
	}
	if report := change.Finished; report != nil {
		report.Ended = time.Now()
	}
	if err := s.store.Commit(change); err != nil {
		return err
	}
	s.stored.update(change.Clock.Bomb, change.Parts)
	s.world.stored(change)
	return nil
}

// Flush stores what looks and questions have changed, and who was seen. A failure must
// not cost anyone an answer, so it is left for the next write that matters to report.
func (s *Session) Flush() {
	s.world.storeSeen()
	pauses, clock := s.game.Pauses(), s.game.Clock()
	if s.commit(record.Change{}, true) != nil {
		s.restore(pauses, clock)
	}
}

func (s *Session) restore(pauses event.Pause, clock record.Clock) {
	if err := s.game.Restore(pauses, s.stored.saved(clock)); err != nil {
		panic(fmt.Errorf("the game cannot read what it stored: %w", err))
	}
}

// run is attempt for a step that no viewer asked for. A failure pauses the bomb.
func (s *Session) run(do func()) {
	switch done, err := s.attempt(s.byItself(do)); {
	case err == nil:
		s.announce(done)
	case errors.Is(err, errPanic):
		s.pause(event.FaultPause)
	default:
		s.diskFailed(err, s.byItself(do))
	}
}

func (s *Session) pause(reason event.Pause) {
	s.game.AddPause(reason)
	s.sayWhyPaused()
}

func (s *Session) sayWhyPaused() {
	if why := s.game.Round.Pauses().Why(); why != "" && !s.waitsForPlayers() {
		s.notify(event.Announced{Text: "Bomb paused: " + why, WithStatus: true})
	}
}

// lift takes a reason for a pause away, and tells chat if that has set the bomb going.
func (s *Session) lift(reason event.Pause, why string) {
	if s.game.LiftPause(reason) && !s.waitsForPlayers() {
		s.game.Announce(event.Announced{Text: "Bomb resumed: " + why, WithStatus: true})
	}
}

// waitsForPlayers reports whether a bomb has started by itself, and is still untouched. The bot then says
// nothing of it, since the room may be empty.
func (s *Session) waitsForPlayers() bool { return s.game.Live() && s.game.Round.Rails.Start.Dormant }

func (s *Session) pausedFor(reason event.Pause) bool { return s.game.Pauses()&reason != 0 }

// diskFailed pauses the bomb and keeps the step, unless one is already waiting for the
// disk. Since every clock stops, the step later means what it meant now.
func (s *Session) diskFailed(err error, do step) (kept bool) {
	if s.pausedFor(event.DiskPause) {
		return false
	}
	if s.store.Loss() == nil {
		s.log.Error().Err(err).Msg("the bomb is paused until the disk can be written: free some space")
	}
	s.unsaved = do
	s.pause(event.DiskPause)
	return true
}

// ClockNotSaved pauses a running bomb as any failed write does.
func (s *Session) ClockNotSaved(err error) []chat.Reply {
	s.clockNotSaved(err)
	return s.drain()
}

func (s *Session) clockNotSaved(err error) {
	if s.game.Round.Running() {
		s.diskFailed(err, func() {})
	}
}

// retryDisk says nothing unless it succeeds.
func (s *Session) retryDisk() {
	if !s.pausedFor(event.DiskPause) || s.pausedFor(event.ChatPause) {
		return
	}
	done, err := s.attempt(s.byItself(func() {
		s.lift(event.DiskPause, "the disk can be written again")
		s.unsaved()
	}))
	switch {
	case err == nil:
		s.log.Info().Msg("the disk can be written again")
		s.announce(done)
		s.makeRemovals()
	case errors.Is(err, errPanic):
		s.unsaved = func() {}
	}
}
