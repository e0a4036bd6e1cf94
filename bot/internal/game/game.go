// Package game puts a channel's bomb, claims, queue, notes, scores and votes together. It
// takes actions from actors, and returns events.
//
// It is deterministic: time and seeds come from its caller, and it has no goroutines,
// sleeps, I/O or logging. The caller stores its Changes before announcing any event.
package game

import (
	"slices"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bench"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/game/schedule"
	"defusebot/bot/internal/game/score"
	"defusebot/bot/internal/game/settings"
	"defusebot/bot/internal/game/vote"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
)

// World is what the game cannot know by itself.
type World interface {
	// Seed returns 64 secret random bits.
	Seed() uint64
	// FindPlayer looks up a name among the players who have been seen.
	FindPlayer(name string) (viewer.Player, bool)
	Rank(playerID string) (record.Standing, error)
	Top() ([]record.Standing, error)
	// Report is that of a finished bomb, or nil.
	Report(bomb int64) (*record.Report, error)
}

// Game is one channel. It is not safe for concurrent use.
type Game struct {
	Settings settings.Settings
	world    World
	lasting
	// round is nil before the first bomb.
	*round
	// pauses leaves out a mod's, which is stored with the bomb.
	pauses event.Pause
	// events are those of the present call, and credits those not yet handed to the store.
	events  []event.Event
	credits []record.Credit
	// actedAt is the time at the last action or wake, on the bomb's clock and the channel's.
	actedAt struct{ bomb, channel time.Duration }
}

// lasting is what outlasts a bomb.
type lasting struct {
	clock    schedule.Clock
	schedule schedule.Schedule
	bench    bench.Bench
	votes    vote.Votes
}

// New returns a game with no bomb.
func New(cfg config.Config, world World) *Game {
	g := &Game{Settings: settings.Settings{Overrides: map[string]string{}}, world: world}
	g.Settings.SetBase(cfg)
	return g
}

// Live reports whether there is a bomb that has not ended.
func (g *Game) Live() bool { return g.round != nil && g.bomb.Result == nil }

// Status is the game in brief.
func (g *Game) Status() (status event.Status) {
	if g.round != nil {
		status = g.bomb.Status()
		status.Number, status.Health, status.Untouched = g.number, g.teams.Health, g.start.Untouched
	}
	if g.schedule.NextAt != 0 {
		status.NextIn = max(g.schedule.NextAt-g.clock.Now, 1)
	}
	status.Pause, status.MayRun = g.activePauses(), max(viewer.Least(g.Settings.Game.WhoMayRun), viewer.Least(g.Settings.Game.WhoMayPlay))
	return status
}

// emit records an event, and lets the other concepts react to it at once.
func (g *Game) emit(player viewer.Player, module event.Module, e event.Event) {
	head := e.Head()
	*head = event.Header{Player: player, Module: module, Status: g.Status()}
	head.ToOwner = module.Number != 0 && g.claims.Owns(module.Number, player)
	g.events = append(g.events, e)
	if head.Status.Versus {
		g.teams.Apply(e)
		head.Status.Health = g.teams.Health
	}
	if credit, scores := score.Credit(e); scores {
		g.scores.Add(credit)
		g.credits = append(g.credits, credit)
	}
	g.react(e)
}

// react is all that follows in one concept from an event of another.
func (g *Game) react(e event.Event) {
	player, module := e.Head().Player, e.Head().Module
	switch e := e.(type) {
	case *event.Claimed:
		if !e.Again {
			g.changedHands(module)
		}
		g.takePart(player, g.slot(module.Number))
		g.emit(player, module, &event.Shown{Display: g.slot(module.Number).Display()})
	case *event.Released, *event.Reserved:
		g.changedHands(module)
	case *event.PressWaits:
		if g.Settings.Enabled(commands.Claim) && !module.Needy() {
			g.claims.ClaimQuietly(module, g.slot(module.Number).Waiting.Author.Actor)
		}
	case *event.Struck:
		// A boss moves on with no move of its own, when another module's solve strikes on it.
		if module.Kind.Boss() {
			g.queue.Outdate(module.Number)
		}
	case *event.StrikeRemoved:
		g.shares.Remove(player.ID, e.Uncounted)
	case *event.Closed:
		if e.Reason == event.ModuleSolved {
			g.claims.Forget(module.Number)
		}
		g.recent.Forget(module.Number)
		g.queue.Drop(host{g}, event.Drop{Reason: e.Reason}, queue.Pick{Module: module.Number}.Has)
	}
}

// announce emits an event that has no player and no module.
func (g *Game) announce(e event.Event) { g.emit(viewer.Player{}, event.Module{}, e) }

// finish does what the present call has made due, and returns its events.
func (g *Game) finish() []event.Event {
	g.endIfDecided()
	if g.Live() && !event.OnlyAnswers(g.events) {
		caller{g}.runHeld()
	}
	if g.Live() {
		g.bomb.RouseNeedies()
	}
	poll{g}.cancelIfMoot()
	g.schedule.Plan(&g.clock, g.Settings.Game.NextBombAfter, g.Live())
	g.markActed()
	events := g.events
	g.events = nil
	return events
}

func (g *Game) markActed() {
	if g.actedAt.channel = g.clock.Now; g.round != nil {
		g.actedAt.bomb = g.bomb.Now
	}
}

// host is the game as its concepts see it.
type host struct{ game *Game }

func (h host) Emit(p viewer.Player, m event.Module, e event.Event) { h.game.emit(p, m, e) }

func (h host) Paused() bool { return h.game.activePauses() != 0 }

func (h host) Now() time.Duration { return h.game.bomb.Now }

func (h host) ClaimLimit() int { return h.game.Settings.Game.ClaimLimit }

func (h host) Owner(module int) *viewer.Player { return h.game.claims.Owner(module) }

func (h host) GuardRails() bool { return rails{h.game}.on() }

func (h host) Spare(by viewer.Actor, fatal bool) time.Duration { return rails{h.game}.spare(by, fatal) }

func (h host) Pending(module int, playerID string) (queued, waiting bool) {
	w := h.game.slot(module).Waiting
	queued = slices.ContainsFunc(h.game.queue, func(m queue.Move) bool { return m.Module == module && m.Author.ID == playerID })
	return queued, w != nil && w.Author.ID == playerID
}
