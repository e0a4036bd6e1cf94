package game

import (
	"cmp"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

type (
	// Enqueue holds a move until it is called.
	Enqueue struct {
		onUnsolved
		Label, Text string
	}
	// Call runs the oldest picked move as its author's or, with All, each up to a strike.
	// With Now it does so whatever a boss awaits, and the boss's strike is the actor's.
	Call struct {
		onLiveBomb
		queue.Pick
		All, Now bool
	}
	// Unqueue drops the actor's picked moves. A mod who picks some, or names their
	// Author, drops anyone's.
	Unqueue struct {
		onLiveBomb
		queue.Pick
		Author string
	}
)

func (a Enqueue) apply(g *Game, r request) error {
	return enqueue(g, r, queue.Move{Label: a.Label, Text: a.Text}, event.Module{})
}

// enqueue adds a move, for a boss unless that is zero.
func enqueue(g *Game, r request, move queue.Move, boss event.Module) error {
	move.Module, move.Author = r.slot.Number, r.Actor
	if err := g.queue.CheckAdd(move); err != nil {
		return err
	}
	if r.slot.IsLook(move.Text) {
		return event.LookQueued
	}
	if err := cmp.Or(rails{g}.checkClaim(r.slot, r.Actor), rails{g}.checkLockout(r.Actor)); err != nil {
		return err
	}
	// A move that is refused now may be right by the time that it is called.
	_, err := r.slot.Presses(move.Text)
	if isTypo(err) {
		return err
	}
	move.Unchecked, move.Strikes = err != nil, g.bomb.Strikes
	g.queue = append(g.queue, move)
	g.takePart(r.Player, r.slot)
	return g.answer(r, &event.Queued{Place: len(g.queue), Boss: boss})
}

func (a Call) apply(g *Game, r request) error {
	if err := g.checkRunning(); err != nil {
		return err
	}
	if err := (rails{g}).checkLockout(r.Actor); err != nil && a.Now {
		return err
	}
	pick, all := g.queue.Resolve(a.Pick)
	picked := pick.Has
	if all = a.All || all && !a.Now; !all && pick == (queue.Pick{}) {
		picked = g.queue.UnnamedFirst()
	}
	before := len(g.events)
	err := caller{g}.runNext(picked, r.Actor, a.Now)
	for err == nil && all && g.Live() && slices.ContainsFunc(g.queue, picked) {
		if event.AnyStrike(g.events[before:]) {
			return g.answer(r, &event.CallStopped{Left: len(g.queue)})
		}
		err = caller{g}.runNext(picked, r.Actor, a.Now)
	}
	return err
}

// caller runs queued moves.
type caller struct{ *Game }

func (g caller) runNext(picked func(queue.Move) bool, by viewer.Actor, now bool) error {
	var presses []modules.Press
	place, err := g.queue.Next(picked, func(place int) (err error) {
		m := g.queue[place]
		if g.isOutdated(m) {
			return nil
		}
		// Out of its order, another's right move could strike.
		if by.ID != m.Author.ID && rails(g).bind(by) && slices.ContainsFunc(g.queue[:place], m.Follows) {
			return event.OutOfOrder
		}
		if boss, strikes := g.bomb.AwaitingBoss(g.slot(m.Module)); boss != nil && !now && (strikes || m.ForBoss) {
			return event.Refusal{Reason: event.BossAwaits, Module: boss.Module}
		}
		presses, err = g.plan(g.slot(m.Module), m.Author, m.Text, "")
		return err
	})
	if err == nil {
		g.run(place, presses, by, now)
	}
	return err
}

// isOutdated reports whether a queued move was typed for another display than the module has now.
func (g caller) isOutdated(m queue.Move) bool {
	return m.Outdated || g.slot(m.Module).Kind.ShowsStrikes && m.Strikes != g.bomb.Strikes
}

func (g caller) run(place int, presses []modules.Press, by viewer.Actor, now bool) {
	move := g.queue[place]
	slot := g.slot(move.Module)
	if g.isOutdated(move) {
		g.queue.Drop(host{g.Game}, event.Drop{Reason: event.ModuleMovedOn, Module: move.Module}, func(m queue.Move) bool { return m.Follows(move) && g.isOutdated(m) })
		return
	}
	g.queue.Take(place)
	author := rails(g).author(slot, move.Author, presses)
	if now {
		author.Caller = &by
		g.takePart(by.Player, slot)
	}
	// The module has now accepted the move's words.
	move.Unchecked = false
	g.emit(by.Player, slot.Module, &event.Called{Move: move.Shown()})
	g.move(slot, author, move.Shown().Text, presses)
	g.endIfDecided()
}

// runHeld runs the moves that waited for a boss, oldest first, while none awaits input.
func (g caller) runHeld() {
	for g.Live() && g.activePauses() == 0 {
		place := slices.IndexFunc(g.queue, func(m queue.Move) bool { return m.ForBoss })
		if place < 0 {
			return
		}
		move := g.queue[place]
		if boss, _ := g.bomb.AwaitingBoss(g.slot(move.Module)); boss != nil {
			return
		}
		if presses, err := g.plan(g.slot(move.Module), move.Author, move.Text, ""); err != nil {
			g.queue.Drop(host{g.Game}, event.Drop{Reason: event.CannotRun, Cause: err}, func(m queue.Move) bool { return m.ForBoss && m.Follows(move) })
		} else {
			g.run(place, presses, viewer.Actor{}, false)
		}
	}
}

func (a Unqueue) apply(g *Game, r request) error {
	pick, all := g.queue.Resolve(a.Pick)
	author, anyones := r.Player, r.IsMod() && (all || pick != queue.Pick{})
	if a.Author != "" {
		var seen bool
		if author, seen = g.world.FindPlayer(a.Author); !seen {
			return event.UnknownPlayer
		}
		if author.ID != r.ID && !r.IsMod() {
			return event.ModsOnly
		}
	}
	dropped := g.queue.Drop(host{g}, event.Drop{Reason: event.UnqueuedBy, By: r.Player}, func(m queue.Move) bool {
		return pick.Has(m) && (anyones || m.Author.ID == author.ID)
	})
	switch {
	case dropped > 0:
		return nil
	case all || a.Author != "":
		return event.NotQueued
	}
	return event.NotYourQueued
}
