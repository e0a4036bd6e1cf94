package game

import (
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
)

// Action is something that an actor can ask of the game. Each exported type of this
// package with an apply method is one.
type Action interface {
	// find checks that what the action works on is there, and returns its module, if any.
	find(g *Game, module int) (*bomb.Slot, error)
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
	slot, err := r.Action.find(g, r.Module)
	found := request{Actor: r.Actor, slot: slot}
	if slot != nil {
		found.module = slot.Module
		g.claims.Recognise(slot.Number, r.Actor.Player)
	}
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

// An action embeds one of these, to say what it works on.
type (
	onChannel  struct{}
	onAnyBomb  struct{}
	onLiveBomb struct{}
	onModule   struct{}
	onUnsolved struct{}
)

func (onChannel) find(*Game, int) (*bomb.Slot, error) { return nil, nil }

func (onAnyBomb) find(g *Game, _ int) (*bomb.Slot, error) {
	if g.round == nil {
		return nil, event.NoBomb
	}
	return nil, nil
}

func (onLiveBomb) find(g *Game, _ int) (*bomb.Slot, error) {
	if !g.Live() {
		return nil, event.NoBomb
	}
	return nil, nil
}

func (onModule) find(g *Game, module int) (*bomb.Slot, error) {
	switch {
	case g.round == nil:
		return nil, event.NoBomb
	case module < 1 || module > len(g.bomb.Slots):
		return nil, event.NoSuchModule
	}
	return g.slot(module), nil
}

func (onUnsolved) find(g *Game, module int) (*bomb.Slot, error) {
	if !g.Live() {
		return nil, event.NoBomb
	}
	slot, err := onModule{}.find(g, module)
	if err == nil {
		err = slot.CheckUnsolved()
	}
	return slot, err
}
