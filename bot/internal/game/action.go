package game

import (
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
)

// Action is something that an actor can ask of the game. Each exported type of this
// package with an apply method is one.
type Action interface {
	target() target
	// apply returns a refusal before it makes any change.
	apply(g *Game, r request) error
}

// Request is an actor's action. Module is the number of the module that it is for, if any.
type Request struct {
	Actor  viewer.Actor
	Module int
	Action Action
}

// request is a Request whose module has been found.
type request struct {
	viewer.Actor
	slot   *bomb.Slot
	module event.Module
}

// Do carries out a request. Whether the actor's level allows it is the caller's to check.
func (g *Game) Do(r Request) []event.Event {
	found := request{Actor: r.Actor}
	err := g.find(&found, r.Action.target(), r.Module)
	if err == nil {
		err = r.Action.apply(g, found)
	}
	if err != nil {
		g.emit(found.Player, found.module, &event.Refused{Err: err})
	}
	return g.finish()
}

// answer ends an action that succeeded, with an event about its actor and module.
func (g *Game) answer(r request, e event.Event) error {
	g.emit(r.Player, r.module, e)
	return nil
}

// target is what an action works on.
type target int

const (
	anyBomb target = 1 << iota
	liveBomb
	anyModule
	unsolvedModule
)

// An action embeds one of these to name its target.
type (
	onChannel  struct{}
	onAnyBomb  struct{}
	onLiveBomb struct{}
	onModule   struct{}
	onUnsolved struct{}
)

func (onChannel) target() target  { return 0 }
func (onAnyBomb) target() target  { return anyBomb }
func (onLiveBomb) target() target { return liveBomb }
func (onModule) target() target   { return anyModule }
func (onUnsolved) target() target { return liveBomb | anyModule | unsolvedModule }

// find checks that a request's target is there, and fills in its module.
func (g *Game) find(r *request, wanted target, module int) error {
	switch {
	case wanted != 0 && g.round == nil, wanted&liveBomb != 0 && !g.Live():
		return event.NoBomb
	case wanted&anyModule == 0:
		return nil
	case module < 1 || module > len(g.bomb.Slots):
		return event.NoSuchModule
	}
	r.slot, r.module = g.slot(module), g.slot(module).Module
	g.claims.Recognise(module, r.Player)
	if wanted&unsolvedModule != 0 {
		return r.slot.CheckUnsolved()
	}
	return nil
}
