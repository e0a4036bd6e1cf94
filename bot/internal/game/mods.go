package game

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/queue"
	"defusebot/modules/catalog"
)

// The actions with which a mod puts a bomb right.
type (
	// Reset deals a module afresh.
	Reset struct{ onUnsolved }
	// Solve takes a module out of play, for no points.
	Solve struct{ onUnsolved }
	// SolveBomb is Solve for every module.
	SolveBomb struct{ onLiveBomb }
	// AddTime adds to a countdown or, with Remove, takes from it.
	AddTime struct {
		onLiveBomb
		Time   time.Duration
		Remove bool
	}
	// SetTime sets a countdown.
	SetTime struct {
		onLiveBomb
		Time time.Duration
	}
	// AddStrikes adds strikes that have no author.
	AddStrikes struct {
		onLiveBomb
		Count int
	}
	// RemoveStrikes takes back the last strikes.
	RemoveStrikes struct {
		onAnyBomb
		Count int
	}
	// SetStrikeLimit sets the strike that ends the bomb.
	SetStrikeLimit struct {
		onLiveBomb
		Count int
	}
	// Stop drops every waiting and queued move or, between bombs, calls off the next.
	Stop struct{ onChannel }
)

func (Reset) apply(_ *Game, r request) error {
	r.slot.Reset(r.Player)
	return nil
}

func (Solve) apply(g *Game, r request) error {
	g.bomb.ForceSolve(r.slot, r.Actor)
	return nil
}

// The bosses go first, or they would post a stage for each solve.
func (SolveBomb) apply(g *Game, r request) error {
	for _, bosses := range []bool{true, false} {
		for _, s := range g.bomb.Slots {
			if s.Solved == nil && s.Kind.Boss() == bosses && !s.Needy() {
				g.bomb.ForceSolve(s, r.Actor)
			}
		}
	}
	return nil
}

func (a AddTime) apply(g *Game, r request) error {
	var e event.Event = &event.TimeAdded{Time: a.Time}
	reading := g.bomb.Timer() + a.Time
	if a.Remove {
		e, reading = &event.Adjusted{What: event.TimeRemoved}, g.bomb.Timer()-a.Time
	}
	return setClock(g, r, a.Time, reading, e)
}

func (a SetTime) apply(g *Game, r request) error {
	return setClock(g, r, a.Time, a.Time, &event.Adjusted{What: event.TimeSet})
}

func setClock(g *Game, r request, typed, reading time.Duration, e event.Event) error {
	switch {
	case typed < time.Second || typed > catalog.MaxTime:
		return event.BadTime
	case g.bomb.Mode.CountsUp:
		return event.ClockCountsUp
	case reading > catalog.MaxTime:
		return event.Refusal{Reason: event.ClockFull, Time: catalog.MaxTime}
	case reading < time.Second:
		return event.ClockTooLow
	}
	g.bomb.ShiftClock(reading - g.bomb.Timer())
	return g.answer(r, e)
}

func checkCount(count int) error {
	if count < 1 || count > catalog.MaxStrikes {
		return event.Refusal{Reason: event.BadCount, Limit: catalog.MaxStrikes}
	}
	return nil
}

func (a AddStrikes) apply(g *Game, r request) error {
	if err := checkCount(a.Count); err != nil {
		return err
	}
	for range a.Count {
		g.bomb.AddStrike()
	}
	return g.answer(r, &event.Adjusted{What: event.StrikeAdded})
}

func (a RemoveStrikes) apply(g *Game, r request) error {
	if err := checkCount(a.Count); err != nil {
		return err
	}
	if len(g.bomb.Penalties) == 0 {
		return event.NoStrike
	}
	for range min(a.Count, len(g.bomb.Penalties)) {
		g.bomb.RemoveStrike(r.Player)
	}
	if !g.Live() {
		g.announce(&event.ReportRevised{Report: g.bomb.Report()})
	}
	return nil
}

func (a SetStrikeLimit) apply(g *Game, r request) error {
	switch err := checkCount(a.Count); {
	case err != nil:
		return err
	case g.bomb.StrikeLimit == 0:
		return event.NoStrikeLimit
	case a.Count <= g.bomb.Strikes:
		return event.Refusal{Reason: event.LimitTooLow, Count: g.bomb.Strikes}
	}
	g.bomb.StrikeLimit = a.Count
	return g.answer(r, &event.Adjusted{What: event.StrikeLimitSet})
}

func (Stop) apply(g *Game, r request) error {
	if g.Live() {
		why := event.Drop{Reason: event.StoppedByMod, By: r.Player}
		return g.answer(r, &event.Stopped{Waiting: g.bomb.DropWaitingOf("", why), Queued: g.queue.Drop(host{g}, why, queue.Pick{}.Has)})
	}
	if g.schedule.NextAt == 0 {
		return event.NoBomb
	}
	g.schedule.NextAt, g.schedule.CalledOff = 0, true
	return g.answer(r, &event.NextCalledOff{})
}
