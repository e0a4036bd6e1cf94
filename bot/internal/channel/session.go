// Package channel joins one channel's game to the store, to chat and to the overlay.
//
// A Session does so on whatever clock its caller keeps, and announces nothing that
// is not stored. A Loop is the one goroutine that owns a Session on the real clock;
// all other goroutines reach the Session through the Loop's inbox.
package channel

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/screen"
	"defusebot/bot/internal/viewer"
	"defusebot/config"
)

// Store is as much of the store as a channel needs.
type Store interface {
	Commit(record.Change) error
	// Loss is not nil once what is stored can no longer be trusted.
	Loss() error
	Load(channel string) (record.Saved, error)
	FollowRoom(channel, room string) (moved bool, err error)
	Top(channel string, n int) ([]record.Standing, error)
	TopSince(channel string, since time.Time, n int) ([]record.Standing, error)
	Rank(channel, playerID string) (standing record.Standing, seen bool, err error)
	LastBomb(channel string) (*record.Report, error)
	FindPlayer(channel, name string) (player viewer.Player, found bool, err error)
}

// Options says which channel it is, and what its house rules are.
type Options struct {
	Name   string
	Config config.Config
	Store  Store
	Log    zerolog.Logger
	// Public says that the players are strangers, who can type at the same time unaware of each other.
	Public bool
	// Backup writes one. It is nil where nothing is kept.
	Backup func() error
	// Seed gives each secret seed. It is nil but in tests, which need to play one game twice.
	Seed func() uint64
}

// Session is a channel's game, with what is stored and shown of it. It is not safe
// for concurrent use.
type Session struct {
	name   string
	log    zerolog.Logger
	store  Store
	game   *game.Game
	sink   *render.Sink
	screen screen.Screen
	world  *world
	stored storedParts
	recent recentAuthors
	// unsaved is the step that the disk refused, to be made once it can be stored.
	unsaved step
	// removals wait for the disk too. Until they are made, no reply may quote viewers.
	removals []chat.Removal
	// replies are stored, and not yet handed on.
	replies []chat.Reply
	wakes   int
	filter  filter
}

// Open takes up the channel's stored bomb, if it has one.
func Open(o Options) (*Session, error) {
	saved, err := o.Store.Load(o.Name)
	if err != nil {
		return nil, err
	}
	log := o.Log.With().Str("channel", o.Name).Logger()
	sink := &render.Sink{Channel: o.Name, PublicURL: o.Config.Overlay.PublicURL}
	s := &Session{
		name: o.Name, log: log, store: o.Store, stored: newStoredParts(saved),
		sink: sink, screen: screen.Screen{Log: log}, world: newWorld(o, log),
	}
	s.game = game.New(o.Config, s.world, sink.News)
	s.game.Settings.Public = o.Public
	s.game.SetCalendar(time.Now())
	if err := s.game.Load(saved); err != nil {
		return nil, fmt.Errorf("the saved bomb of #%s cannot be read (%w); it is untouched: use the version that saved it, or another data_dir", o.Name, err)
	}
	for key, problem := range s.game.Settings.Unfit {
		log.Warn().Str("setting", key).Msg(problem.Error())
	}
	s.publish()
	return s, nil
}

// Greet says that a bomb has come back paused, if one has.
func (s *Session) Greet() []chat.Reply {
	s.sayWhyPaused()
	return s.drain()
}

// Hear answers one line of chat.
func (s *Session) Hear(line chat.Line) []chat.Reply {
	s.handle(line, s.filter.parse(line))
	s.pass(0, nil)
	return s.drain()
}

// Pass moves a virtual clock on, through whatever falls due up to its very end.
func (s *Session) Pass(d time.Duration) []chat.Reply {
	s.retryDisk()
	s.pass(d, nil)
	s.game.Time.Date = s.game.Calendar
	return s.drain()
}

// Wakes counts all that has happened by itself.
func (s *Session) Wakes() int { return s.wakes }

// Clock is how far the bomb has run.
func (s *Session) Clock() record.Clock {
	clock := s.game.Clock()
	clock.Channel = s.name
	return clock
}

// Scene is that of a scene.Source, without the link.
func (s *Session) Scene(since uint64) scene.Scene {
	drawn := s.screen.Scene(s.game, since)
	// The error is logged, and the overlay goes without scores.
	if !drawn.Off {
		drawn.Top, _ = s.world.Top()
	}
	return drawn
}

