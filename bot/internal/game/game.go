// Package game puts a channel's bomb, claims, queue, notes and scores together. It takes
// actions from actors, and returns events.
//
// It is deterministic: time and seeds come from its caller, and it has no goroutines,
// sleeps, I/O or logging. The caller stores its Changes before announcing any event.
package game

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/game/claims"
	"defusebot/bot/internal/game/notes"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/game/score"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/config"
)

// World is what the game cannot know by itself.
type World interface {
	// Seed returns 64 secret random bits.
	Seed() uint64
	// FindPlayer looks up a name among the players who have been seen.
	FindPlayer(name string) (viewer.Player, bool)
	Rank(playerID string) (record.Standing, error)
	// Report is that of a finished bomb, or nil.
	Report(bomb int64) (*record.Report, error)
	Top() ([]record.Standing, error)
}

// Game is one channel. It is not safe for concurrent use.
type Game struct {
	// Public says that the players are strangers, who can type at the same time unaware
	// of each other.
	Public bool
	config config.Config
	world  World
	// round is nil before the first bomb.
	*round
	// pauses leaves out a mod's, which is stored with the bomb.
	pauses event.Pause
	// events are those of the present call, and credits those not yet handed to the store.
	events  []event.Event
	credits []record.Credit
}

// round is the live or latest bomb, with all that lasts as long as it does.
type round struct {
	// number counts the channel's bombs from 1.
	number int64
	bomb   *bomb.Bomb
	claims *claims.Claims
	queue  queue.Queue
	notes  notes.Notes
	scores score.Totals
	// The rest is not stored. actedAt is the bomb's Now at the last action or wake.
	actedAt   time.Duration
	lastMoves map[int]lastMove
	// saved has each slot's version as Changes last saw it.
	saved map[int]bomb.Version
}

// New returns a game with no bomb.
func New(cfg config.Config, world World) *Game { return &Game{config: cfg, world: world} }

// Config is the one in force.
func (g *Game) Config() config.Config { return g.config }

func (g *Game) newRound(number int64, b *bomb.Bomb) *round {
	return &round{
		number: number, bomb: b, claims: claims.New(host{g}), scores: score.Totals{},
		actedAt: b.Now, lastMoves: map[int]lastMove{}, saved: map[int]bomb.Version{},
	}
}

// Live reports whether there is a bomb that has not ended.
func (g *Game) Live() bool { return g.round != nil && g.bomb.Result == nil }

// Status is the game in brief.
func (g *Game) Status() (status event.Status) {
	if g.round != nil {
		status = g.bomb.Status()
	}
	status.Pause, status.MayRun = g.activePauses(), viewer.Least(g.config.Game.WhoMayRun)
	return status
}

// emit records an event, and lets the other concepts react to it at once.
func (g *Game) emit(player viewer.Player, module event.Module, e event.Event) {
	toOwner := module.Number != 0 && g.claims.Owns(module.Number, player)
	*e.Head() = event.Header{Player: player, Module: module, ToOwner: toOwner, Status: g.Status()}
	g.events = append(g.events, e)
	if credit, scores := score.Credit(e); scores {
		g.scores.Add(credit)
		g.credits = append(g.credits, credit)
	}
	switch e := e.(type) {
	case *event.Claimed:
		g.emit(player, module, &event.Shown{Display: g.bomb.Display(g.slot(module.Number))})
	case *event.PressWaits:
		g.claims.ClaimQuietly(module, player)
	case *event.Struck:
		delete(g.lastMoves, module.Number)
	case *event.Closed:
		if e.Reason == event.ModuleSolved {
			g.claims.Forget(module.Number)
		}
		g.queue.Drop(host{g}, event.Drop{Reason: e.Reason}, queue.Pick{Module: module.Number}.Has)
	}
}

// finish ends a bomb whose end is decided, and returns the events of the present call.
func (g *Game) finish() []event.Event {
	g.endIfDecided()
	if g.round != nil {
		g.actedAt = g.bomb.Now
	}
	events := g.events
	g.events = nil
	return events
}

func (g *Game) slot(number int) *bomb.Slot { return g.bomb.Slots[number-1] }

// host is the game as its concepts see it.
type host struct{ game *Game }

func (h host) Emit(p viewer.Player, m event.Module, e event.Event) { h.game.emit(p, m, e) }

func (h host) Paused() bool { return h.game.activePauses() != 0 }

func (h host) Now() time.Duration { return h.game.bomb.Now }

func (h host) ClaimLimit() int { return h.game.config.Game.ClaimLimit }
