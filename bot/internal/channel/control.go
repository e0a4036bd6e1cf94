package channel

import (
	"cmp"
	"errors"
	"html/template"
	"slices"
	"time"

	"defusebot/bot/internal/card"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/game/bench"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/lesson"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/handle"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// Details is what the control room shows beside a Scene.
type Details struct {
	Settings []config.Setting
	// Unfit has why a stored setting is not in force, by its key.
	Unfit          map[string]error
	Missions       []catalog.Mission
	DefaultMission config.MissionName
	// Recent has the authors of the last commands, by name, but not those who are Benched.
	Recent  []viewer.Actor
	Benched []bench.Entry
	Desks   []Desk
	// Pause is the live bomb's. Refundable says that the latest bomb has a strike to take back.
	Pause      event.Pause
	Refundable bool
	// NextIn is how soon the next bomb starts by itself, or 0.
	NextIn    time.Duration
	whoMayRun commands.Level
}

// Desk is a viewer's desk in a list.
type Desk struct {
	Owner  viewer.Player
	Module string
	Over   bool
	Used   time.Time
}

// Resumable reports whether a mod's resume would lift a pause.
func (d Details) Resumable() bool {
	return d.Pause&(event.ModPause|event.FaultPause|event.RestartPause) != 0
}

// WhoStarts is the subject of a sentence on who may start a mission from chat.
func (d Details) WhoStarts(m catalog.Mission) string {
	if d.whoMayRun >= commands.Mod || !game.OpenToViewers(m, d.DefaultMission) {
		return "A mod"
	}
	return [...]string{"Anyone", "A regular"}[d.whoMayRun]
}

// Details is empty once the loop has stopped.
func (l *Loop) Details() (d Details) {
	l.ask(func() {
		g := l.session.game
		d = Details{Settings: g.Settings.List(), Unfit: g.Settings.Unfit, Missions: g.Settings.Missions, DefaultMission: g.Settings.Game.DefaultMission}
		d.Benched, d.whoMayRun = slices.Clone(g.Bench.Active(g.Calendar)), g.Settings.Game.WhoMayStart()
		d.Pause, d.NextIn, d.Refundable = g.Round.Pauses(), g.Status().NextIn, g.Round != nil && len(g.Round.Bomb.Penalties) > 0
		for _, desk := range g.Desks.List() {
			d.Desks = append(d.Desks, Desk{desk.Owner, desk.Slot().Title(), !desk.Round.Live(), desk.Used})
		}
		d.Recent = slices.DeleteFunc(l.session.recent.list(), g.Ignores)
	})
	return d
}

// SetConfig swaps the rules. A live bomb stays as it is.
func (l *Loop) SetConfig(cfg config.Config) {
	l.ask(func() {
		l.session.game.Settings.SetBase(cfg)
		l.session.publish()
	})
}

// SetSpeaker hands the channel to a new connection. The link is down until that reports it.
func (l *Loop) SetSpeaker(speaker chat.Speaker, listenOnly bool) {
	l.Linked(chat.Link{Since: time.Now()})
	l.send(func() {
		l.place.Speaker, l.place.ListenOnly = speaker, listenOnly
		l.session.game.Settings.ListenOnly = listenOnly
		l.release()
	})
}

// Submit is Call.Do for a command of the broadcaster's, even one that is switched off in chat. It returns
// the first thing that chat is told, or else the refusal, which chat is not told. Unless bomb is 0, it
// acts only while that bomb is the latest.
func (l *Loop) Submit(command commands.Command, bomb int64, do func(*handle.Call) error) (said string, err error) {
	err = errors.New("the bot could not do that")
	l.ask(func() {
		if s := l.session; bomb != 0 && bomb != s.game.Clock().Bomb {
			err = errors.New("that was meant for an earlier bomb, so nothing was done")
		} else {
			said, err = s.submit(s.call(l.broadcaster(), command), do)
		}
	})
	return said, err
}

// Rules draws those of a live module, or of one of its steps. It is empty if there are none.
func (l *Loop) Rules(module int, step string) (drawn template.HTML) {
	l.withSlot(module, func(_ *round.Round, s *bomb.Slot) {
		if rules := s.Rules(step); rules.Step == step {
			drawn = card.Draw(rules, module).HTML
		}
	})
	return drawn
}

// withSlot does nothing unless the live bomb has the module.
func (l *Loop) withSlot(module int, do func(*round.Round, *bomb.Slot)) {
	l.ask(func() {
		if r := l.session.game.Round; r.Live() && module >= 1 && module <= len(r.Bomb.Slots) {
			do(r, r.Slot(module))
		}
	})
}

// Sheet is that of a practice module. Any other has none.
func (l *Loop) Sheet(module int) (sheet lesson.Sheet, ok bool) {
	l.withSlot(module, func(r *round.Round, s *bomb.Slot) {
		var err error
		sheet, err = r.Sheet(s)
		ok = err == nil
		// A figure reads the module, which only this goroutine may.
		for i, step := range sheet.Steps {
			if step.Figure != nil {
				drawn := step.Figure()
				sheet.Steps[i].Figure = func() string { return drawn }
			}
		}
	})
	return sheet, ok
}

// broadcaster has the ID that Twitch gives the room. Off Twitch, it is the terminal's streamer.
func (l *Loop) broadcaster() viewer.Actor {
	const local = "streamer"
	player := viewer.Player{ID: local, Login: local}
	if l.session.game.Settings.Public {
		player = viewer.Player{ID: cmp.Or(l.link.Room, local), Login: l.session.name}
	}
	return viewer.Actor{Player: player, Level: commands.Broadcaster}
}

func (s *Session) submit(call *handle.Call, do func(*handle.Call) error) (said string, refusal error) {
	s.retryDisk()
	done, err := s.attempt(func() { refusal = call.Do(do) })
	switch {
	case errors.Is(err, errPanic):
		return "", errFault
	case err != nil:
		s.log.Error().Err(err).Msg("a command was refused, since it could not be stored")
		return "", errDiskFull
	case refusal != nil:
		return "", refusal
	case len(done.Replies) > 0:
		said = done.Replies[0].String()
	}
	s.announce(done)
	return said, nil
}
