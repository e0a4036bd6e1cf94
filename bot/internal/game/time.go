package game

import (
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/round"
)

// stopsAll are the reasons for a pause that also stop votes, desks and the wait for the next bomb.
const stopsAll = event.ChatPause | event.DiskPause | event.OffPause

// Pauses are the reasons that AddPause and Load gave, and the off switch, whether or not a bomb is live.
func (g *Game) Pauses() event.Pause {
	if g.Off {
		return g.pauses | event.OffPause
	}
	return g.pauses
}

// AddPause adds a reason for a pause, and tells nobody.
func (g *Game) AddPause(reason event.Pause) { g.pauses |= reason }

// LiftPause takes reasons away, and reports whether that has set the bomb going.
func (g *Game) LiftPause(reasons event.Pause) bool {
	wasRunning := g.Round.Running()
	g.pauses &^= reasons
	return g.Round.Running() && !wasRunning
}

// ChatCanAct reports whether the channel's clock runs.
func (g *Game) ChatCanAct() bool { return g.Pauses()&stopsAll == 0 }

// NextWake says how long the game can be left alone. Settle must follow the wake.
func (g *Game) NextWake() round.Wake {
	next := g.Round.NextWake()
	if v := g.Votes.Running; v != nil && g.ChatCanAct() {
		next.Consider(round.Wake{In: max(v.EndsAt-g.Time.Now, 0), Do: g.closeVote})
	}
	if g.Schedule.NextAt != 0 && g.Pauses()&^event.RestartPause == 0 {
		next.Consider(round.Wake{In: max(g.Schedule.NextAt-g.Time.Now, 0), Do: g.startNext})
	}
	if g.abandonAt != 0 && g.Round.Pauses() == event.RestartPause {
		next.Consider(round.Wake{In: max(g.abandonAt-g.Time.Now, 0), Do: func() { g.Round.End(event.Result{Outcome: event.Abandoned, Cause: event.Idle}) }})
	}
	if g.ChatCanAct() {
		next.Consider(g.Desks.NextWake())
	}
	return next
}

// Attended follows each command that the bot answers about the shared bomb, and puts off its end for idleness.
func (g *Game) Attended() {
	if g.Round != nil {
		g.Round.Rails.Work.LastCommand, g.Round.Rails.Work.Warned = g.Round.Bomb.Now, false
	}
	g.awaitResume()
}

// awaitResume lets idle_end end a bomb that a restart has paused, or a channel that runs itself would stop for good.
func (g *Game) awaitResume() {
	g.abandonAt = 0
	if limit := g.Settings.Game.IdleEnd; limit != 0 && g.pauses&event.RestartPause != 0 {
		g.abandonAt = g.Time.Deadline(limit)
	}
}

// SetCalendar takes the real date, which runs on while the bot is stopped or its computer sleeps.
func (g *Game) SetCalendar(date time.Time) {
	if date.After(g.Calendar) {
		g.Calendar = date.Round(0).UTC()
	}
}

// Elapse moves time on, by no more than NextWake allows.
func (g *Game) Elapse(d time.Duration) {
	g.Uptime += d
	g.Calendar = g.Calendar.Add(d)
	g.Round.Elapse(d)
	if g.ChatCanAct() {
		g.Time.Elapse(d)
	}
}

// Rewind takes back the last span of time, in which chat turns out not to have been heard. It
// reports whether the bomb's time moved.
func (g *Game) Rewind(span time.Duration) bool {
	if g.Time.Now < g.Time.Last && span > 0 {
		g.Time.Now = max(g.Time.Now-span, g.actedAt)
	}
	return g.Round.Rewind(span)
}