// publish hands on what a step may have changed: the chat settings, and a party's open question.
func (s *Session) publish() {
	settings := &s.game.Settings.Chat
	if !s.filter.has(settings) {
		s.filter.settings.Store(new(*settings))
		s.sink.Disabled = settings.Disabled
		s.world.ignore(settings.IgnoredUsers)
	}
	var verbs *[]string
	// A module that fails here fails again at the question's close, which pauses the bomb.
	_ = s.contain(func() error {
		if q := s.game.Round.Party().Question(); q != nil {
			verbs = &q.Verbs
		}
		return nil
	})
	s.filter.verbs.Store(verbs)
}

// pass stores each wake at its own instant, and returns how much time it let pass. It
// stops 1 ns short of a wake for which hold, unless that is nil, returns true.
func (s *Session) pass(d time.Duration, hold func(round.Wake) bool) (passed time.Duration) {
	for {
		wake := s.game.NextWake()
		if wake.Do == nil || wake.In > d-passed {
			s.game.Elapse(d - passed)
			return d
		}
		if hold != nil && hold(wake) {
			short := max(wake.In-time.Nanosecond, 0)
			s.game.Elapse(short)
			return passed + short
		}
		s.game.Elapse(wake.In)
		passed += wake.In
		s.wakes++
		s.run(s.wake)
	}
}

// wake asks for the wake anew, since the game is rebuilt if the disk refuses it at first.
func (s *Session) wake() {
	if wake := s.game.NextWake(); wake.Do != nil && wake.In == 0 {
		wake.Do()
	}
}

func (s *Session) remove(removal chat.Removal) {
	s.screen.Remove(removal)
	// Clearing the whole chat or a link filter's short time-out must not cost players their notes.
	if removal.Long || removal.MessageID != "" {
		s.removals = append(s.removals, removal)
		s.makeRemovals()
	}
}

// makeRemovals keeps those that cannot be stored, for when the disk can be written again.
func (s *Session) makeRemovals() {
	for len(s.removals) > 0 && !s.pausedFor(event.DiskPause) {
		done, err := s.attempt(s.byItself(func() {
			s.sink.Change.Erase = &s.removals[0]
			s.game.Remove(s.removals[0])
		}))
		switch {
		case err == nil:
			s.announce(done)
		case errors.Is(err, errPanic):
			s.pause(event.FaultPause)
		default:
			s.diskFailed(err, func() {})
			return
		}
		s.removals = s.removals[1:]
	}
}

func withoutQuotes(replies []chat.Reply) []chat.Reply {
	return slices.DeleteFunc(replies, func(r chat.Reply) bool { return r.Quotes })
}

// followRoom takes up what the store has for Twitch's room, if that was under another name.
func (s *Session) followRoom(room string) {
	moved, err := s.store.FollowRoom(s.name, room)
	if moved {
		s.log.Info().Msg("the channel's name has changed hands: its scores and bomb follow its Twitch ID")
		err = s.reload()
	}
	if err != nil {
		s.log.Error().Err(err).Send()
	}
}

func (s *Session) reload() error {
	saved, err := s.store.Load(s.name)
	if err != nil {
		return err
	}
	s.stored = newStoredParts(saved)
	s.world.clear()
	defer s.publish()
	// This forgets the pauses of the game that it replaces.
	return errors.Join(s.game.Restore(event.ChatPause, record.Saved{}), s.game.Load(saved))
}

func (s *Session) announce(done render.Output) {
	if len(s.removals) > 0 {
		done.Replies = withoutQuotes(done.Replies)
	}
	if s.game.Off {
		done.Replies = slices.DeleteFunc(done.Replies, func(r chat.Reply) bool { return !r.Last })
	}
	if done.Forgotten {
		s.recent = recentAuthors{}
	}
	s.replies = append(s.replies, done.Replies...)
	s.screen.Show(done, s.game.Uptime)
}

// notify announces news of the session's own, which changes nothing in the game.
func (s *Session) notify(news event.Announced) {
	s.game.Announce(news)
	s.announce(s.sink.Take())
}

func (s *Session) refuse(to viewer.Player, why error) {
	render.Voice{Sink: s.sink, Header: &event.Header{Player: to}}.Refuse(why)
	s.announce(s.sink.Take())
}

// drain returns the replies since the last call. Once the database is lost, the bot says nothing more.
func (s *Session) drain() []chat.Reply {
	replies := s.replies
	s.replies = nil
	if len(replies) > 0 && s.store.Loss() != nil {
		return nil
	}
	return replies
}
