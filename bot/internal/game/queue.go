package game

import (
	"errors"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/modules"
)

type (
	// Enqueue holds a move until it is called.
	Enqueue struct {
		onUnsolved
		Label, Text string
	}
	// Call runs the oldest picked move, as its author's.
	Call struct {
		onLiveBomb
		queue.Pick
	}
	// CallAll runs the queued moves, up to a strike.
	CallAll struct{ onLiveBomb }
	// Unqueue drops the actor's picked moves. A mod who picks some drops anyone's.
	Unqueue struct {
		onLiveBomb
		queue.Pick
	}
)

func (a Enqueue) apply(g *Game, r request) error {
	move := queue.Move{Label: a.Label, Module: r.slot.Number, Text: a.Text, Author: r.Actor}
	if err := g.queue.CheckAdd(move); err != nil {
		return err
	}
	if r.slot.IsLook(a.Text) {
		return event.LookQueued
	}
	if err := g.claims.CheckMove(r.module, r.Actor); err != nil {
		return err
	}
	// A move that is refused now may be right by the time that it is called.
	presses, err := g.bomb.Presses(r.slot, a.Text)
	if _, isTypo := errors.AsType[modules.Typo](err); isTypo {
		return err
	}
	move.Unchecked = err != nil
	move.Safe = err == nil && !slices.ContainsFunc(g.queue, move.Follows) && !g.bomb.WouldStrike(r.slot, presses)
	g.queue = append(g.queue, move)
	g.claims.Answer(r.module, r.Player)
	return g.answer(r, &event.Queued{Place: len(g.queue)})
}

func (a Call) apply(g *Game, _ request) error {
	if err := g.checkRunning(); err != nil {
		return err
	}
	var presses []modules.Press
	i, err := g.queue.Next(g.queue.Resolve(a.Pick), func(m queue.Move) (err error) {
		presses, err = g.plan(g.slot(m.Module), m.Author, m.Text)
		return err
	})
	if err != nil {
		return err
	}
	move := g.queue[i]
	slot := g.slot(move.Module)
	if move.Safe && g.bomb.WouldStrike(slot, presses) {
		g.queue.Drop(host{g}, event.Drop{Reason: event.ModuleMovedOn, Module: move.Module}, move.Follows)
		return nil
	}
	g.queue = slices.Delete(g.queue, i, i+1)
	if move.Deleted {
		move.Text = ""
	}
	g.move(slot, move.Author, move.Text, presses)
	return nil
}

func (CallAll) apply(g *Game, r request) error {
	strikes := g.bomb.Strikes
	err := Call{}.apply(g, r)
	for err == nil && len(g.queue) > 0 && g.bomb.Strikes == strikes {
		err = Call{}.apply(g, r)
	}
	if g.endIfDecided(); err == nil && len(g.queue) > 0 {
		return g.answer(r, &event.CallStopped{Left: len(g.queue)})
	}
	return err
}

func (a Unqueue) apply(g *Game, r request) error {
	pick := g.queue.Resolve(a.Pick)
	anyones := r.IsMod() && pick != queue.Pick{}
	dropped := g.queue.Drop(host{g}, event.Drop{Reason: event.UnqueuedBy, By: r.Player}, func(m queue.Move) bool {
		return pick.Has(m) && (anyones || m.Author.ID == r.ID)
	})
	if dropped == 0 {
		return event.NotYourQueued
	}
	return nil
}
