package channel

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
)

// confirmation is what a loop waits for its Speaker to confirm.
type confirmation int

const (
	nothing confirmation = iota
	aWake
	timeUp
)

// Linked implements chat.Listener.
func (l *Loop) Linked(link chat.Link) {
	l.send(func() {
		was := l.link
		l.link, l.confirming = link, nothing
		l.session.screen.Outdate()
		if link.Room != "" && link.Room != was.Room {
			l.session.followRoom(link.Room)
		}
		if link.Up {
			l.linkedUp()
		} else if was.Up {
			l.linkedDown()
		}
	})
}

// linkedDown pauses the game as of the last line heard.
func (l *Loop) linkedDown() {
	s := l.session
	if s.game.Rewind(l.now.Sub(l.place.Heartbeat.at(l.link.Since))) {
		// The clock keeper only moves a clock forward. A failure costs these seconds only after a restart.
		_ = s.store.Commit(record.Change{Clock: s.Clock()})
	}
	s.game.AddPause(event.ChatPause)
}

func (l *Loop) linkedUp() {
	s := l.session
	lift := func() { s.lift(event.ChatPause, "chat is back. Type again any move that got no answer") }
	s.run(lift)
	if s.pausedFor(event.ChatPause) {
		// The news could not be stored. The bomb is now paused for the disk, so this is silent.
		s.run(lift)
	}
	if !l.greeted {
		l.greeted = true
		s.sayWhyPaused()
		if l.place.StartsBomb && !s.game.Live() {
			s.run(func() { s.game.StartByItself(string(s.game.Settings.Game.DefaultMission)) })
		}
	}
}

// stoodStill tells players, whose stopwatches have run on, what the clock reads after a gap.
func (l *Loop) stoodStill() {
	if s := l.session; l.link.Up && s.game.Round.Running() {
		s.log.Warn().Msg("the bot or its computer stood still, and so did the bomb")
		s.game.AddPause(event.ChatPause)
		l.linkedUp()
	}
}

// Confirmed implements chat.Listener.
func (l *Loop) Confirmed() {
	l.sendHeard(func() {
		if l.confirming == timeUp && l.held == timeUp {
			l.session.pass(time.Nanosecond, nil)
		}
		l.confirming = nothing
	})
}
