package game

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/bot/internal/viewer"
	"defusebot/modules/catalog"
)

// The actions with which a mod puts things right.
type (
	// Reset deals a module afresh.
	Reset struct{ onUnsolved }
	// Solve takes a module out of play, for no points.
	Solve struct{ onUnsolved }
	// AddTime adds to a countdown.
	AddTime struct {
		onLiveBomb
		Time time.Duration
	}
	// RemoveStrike takes back the last strike.
	RemoveStrike struct{ onAnyBomb }
	// Stop drops every waiting and queued move or, between bombs, calls off the next.
	Stop struct{ onAnyBomb }
)

func (Reset) apply(g *Game, r request) error {
	g.bomb.Reset(r.slot, r.Player)
	return nil
}

func (Solve) apply(g *Game, r request) error {
	g.bomb.ForceSolve(r.slot, r.Player)
	return nil
}

func (RemoveStrike) apply(g *Game, r request) error { return g.bomb.RemoveStrike(r.Player) }

// longestClock keeps the clock's arithmetic far from overflow.
const longestClock = 10 * catalog.MaxTime

func (a AddTime) apply(g *Game, r request) error {
	switch {
	case a.Time < time.Second || a.Time > catalog.MaxTime:
		return event.BadTime
	case g.bomb.Mode.CountsUp:
		return event.ClockCountsUp
	case g.bomb.Timer()+a.Time > longestClock:
		return event.Refusal{Reason: event.ClockFull, Time: longestClock}
	}
	g.bomb.ShiftClock(a.Time)
	return g.answer(r, &event.TimeAdded{Time: a.Time})
}

func (Stop) apply(g *Game, r request) error {
	if g.Live() {
		why := event.Drop{Reason: event.StoppedByMod, By: r.Player}
		return g.answer(r, &event.Stopped{Waiting: g.bomb.DropWaitingOf("", why), Queued: g.queue.Drop(host{g}, why, queue.Pick{}.Has)})
	}
	if g.bomb.NextAt == 0 {
		return event.NoBomb
	}
	g.bomb.NextAt = 0
	return g.answer(r, &event.NextCalledOff{})
}

// Remove takes text that a mod deleted out of the game. A player who is sent away for
// long loses their claims and moves too.
func (g *Game) Remove(removal chat.Removal) []event.Event {
	if g.round == nil {
		return nil
	}
	g.emit(viewer.Player{}, event.Module{}, &event.Erased{Removal: removal})
	g.notes.Erase(removal)
	g.queue.Erase(removal)
	if removal.Long && g.Live() {
		why := event.Drop{Reason: event.AuthorRemoved}
		g.queue.Drop(host{g}, why, func(m queue.Move) bool { return m.Author.ID == removal.UserID })
		g.bomb.DropWaitingOf(removal.UserID, why)
		for _, s := range g.bomb.Slots {
			g.claims.Evict(s.Module, removal.UserID)
		}
	}
	return g.finish()
}
