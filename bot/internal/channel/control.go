package channel

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/dispatch"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

const listedPlayers = 20

// Details is what the control room shows beside a Scene.
type Details struct {
	Settings []config.Setting
	// Unfit has why a stored setting is not in force, by its key.
	Unfit          map[string]error
	Missions       []catalog.Mission
	DefaultMission string
	// Recent has the authors of the last commands, by name, but not those who are Benched.
	Recent  []viewer.Actor
	Benched []viewer.Player
}

// Details is empty once the loop has stopped.
func (l *Loop) Details() (d Details) {
	l.ask(func() {
		g := l.session.game
		d = Details{Settings: g.Settings.List(), Unfit: g.Settings.Unfit, Missions: g.Settings.Missions, DefaultMission: g.Settings.Game.DefaultMission, Benched: g.Benched()}
		d.Recent = slices.DeleteFunc(l.session.recent.list(), g.Ignores)
	})
	return d
}

// SetConfig swaps the rules. A live bomb stays as it is.
func (l *Loop) SetConfig(cfg config.Config) { l.ask(func() { l.session.game.Settings.SetBase(cfg) }) }

// SetSpeaker hands the channel to a new connection. The link is down until that reports it.
func (l *Loop) SetSpeaker(speaker chat.Speaker, listenOnly bool) {
	l.Linked(chat.Link{Since: time.Now()})
	l.send(func() { l.place.Speaker, l.place.ListenOnly = speaker, listenOnly })
}

// Submit carries out a line of chat as the broadcaster's, even a command that is switched off
// in chat. It returns the first thing that chat is told, or else the refusal, which chat is not
// told. Unless bomb is 0, it acts only while that bomb is the latest.
func (l *Loop) Submit(line string, bomb int64) (said string, err error) {
	command, ours := commands.Parse(line)
	if !ours {
		return "", errors.New("that is no command")
	}
	err = l.submit(command, bomb, func(done outcome) {
		if len(done.replies) > 0 {
			said = done.replies[0].String()
		}
		l.session.announce(done)
	})
	return said, err
}

// submit calls announce on the loop's goroutine, unless the command is refused.
func (l *Loop) submit(command commands.Command, bomb int64, announce func(outcome)) error {
	err := errors.New("the bot could not do that")
	l.ask(func() {
		if s := l.session; bomb != 0 && bomb != s.game.Clock().Bomb {
			err = errors.New("that was meant for an earlier bomb, so nothing was done")
		} else {
			err = s.submit(l.broadcaster(), command, announce)
		}
	})
	return err
}

// broadcaster has the ID that Twitch gives the room. Off Twitch, it is the terminal's streamer.
func (l *Loop) broadcaster() viewer.Actor {
	const local = "streamer"
	player := viewer.Player{ID: local, Login: local}
	if l.session.game.Settings.Public {
		player = viewer.Player{ID: cmp.Or(l.link.Room, local), Login: l.session.name}
	}
	return viewer.Actor{Player: player, Level: viewer.Broadcaster}
}

func (s *Session) submit(actor viewer.Actor, command commands.Command, announce func(outcome)) error {
	refusal := func(why error) error {
		refused := &event.Refused{Err: why}
		*refused.Head() = event.Header{Player: actor.Player, Status: s.game.Status()}
		return wordedError{s.renderer.Render(refused).Replies[0].Text, why}
	}
	s.retryDisk()
	request, err := dispatch.Request(actor, command, s.game.Settings.Missions)
	if err != nil {
		return refusal(err)
	}
	done, err := s.attempt(func() []event.Event { return s.game.Do(request) }, true)
	if errors.Is(err, errPanic) {
		return refusal(event.BotFault)
	} else if err != nil {
		s.log.Error().Err(err).Msg("a command was refused, since it could not be stored")
		return refusal(event.DiskFull)
	}
	if len(done.replies) > 0 {
		if refused, ok := done.events[0].(*event.Refused); ok {
			return wordedError{done.replies[0].Text, refused.Err}
		}
	}
	announce(done)
	return nil
}

// wordedError is a refusal in the words that chat would get.
type wordedError struct {
	text  string
	cause error
}

func (e wordedError) Error() string { return e.text }

func (e wordedError) Unwrap() error { return e.cause }

// recentAuthors remembers who typed the last commands, at a fixed cost for each.
type recentAuthors struct {
	// oldestFirst is cut to its newer half when it is full.
	oldestFirst []viewer.Actor
}

func (r *recentAuthors) add(line chat.Line) {
	const half = 128
	if len(r.oldestFirst) == 2*half {
		r.oldestFirst = slices.Delete(r.oldestFirst, 0, half)
	}
	r.oldestFirst = append(r.oldestFirst, viewer.Actor{Player: line.From, Level: line.Level})
}

// list sorts by name, so that a row does not move under the pointer whenever someone types.
func (r *recentAuthors) list() []viewer.Actor {
	latest := map[string]viewer.Actor{}
	for _, author := range slices.Backward(r.oldestFirst) {
		if _, seen := latest[author.ID]; !seen && len(latest) < listedPlayers {
			latest[author.ID] = author
		}
	}
	return slices.SortedFunc(maps.Values(latest), func(a, b viewer.Actor) int { return strings.Compare(a.Login, b.Login) })
}
