package channel

import (
	"context"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/viewer"
)

const (
	inboxSize      = 512
	diskRetryEvery = 5 * time.Second
)

// Place is where a channel is played.
type Place struct {
	Speaker chat.Speaker
	// CommandsPer10s is a viewer's allowance, or 0 for no limit.
	CommandsPer10s int
	// Delayed says that viewers can type at the same time, unaware of each other.
	Delayed    bool
	ListenOnly bool
	// StartsBomb starts the default mission on joining, unless a bomb is live.
	StartsBomb bool
}

// Loop runs a Session on the real clock. It is a chat.Listener and a scene.Source.
type Loop struct {
	place   Place
	inbox   chan job
	stopped chan struct{}
	// limiter belongs to the one goroutine that calls Heard.
	limiter limiter

	// The rest belongs to Run.
	session *Session
	// now is the instant that the session has been moved on to.
	now     time.Time
	link    chat.Link
	greeted bool
	// timeUpAt is set while time is up, but a move may still be on its way.
	timeUpAt time.Time
	retryAt  time.Time
}

// job happens at the game instant of its arrival, however long it then waits.
type job struct {
	arrived time.Time
	do      func()
}

// NewLoop takes a session over. Its bomb is paused until the link is up.
func NewLoop(session *Session, place Place) *Loop {
	session.game.AddPause(event.ChatPause)
	session.game.Public = place.Delayed
	return &Loop{
		place:   place,
		inbox:   make(chan job, inboxSize),
		stopped: make(chan struct{}),
		limiter: limiter{allowed: place.CommandsPer10s},
		session: session,
	}
}

// Run plays until ctx ends, and then finishes what it has already heard.
func (l *Loop) Run(ctx context.Context) {
	defer close(l.stopped)
	l.now = time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case j := <-l.inbox:
			l.work(j)
		case <-timer.C:
			l.catchUp(l.retryDisk)
		case <-ctx.Done():
			l.catchUp(l.sayGoodbye)
			return
		}
		if at, pending := l.nextWake(); pending {
			timer.Reset(time.Until(at))
		} else {
			timer.Stop()
		}
	}
}

// catchUp does something now, but after what has arrived before now.
func (l *Loop) catchUp(do func()) {
	last := job{time.Now(), do}
	for range len(l.inbox) {
		l.work(<-l.inbox)
	}
	l.work(last)
}

func (l *Loop) work(j job) {
	s := l.session
	_ = s.contain(func() error {
		if j.arrived.After(l.now) {
			elapsed := j.arrived.Sub(l.now)
			l.now = j.arrived
			s.pass(elapsed, true)
		}
		j.do()
		s.pass(0, true)
		return nil
	})
	if replies := s.drain(); len(replies) > 0 {
		l.place.Speaker.Say(replies, render.Status(s.game.Status()))
	}
	if l.timeUpAt.IsZero() && s.stoppedShort() {
		l.timeUpAt = l.now
		l.place.Speaker.Confirm()
	}
}

func (l *Loop) nextWake() (at time.Time, pending bool) {
	if l.session.pausedFor(event.DiskPause) {
		if l.retryAt.IsZero() {
			l.retryAt = l.now.Add(diskRetryEvery)
		}
		return l.retryAt, true
	}
	l.retryAt = time.Time{}
	wake, pending := l.session.game.NextWake()
	return l.now.Add(wake.In), pending && !l.session.stoppedShort()
}

func (l *Loop) retryDisk() {
	l.retryAt = time.Time{}
	l.session.retryDisk()
}

func (l *Loop) sayGoodbye() {
	if l.session.game.Live() && l.link.Up {
		l.session.notify(viewer.Player{}, &event.Stopping{})
	}
}

func (l *Loop) send(do func()) {
	select {
	case l.inbox <- job{time.Now(), do}:
	case <-l.stopped:
	}
}

// ask waits for a job to be done. Once the loop has stopped, it is not.
func (l *Loop) ask(do func()) (answered bool) {
	done := make(chan struct{})
	l.send(func() {
		defer close(done)
		do()
	})
	select {
	case <-done:
		return true
	case <-l.stopped:
		return false
	}
}

// Heard implements chat.Listener. A spammer's surplus never reaches the inbox.
func (l *Loop) Heard(line chat.Line) {
	command, ours := l.session.parse(line)
	if !ours {
		return
	}
	admitted, warn := true, false
	if line.Level < viewer.Mod {
		admitted, warn = l.limiter.admit(line.From.ID, time.Now())
	}
	if admitted {
		l.send(func() { l.session.handle(line, command) })
	} else if warn {
		l.send(func() { l.session.refuse(line.From, event.Refusal{Reason: event.TooFast, Count: l.limiter.allowed}) })
	}
}

// Removed implements chat.Listener.
func (l *Loop) Removed(removal chat.Removal) { l.send(func() { l.session.remove(removal) }) }

// Linked implements chat.Listener.
func (l *Loop) Linked(link chat.Link) {
	l.send(func() {
		wasUp := l.link.Up
		l.link = link
		l.session.screen.Outdate()
		if link.Up {
			l.linkedUp()
		} else if wasUp {
			l.linkedDown()
		}
		l.timeUpAt = time.Time{}
	})
}

func (l *Loop) linkedDown() {
	s, clockRanUntil := l.session, l.now
	if s.stoppedShort() && !l.timeUpAt.IsZero() {
		clockRanUntil = l.timeUpAt
	}
	deafFor := clockRanUntil.Sub(l.link.Since)
	s.run(func() []event.Event { return s.game.Refund(deafFor) })
	s.game.AddPause(event.ChatPause)
}

func (l *Loop) linkedUp() {
	s := l.session
	lift := func() []event.Event { return s.game.LiftPause(event.ChatPause) }
	s.run(lift)
	if s.pausedFor(event.ChatPause) {
		// The news could not be stored. The bomb is now paused for the disk, so this is silent.
		s.run(lift)
	}
	if !l.greeted {
		l.greeted = true
		s.notify(viewer.Player{}, &event.Paused{})
		if l.place.StartsBomb && !s.game.Live() {
			s.run(s.game.Start)
		}
	}
}

// Confirmed implements chat.Listener.
func (l *Loop) Confirmed() {
	l.send(func() {
		if !l.timeUpAt.IsZero() && l.session.stoppedShort() {
			l.session.pass(time.Nanosecond, false)
		}
		l.timeUpAt = time.Time{}
	})
}

// Name implements scene.Source.
func (l *Loop) Name() string { return l.session.name }

// Scene implements scene.Source. It is empty once the loop has stopped.
func (l *Loop) Scene(since uint64) scene.Scene {
	var drawn scene.Scene
	l.ask(func() {
		drawn = l.session.Scene(since)
		drawn.Link, drawn.ListenOnly = l.link, l.place.ListenOnly
	})
	return drawn
}

// clock first stores what is pending. It works after the loop has stopped too.
func (l *Loop) clock() (clock record.Clock) {
	read := func() {
		l.session.Flush()
		clock = l.session.Clock()
	}
	if !l.ask(read) {
		read()
	}
	return clock
}
