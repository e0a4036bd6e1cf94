package round

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
)

// Wake is the next thing that happens by itself. The zero Wake is none.
type Wake struct {
	In time.Duration
	// Fatal means that time runs out.
	Fatal bool
	Do    func()
}

// Consider replaces the wake with another, unless that is later. Of two wakes at one instant, the one
// that was considered first goes first, but a fatal one goes last.
func (w *Wake) Consider(other Wake) {
	if other.Do != nil && (w.Do == nil || other.In < w.In || other.In == w.In && w.Fatal) {
		*w = other
	}
}

// NextWake says how long the round can be left alone.
func (r *Round) NextWake() Wake {
	if !r.Ticking() {
		return Wake{}
	}
	return r.Next()
}

// Next is the next wake of a live round, in time played.
func (r *Round) Next() (next Wake) {
	consider := func(at time.Duration, fatal bool, do func()) {
		if at != bomb.Never {
			next.Consider(Wake{max(at-r.Bomb.Now, 0), fatal, do})
		}
	}
	slot, at := r.Bomb.NextWake()
	consider(at, false, func() { r.wakeModule(slot) })
	if module, at := r.Claims.NextTake(); module != 0 {
		consider(at, false, func() { r.Claims.FinishTake(r.Slot(module).Module) })
	}
	// Settle follows every wake.
	consider(r.Mode.due(), false, func() {})
	consider(r.Bomb.NextWarning(), false, r.Bomb.Warn)
	if at := r.idleAt(); at != bomb.Never && at-r.Rails.Work.LastCommand > idleWarning && !r.Rails.Work.Warned {
		consider(at-idleWarning, false, r.warnOfIdleEnd)
	}
	consider(r.idleAt(), false, func() { r.End(event.Result{Outcome: event.Abandoned, Cause: event.Idle}) })
	consider(r.Bomb.RunsOut(), true, func() { r.End(event.Result{Outcome: event.Exploded, Cause: event.OutOfTime}) })
	return next
}

func (r *Round) wakeModule(s *bomb.Slot) {
	waiting := s.Waiting
	s.Wake()
	if s.Waiting != waiting {
		r.Rails.recent.Renew(s.Number, r.Bomb.Now)
	}
}

const idleWarning = time.Minute

func (r *Round) warnOfIdleEnd() {
	r.Rails.Work.Warned = true
	r.announce(&event.Announced{Text: "Nobody seems to be playing, so the bomb ends in " + chat.Minutes(idleWarning) + ". Any command keeps it going"})
}

// idleAt is when the bomb ends for lack of commands. A waiting press puts that off, but
// by no more than its module's allowance, or one line could keep an empty bomb going all day.
func (r *Round) idleAt() time.Duration {
	limit := r.Mode.idleLimit(r.host.House())
	if limit == 0 {
		return bomb.Never
	}
	for _, s := range r.Bomb.Slots {
		if s.Waiting != nil {
			limit = max(limit, s.Kind.Allowance)
		}
	}
	return r.Rails.Work.LastCommand + limit
}

// Elapse moves time on, by no more than NextWake allows.
func (r *Round) Elapse(d time.Duration) {
	if r.Ticking() {
		r.Bomb.Now += d
	}
}

// Rewind takes back a span of time, but stops at the last thing that happened, since it undoes
// nothing. It reports whether the time moved.
func (r *Round) Rewind(span time.Duration) bool {
	if !r.Ticking() || span <= 0 || r.Bomb.Now == r.actedAt {
		return false
	}
	r.Bomb.Now = max(r.Bomb.Now-span, r.actedAt)
	return true
}
