package game

import (
	"cmp"
	"slices"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/guard"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

// Move is a move on a module, or one of its kind's own looks.
type Move struct {
	onModule
	Text string
}

func (a Move) apply(g *Game, r request) error {
	if r.slot.IsLook(a.Text) {
		return look(g, r, a.Text)
	}
	presses, err := g.plan(r.slot, r.Actor, a.Text, r.ID)
	if err != nil {
		return err
	}
	other, repeats := g.recent.Repeated(r.module, guard.Move{Text: a.Text, Presses: presses, By: r.Player, At: g.bomb.Now})
	if repeats && g.Settings.Public && !g.claims.Owns(r.slot.Number, r.Player) {
		return event.Refusal{Reason: event.RepeatedMove, Other: other}
	}
	if boss := (rails{g}).bossInTheWay(r.slot, r.Actor, presses); boss != nil {
		if err = enqueue(g, r, queue.Move{Text: a.Text, ForBoss: true}, boss.Module); err == nil {
			r.slot.DropWaiting(event.Drop{Reason: event.Replaced})
		}
		return err
	}
	g.queue.Outdate(r.slot.Number)
	g.move(r.slot, rails{g}.author(r.slot, r.Actor, presses), a.Text, presses)
	return nil
}

// plan checks a move whole, and changes nothing. A timed move may replace the waiting
// press of the player whose ID is replacer.
func (g *Game) plan(s *bomb.Slot, by viewer.Actor, text, replacer string) ([]modules.Press, error) {
	if !g.Live() {
		return nil, event.NoBomb
	}
	if err := cmp.Or(s.CheckUnsolved(), g.checkRunning(), rails{g}.checkClaim(s, by), rails{g}.checkLockout(by)); err != nil {
		return nil, err
	}
	presses, err := s.Plan(text, replacer)
	if err = cmp.Or(err, rails{g}.checkRedeal(s, by, presses)); err == nil && g.bomb.Waits(presses) {
		err = g.checkMayWait(s, by)
	}
	return presses, err
}

// checkMayWait puts a waiting press under the claim limit, since it keeps others off a module.
func (g *Game) checkMayWait(s *bomb.Slot, by viewer.Actor) error {
	if by.IsMod() || s.Needy() || s.Kind.Boss() || g.claims.Owner(s.Number) != nil {
		return nil
	}
	if g.Settings.Enabled(commands.Claim) {
		return g.claims.CheckMayOwn(s.Module, by.Player)
	}
	others := slices.DeleteFunc(slices.Clone(g.bomb.Slots), func(other *bomb.Slot) bool {
		return other == s || other.Waiting == nil || other.Waiting.Author.ID != by.ID
	})
	if len(others) >= g.Settings.Game.ClaimLimit {
		return event.Refusal{Reason: event.PressLimit, Module: others[0].Module, Count: len(others)}
	}
	return nil
}

// move carries out what plan returned.
func (g *Game) move(s *bomb.Slot, by bomb.Author, text string, presses []modules.Press) {
	g.emit(by.Player, s.Module, &event.Moved{Text: text, MessageID: by.MessageID})
	g.start.Untouched = false
	g.recent.Add(s.Module, guard.Move{Text: text, Presses: presses, By: by.Player, At: g.bomb.Now})
	g.takePart(by.Player, s)
	s.Press(by, presses)
}

// View shows a module's display. Text is what was typed after the word.
type View struct {
	onModule
	question
	Text string
}

func (a View) apply(g *Game, r request) error { return look(g, r, strings.TrimSpace("view "+a.Text)) }

func look(g *Game, r request, command string) error {
	startsWork, err := r.slot.Look(r.Player, command)
	if err != nil || g.onlyWatches(r.Actor) {
		return err
	}
	advise := startsWork && g.Live() && g.listed(r.slot).Free() && g.Settings.Enabled(commands.Claim) && rails{g}.bind(r.Actor)
	if g.workOn(r.Player, r.slot); advise && g.work.Advise(r.ID) {
		return g.answer(r, &event.ClaimAdvised{})
	}
	return nil
}

// History repeats what a module has lately posted by itself.
type History struct {
	onModule
	question
}

func (History) apply(g *Game, r request) error {
	if !g.onlyWatches(r.Actor) {
		g.workOn(r.Player, r.slot)
	}
	return g.answer(r, &event.HistoryShown{Posts: r.slot.Posts})
}

// Cancel drops a module's waiting press, for its author or a mod.
type Cancel struct{ onUnsolved }

func (Cancel) apply(_ *Game, r request) error {
	switch w := r.slot.Waiting; {
	case w == nil:
		return event.NoPress
	case w.Author.ID != r.ID && !r.IsMod():
		return event.Refusal{Reason: event.NotYourPress, Other: w.Author.Player}
	}
	r.slot.DropWaiting(event.Drop{Reason: event.Cancelled, By: r.Player})
	return nil
}

// CancelOwn drops all of the actor's waiting presses.
type CancelOwn struct{ onLiveBomb }

func (CancelOwn) apply(g *Game, r request) error {
	if g.bomb.DropWaitingOf(r.ID, event.Drop{Reason: event.Cancelled, By: r.Player}) == 0 {
		return event.NoOwnPress
	}
	return nil
}
