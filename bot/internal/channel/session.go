// Package channel joins one channel's game to the store, to chat and to the overlay.
//
// A Session does so on whatever clock its caller keeps, and announces nothing that
// is not stored. A Loop is the one goroutine that owns a Session on the real clock;
// all other goroutines reach the Session through the Loop's inbox.
package channel

import (
	"crypto/rand"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// Store is as much of the store as a channel needs.
type Store interface {
	Commit(record.Change) error
	Load(channel string) (record.Saved, error)
	Top(channel string, n int) ([]record.Standing, error)
	Rank(channel, playerID string) (standing record.Standing, seen bool, err error)
	FindPlayer(channel, name string) (player viewer.Player, found bool, err error)
}

// Options says which channel it is, and what its house rules are.
type Options struct {
	Name     string
	Rules    game.Rules
	Disabled []commands.Name
	Store    Store
	Log      zerolog.Logger
}

// Session is a channel's game, with what is stored and shown of it. It is not safe
// for concurrent use.
type Session struct {
	options Options
	log     zerolog.Logger
	game    *game.Game
	stored  ledger
	// unsaved is the change that the disk refused, to be made once it can be stored.
	unsaved func()
	known   map[string]viewer.Player
	echoes  echoes
	// replies are stored, and not yet handed on.
	replies []chat.Reply
	screen  screen
}

// Open takes up the channel's stored bomb, if it has one.
func Open(o Options) (*Session, error) {
	saved, err := o.Store.Load(o.Name)
	if err != nil {
		return nil, err
	}
	s := &Session{
		options: o,
		log:     o.Log.With().Str("channel", o.Name).Logger(),
		stored:  newLedger(saved),
		known:   map[string]viewer.Player{},
	}
	s.game = game.New(o.Rules, world{s})
	if err := s.game.Load(saved); err != nil {
		return nil, fmt.Errorf("the saved bomb of #%s cannot be read (%w); it is untouched: use the version that saved it, or another data_dir", o.Name, err)
	}
	return s, nil
}

// Greet says that a bomb has come back paused, if one has.
func (s *Session) Greet() []chat.Reply {
	s.sayWhyPaused()
	return s.take()
}

// Hear answers one line of chat.
func (s *Session) Hear(line chat.Line) []chat.Reply {
	if command, ours := s.parse(line); ours {
		s.obey(line, command)
		s.pass(0, false)
	}
	return s.take()
}

// Pass moves the clock on, through whatever falls due up to its very end.
func (s *Session) Pass(d time.Duration) []chat.Reply {
	s.retryDisk()
	s.pass(d, false)
	return s.take()
}

// Clock is how far the bomb has run.
func (s *Session) Clock() record.Clock {
	clock := s.game.Clock()
	clock.Channel = s.options.Name
	return clock
}

// parse reads only the options, so any goroutine may call it.
func (s *Session) parse(line chat.Line) (commands.Command, bool) {
	command, ours := commands.Parse(line.Text)
	return command, ours && s.enabled(command.Name)
}

func (s *Session) enabled(name commands.Name) bool { return !slices.Contains(s.options.Disabled, name) }

func (s *Session) obey(line chat.Line, command commands.Command) {
	s.retryDisk()
	s.meet(line.From)
	if answer := questions[command.Name]; answer != nil {
		s.screen.showCommand(line, command, "")
		s.say(answer(s, line.From, command))
		return
	}
	if s.refuseEcho(line, command) {
		return
	}
	handle := func() { s.game.Handle(line, command) }
	switch out, err := s.attempt(handle); {
	case err == nil:
		s.noteMove(line.From, command, out)
		s.screen.showCommand(line, command, out.Move)
		s.announce(out)
	case errors.Is(err, errPanic):
		s.say(tell(line.From, chat.MustSend, "that ran into a fault in the bot, and changed nothing. A mod can reset or solve the module"))
	case s.game.Live() && s.diskFailed(err, handle):
		s.say(tell(line.From, chat.MustSend, "your command waits for the disk. If the bot restarts first, type it again"))
	default:
		s.log.Error().Err(err).Msg("a command was refused, since it could not be stored")
		s.say(tell(line.From, chat.Answer, "the bot cannot write to its disk, so that changed nothing. The streamer can free some space"))
	}
}

// pass stores each wake at its own instant. With spare set, it stops just short of
// the end of the bomb's time.
func (s *Session) pass(d time.Duration, spare bool) {
	for {
		wake, pending := s.game.NextWake()
		if !pending || wake.In > d {
			s.game.Elapse(d)
			return
		}
		if wake.Fatal && spare {
			s.game.Elapse(max(wake.In-lastInstant, 0))
			return
		}
		s.game.Elapse(wake.In)
		d -= wake.In
		s.change(s.wakeIfDue)
	}
}

// lastInstant is what a spared bomb has left.
const lastInstant = time.Nanosecond

func (s *Session) atLastInstant() bool {
	wake, pending := s.game.NextWake()
	return pending && wake.Fatal && wake.In <= lastInstant
}

func (s *Session) wakeIfDue() {
	if wake, pending := s.game.NextWake(); pending && wake.In == 0 {
		s.game.Wake()
	}
}

func (s *Session) remove(removal chat.Removal) {
	s.screen.remove(removal)
	s.change(func() { s.game.Remove(removal) })
}

func (s *Session) announce(out game.Outcome) {
	s.say(out.Replies...)
	s.screen.play(out.Sounds)
}

func (s *Session) say(replies ...chat.Reply) {
	s.replies = append(s.replies, replies...)
	s.screen.showReplies(replies)
}

func (s *Session) sayWhyPaused() {
	if news := s.game.PauseNews(); news != "" {
		s.say(chat.Reply{Text: news, Priority: chat.MustSend, Urgent: true})
	}
}

func (s *Session) take() []chat.Reply {
	replies := s.replies
	s.replies = nil
	return replies
}

func tell(to viewer.Player, worth chat.Priority, text string) chat.Reply {
	return chat.Reply{Text: "@" + to.Name() + " " + text, Priority: worth, To: to.ID}
}

// world is the Session as its game sees it.
type world struct{ *Session }

func (world) Seed() uint64 {
	var secret [8]byte
	rand.Read(secret[:])
	return binary.BigEndian.Uint64(secret[:])
}

func (w world) FindPlayer(name string) (viewer.Player, bool) {
	player, found, err := w.options.Store.FindPlayer(w.options.Name, name)
	if err != nil {
		w.log.Error().Err(err).Send()
	}
	return player, found
}
