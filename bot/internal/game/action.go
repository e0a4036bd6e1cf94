package game

import (
	"errors"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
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
	// Extra is what was typed after a command that may pass over words.
	Extra string
}

// request is a Request whose module has been found.
type request struct {
	viewer.Actor
	slot   *bomb.Slot
	module event.Module
}

// Do carries out a request. Whether the actor's badges allow it is the caller's to check.
func (g *Game) Do(r Request) []event.Event {
	if g.Ignores(r.Actor) {
		return nil
	}
	found := request{Actor: r.Actor}
	err := g.find(&found, r.Action.target(), r.Module)
	if err == nil && !onlyAsks(r.Action, found.slot) {
		found.Actor, err = g.admit(r.Actor)
	}
	if err == nil && r.Extra != "" && found.slot != nil {
		if _, notMove := found.slot.Presses(r.Extra); !isTypo(notMove) {
			err = event.ExtraMove
		}
	}
	if err == nil {
		err = r.Action.apply(g, found)
	}
	if err != nil {
		g.emit(found.Player, found.module, &event.Refused{Err: err})
	}
	if g.round != nil && g.events != nil {
		g.work.LastCommand = g.bomb.Now
	}
	return g.finish()
}

func isTypo(err error) bool {
	_, is := errors.AsType[modules.Typo](err)
	return is
}

// Ignores reports whether an actor is benched, and so gets no answer of any kind.
func (g *Game) Ignores(actor viewer.Actor) bool {
	return g.bench.Level(actor, g.clock.Now) == viewer.Benched
}

// admit raises a newcomer with enough solves to a regular, and refuses one who may not play.
func (g *Game) admit(actor viewer.Actor) (viewer.Actor, error) {
	rules := g.Settings.Game
	matters := g.Settings.GuardRails() || rules.WhoMayPlay == commands.Regular || rules.WhoMayRun == commands.Regular
	if actor.Level == viewer.Newcomer && matters && g.solvesAtStart(actor.ID) >= rules.RegularSolves {
		actor.Level = viewer.Regular
	}
	if least := viewer.Least(rules.WhoMayPlay); actor.Level < least {
		return actor, event.Refusal{Reason: event.MayNotPlay, Text: string(rules.WhoMayPlay)}
	}
	return actor, nil
}

// onlyWatches reports whether an actor may not play. Their looks are no work on a module,
// or they would count as no in votes in which they have no ballot.
func (g *Game) onlyWatches(actor viewer.Actor) bool {
	if g.Settings.Game.WhoMayPlay == commands.Anyone {
		return false
	}
	_, err := g.admit(actor)
	return err != nil
}

// solvesAtStart leaves out those of a live bomb. With unreadable scores it is 0.
func (g *Game) solvesAtStart(playerID string) int {
	const remembered = 4096
	if !g.Live() {
		standing, _ := g.world.Rank(playerID)
		return standing.Solves
	}
	solves, known := g.solves[playerID]
	if !known {
		standing, _ := g.world.Rank(playerID)
		solves = max(standing.Solves-g.scores.Get(playerID).Solves, 0)
		if len(g.solves) == remembered {
			clear(g.solves)
		}
		g.solves[playerID] = solves
	}
	return solves
}

// question is embedded by the actions that are open to those who may not play.
type question struct{}

func (question) asks() {}

func onlyAsks(action Action, slot *bomb.Slot) bool {
	if move, isMove := action.(Move); isMove {
		return slot.IsLook(move.Text)
	}
	_, asks := action.(interface{ asks() })
	return asks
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
