package game

import (
	"cmp"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/desks"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// deskRoom is the game as its desks see it. What happens at a desk scores nothing.
type deskRoom struct{ game *Game }

func (r deskRoom) Report(e event.Event) { r.game.news(e) }
func (r deskRoom) Pauses() event.Pause  { return r.game.Pauses() & stopsAll }
func (r deskRoom) Calendar() time.Time  { return r.game.Calendar }

// CheckDesks refuses where the channel has no desks.
func (g *Game) CheckDesks() error {
	switch {
	case g.Settings.ListenOnly:
		return chat.Refuse("there are no desks while the bot only listens, since a desk answers in chat")
	case !g.Settings.Game.Desks || !g.Settings.Enabled(commands.My):
		return chat.Refuse("desks are switched off here")
	}
	return nil
}

// Learner is the viewer whose own practice is the channel's live bomb, or nil.
func (g *Game) Learner() *viewer.Player {
	if !g.Live() || g.CheckDesks() != nil {
		return nil
	}
	return g.Round.Rails.Start.Learner
}

// Practises reports whether the channel's bomb stands in for a viewer's desk.
func (g *Game) Practises(playerID string) bool {
	return g.Learner() != nil && g.Learner().ID == playerID
}

// PracticeCanMove reports whether the live bomb is a viewer's practice, with a desk to go to.
func (g *Game) PracticeCanMove() bool {
	return g.Learner() != nil && g.Desks.CheckRoom(g.Learner().ID) == nil
}

// MovePractice copies such a bomb to its learner's desk.
func (g *Game) MovePractice() error {
	learner := *g.Learner()
	d, err := g.Desks.Seat(learner, g.Round.CopyTo)
	if err == nil {
		text := chat.Say("your practice of %s goes on here. From now on, type !my in the place of !1", d.Slot().Title())
		d.Round.Emit(learner, d.Slot().Module, &event.Told{Text: text, Priority: chat.MustSend})
	}
	return err
}

// Practise starts a viewer's practice as the channel's bomb, in the place of their desk's module.
func (g *Game) Practise(by viewer.Actor, request commands.RunRequest) error {
	if d := g.Desks.Use(by.Player); d != nil && g.CheckDesks() == nil {
		if err := desks.CheckMayReplace(d.Round); err != nil {
			return err
		}
	}
	schedule := g.Schedule
	if err := g.Run(by, request); err != nil {
		return err
	}
	if g.CheckDesks() == nil {
		g.Desks.Clear(by.ID)
		g.Round.Rails.Start.Learner, g.Schedule = &by.Player, schedule
	}
	return nil
}

// Deal puts a new module on a viewer's desk.
func (g *Game) Deal(by viewer.Actor, request commands.RunRequest) error {
	err := g.Desks.CheckRoom(by.ID)
	if g.Practises(by.ID) {
		err = cmp.Or(err, desks.CheckMayReplace(g.Round))
	}
	if err != nil {
		return err
	}
	d, err := g.Desks.Seat(by.Player, func(host round.Host) (*round.Round, error) { return g.build(host, 0, request, by.ID) })
	if err != nil {
		return err
	}
	d.Round.Begin(by.Player, nil)
	if !d.Slot().Kind.Boss() {
		d.Round.Emit(by.Player, d.Slot().Module, &event.Shown{Display: d.Slot().Display(), Once: true})
	}
	return nil
}
