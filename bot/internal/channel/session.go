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
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/handle"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/screen"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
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
	// chat has the settings that parse needs. Any goroutine may read them.
	chat atomic.Pointer[config.Chat]
	// verbs are those of a party's open question, or nil. Any goroutine may read them.
	verbs atomic.Pointer[[]string]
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
	s.handle(line, s.parse(line))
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

// parse returns a line's commands, up to one that is switched off. Any goroutine may call it.
func (s *Session) parse(line chat.Line) []commands.Command {
	chain := commands.ParseChain(line.Text)
	if len(chain) == 0 || s.ignores(line) {
		return nil
	}
	if line.EmoteMove {
		chain[len(chain)-1].Problem = "Twitch shows that move as an emote, so it was not made. If you meant it, type it in another letter case"
	}
	if off := slices.IndexFunc(chain, func(c commands.Command) bool { return !c.Enabled(s.chat.Load().Disabled) }); off >= 0 {
		return chain[:off]
	}
	return chain
}

func (s *Session) ignores(line chat.Line) bool {
	return slices.Contains(s.chat.Load().IgnoredUsers, line.From.Login)
}

// publish hands on what a step may have changed, to the sink and to the goroutine that reads chat.
func (s *Session) publish() {
	if settings, old := &s.game.Settings.Chat, s.chat.Load(); old == nil || !slices.Equal(old.Disabled, settings.Disabled) || !slices.Equal(old.IgnoredUsers, settings.IgnoredUsers) {
		s.chat.Store(new(*settings))
		s.sink.Disabled = settings.Disabled
		s.world.ignore(settings.IgnoredUsers)
	}
	s.publishVerbs()
}

func actorOf(line chat.Line) viewer.Actor {
	return viewer.Actor{Player: line.From, Level: line.Level, MessageID: line.ID}
}

// handle takes a line as an answer in a party, or else runs its commands in order, up to the first
// strike or refusal.
func (s *Session) handle(line chat.Line, chain []commands.Command) {
	if s.game.Off {
		if len(chain) == 0 || chain[0].Name != commands.On || line.Level < commands.Mod {
			return
		}
	} else if s.hearAnswer(line, chain) {
		return
	}
	if len(chain) == 0 {
		s.adviseNumber(line)
		return
	}
	s.retryDisk()
	s.world.recordSeen(line.From)
	s.recent.add(line)
	for _, command := range chain {
		// Even a viewer on the bench may have their data deleted.
		if s.game.Ignores(actorOf(line)) && command.Name != commands.ForgetMe || !s.handleOne(line, command) || s.game.Off {
			return
		}
	}
}

func (s *Session) adviseNumber(line chat.Line) {
	if !commands.Opens([]byte(line.Text)) || commands.ParseChain(line.Text) != nil || s.ignores(line) {
		return
	}
	_ = s.contain(func() error {
		handle.AdviseNumber(s.call(actorOf(line), commands.Command{Text: commands.BareAnswer(line.Text)}))
		return nil
	})
	s.announce(s.sink.Take())
}

// These refusals must outlast a backlog, since the player could not tell from silence what became of their command.
var (
	errFault        = chat.Refuse("that ran into a fault in the bot, and changed nothing. A mod can reset or solve the module").At(chat.MustSend)
	errWaitsForDisk = chat.Refuse("your command waits for the disk. If the bot restarts first, type it again").At(chat.MustSend)
	errDiskFull     = chat.Refuse("the bot cannot write to its disk, so that changed nothing. The streamer can free some space").At(chat.Answer)
)

func (s *Session) call(by viewer.Actor, command commands.Command) *handle.Call {
	return &handle.Call{Command: command, By: by, Game: s.game, Sink: s.sink}
}

func (s *Session) handleOne(line chat.Line, command commands.Command) (goOn bool) {
	// The refusal is among the replies.
	do := func() { _ = s.call(actorOf(line), command).Do(nil) }
	switch done, err := s.attempt(do); {
	case err == nil && len(done.Replies) == 0 && !done.Answered:
		// The command was another bot's.
	case err == nil:
		if done.Shared() || done.Answered && !command.Desk {
			s.screen.ShowCommand(line, command)
		}
		s.announce(done)
		return !done.Struck && !done.Refused
	case errors.Is(err, errPanic):
		s.refuse(line.From, errFault)
	case s.game.Live() && s.diskFailed(err, do):
		s.refuse(line.From, errWaitsForDisk)
	default:
		s.log.Error().Err(err).Msg("a command was refused, since it could not be stored")
		s.refuse(line.From, errDiskFull)
	}
	return false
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
