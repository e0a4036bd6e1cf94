package game

import (
	"cmp"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
)

// Wake is the next thing that the game does by itself.
type Wake struct {
	In time.Duration
	// Fatal means that time runs out.
	Fatal bool
	task  task
}

// task is the kind of a Wake. Of those that fall on one instant, the first here goes first.
type task int

const (
	wakeModule task = iota
	finishTake
	warn
	closeVote
	endIdle
	startNext
	runOut
)

// Running reports whether the bomb's clock runs.
func (g *Game) Running() bool { return g.Live() && g.activePauses() == 0 }

// chatCanAct reports whether the channel's clock runs.
func (g *Game) chatCanAct() bool { return g.pauses&(event.ChatPause|event.DiskPause) == 0 }

// NextWake says how long the game can be left alone, unless that is for ever.
func (g *Game) NextWake() (next Wake, pending bool) {
	consider := func(t task, at, now time.Duration) {
		if in := max(at-now, 0); at != bomb.Never && (!pending || in < next.In || in == next.In && t < next.task) {
			next, pending = Wake{In: in, Fatal: t == runOut, task: t}, true
		}
	}
	if g.Running() {
		_, at := g.bomb.NextWake()
		consider(wakeModule, at, g.bomb.Now)
		if module, at := g.claims.NextTake(); module != 0 {
			consider(finishTake, at, g.bomb.Now)
		}
		consider(warn, g.bomb.NextWarning(), g.bomb.Now)
		consider(endIdle, g.idleAt(), g.bomb.Now)
		consider(runOut, g.bomb.RunsOut(), g.bomb.Now)
	}
	if v := g.votes.Running; v != nil && g.chatCanAct() {
		consider(closeVote, v.EndsAt, g.clock.Now)
	}
	if g.schedule.NextAt != 0 && g.pauses == 0 {
		consider(startNext, g.schedule.NextAt, g.clock.Now)
	}
	return next, pending
}

// idleAt is when the bomb ends for lack of commands. A waiting press puts that off, but
// by no more than its module's allowance, or one line could keep an empty bomb going all day.
func (g *Game) idleAt() time.Duration {
	limit := g.Settings.Game.IdleEnd
	if g.Settings.Public && g.bomb.Mode.Practice {
		limit = min(cmp.Or(limit, practiceIdle), practiceIdle)
	}
	if limit == 0 {
		return bomb.Never
	}
	for _, s := range g.bomb.Slots {
		if s.Waiting != nil {
			limit = max(limit, s.Kind.Allowance)
		}
	}
	return g.work.LastCommand + limit
}

// Elapse moves time on, by no more than NextWake allows.
func (g *Game) Elapse(d time.Duration) {
	if g.Running() {
		g.bomb.Now += d
	}
	if g.chatCanAct() {
		g.clock.Elapse(d)
	}
}

// Rewind takes back the last span of time, in which chat turns out not to have been heard.
// It undoes nothing, so it stops at the last thing that happened. It reports whether the
// bomb's time moved.
func (g *Game) Rewind(span time.Duration) bool {
	if g.clock.Now < g.clock.Last && span > 0 {
		g.clock.Now = max(g.clock.Now-span, g.actedAt.channel)
	}
	if !g.Running() || span <= 0 || g.bomb.Now == g.actedAt.bomb {
		return false
	}
	g.bomb.Now = max(g.bomb.Now-span, g.actedAt.bomb)
	return true
}

// Wake does one thing that is due, if there is any.
func (g *Game) Wake() []event.Event {
	wake, pending := g.NextWake()
	if !pending || wake.In > 0 {
		return nil
	}
	switch wake.task {
	case wakeModule:
		slot, _ := g.bomb.NextWake()
		waiting := slot.Waiting
		slot.Wake()
		if slot.Waiting != waiting {
			g.recent.Renew(slot.Number, g.bomb.Now)
		}
	case finishTake:
		module, _ := g.claims.NextTake()
		g.claims.FinishTake(g.slot(module).Module)
	case warn:
		g.bomb.Warn()
	case closeVote:
		poll{g}.close()
	case endIdle:
		g.end(event.Result{Outcome: event.Abandoned, Cause: event.Idle})
	case startNext:
		g.startByItself(g.schedule.NextMission(g.Settings.Game))
	case runOut:
		g.end(event.Result{Outcome: event.Exploded, Cause: event.OutOfTime})
	}
	return g.finish()
}
