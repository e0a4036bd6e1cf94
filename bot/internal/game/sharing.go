package game

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

type (
	// Claim makes a module the actor's.
	Claim struct{ onUnsolved }
	// ClaimAny claims the quickest free module.
	ClaimAny struct{ onLiveBomb }
	// Unclaim gives a module up.
	Unclaim struct{ onUnsolved }
	// Take asks for another's module.
	Take struct{ onUnsolved }
	// Mine keeps a module after a Take.
	Mine struct{ onUnsolved }
	// Assign gives a module to the player of that name.
	Assign struct {
		onUnsolved
		Name string
	}
)

func (Claim) apply(g *Game, r request) error { return g.claims.Claim(r.module, r.Player) }

func (Unclaim) apply(g *Game, r request) error { return g.claims.Unclaim(r.module, r.Actor) }

func (Take) apply(g *Game, r request) error { return g.claims.Take(r.module, r.Player) }

func (Mine) apply(g *Game, r request) error { return g.claims.Mine(r.module, r.Player) }

func (ClaimAny) apply(g *Game, r request) error {
	module, found := g.quickestFree()
	if !found {
		return event.NoneFree
	}
	return g.claims.Claim(module, r.Player)
}

func (r *round) quickestFree() (quickest event.Module, found bool) {
	for _, s := range r.bomb.Slots {
		if (!found || s.Kind.Allowance < quickest.Kind.Allowance) && r.listed(s).Free() {
			quickest, found = s.Module, true
		}
	}
	return quickest, found
}

var login = regexp.MustCompile(`^\w{1,25}$`)

func (a Assign) apply(g *Game, r request) error {
	name := strings.TrimPrefix(a.Name, "@")
	player, seen := g.world.FindPlayer(name)
	if !seen {
		if player = (viewer.Player{Login: name}); !login.MatchString(name) {
			return event.NoLogin
		}
	}
	return g.claims.Assign(r.module, player, r.Player)
}

// WriteNote replaces a note, numbered from 1, or adds to it. With no text it clears it.
type WriteNote struct {
	onLiveBomb
	Number int
	Text   string
	Append bool
}

func (a WriteNote) apply(g *Game, r request) error {
	write := g.notes[a.Number-1].Set
	if a.Append {
		write = g.notes[a.Number-1].Append
	}
	if err := write(a.Text, r.Actor); err != nil {
		return err
	}
	return g.answer(r, &event.NoteChanged{Number: a.Number, Cleared: a.Text == ""})
}

// ShowNote shows a note.
type ShowNote struct {
	onLiveBomb
	Number int
}

func (a ShowNote) apply(g *Game, r request) error {
	return g.answer(r, &event.NoteShown{Number: a.Number, Text: g.notes[a.Number-1].String()})
}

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
