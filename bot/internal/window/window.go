// Package window is the sliding window behind every rate limit.
package window

import (
	"slices"
	"time"
)

// Window counts events over a sliding span of time.
type Window struct {
	Span time.Duration
	// Times has the recent events, oldest first.
	Times []time.Time
	// added is when the last event was added. The pace counts from it, so that postponing
	// each event does not lengthen every gap.
	added time.Time
}

// Add records an event, and forgets those that have left the window.
func (w *Window) Add(now time.Time) {
	w.Times = append(slices.DeleteFunc(w.Times, func(t time.Time) bool { return now.Sub(t) >= w.Span }), now)
	w.added = now
}

// Restore counts the events of an earlier process, as later by a margin. Future times,
// from a clock that was set back, count as now.
func (w *Window) Restore(times []time.Time, now time.Time, margin time.Duration) {
	for _, t := range times {
		w.Add(now.Add(-min(max(now.Sub(t.Add(margin)), 0), w.Span)))
	}
}

// Postpone counts an event from a later time.
func (w *Window) Postpone(from, to time.Time) {
	if at := slices.IndexFunc(w.Times, from.Equal); at >= 0 {
		w.Times = slices.Delete(w.Times, at, at+1)
	}
	at, _ := slices.BinarySearchFunc(w.Times, to, time.Time.Compare)
	w.Times = slices.Insert(w.Times, at, to)
}

// Count is how many events are within the window.
func (w *Window) Count(now time.Time) int {
	expired := slices.IndexFunc(w.Times, func(t time.Time) bool { return now.Sub(t) < w.Span })
	if expired < 0 {
		return 0
	}
	return len(w.Times) - expired
}

// Allow records an event if that keeps within limit, and reports whether it did.
func (w *Window) Allow(now time.Time, limit int) bool {
	if now.Before(w.Next(limit)) {
		return false
	}
	w.Add(now)
	return true
}

// Next is the earliest time at which one more event keeps within limit.
func (w *Window) Next(limit int) time.Time {
	if len(w.Times) < limit {
		return time.Time{}
	}
	return w.Times[len(w.Times)-limit].Add(w.Span)
}

// NextPaced is like Next, but spreads the second half of the limit evenly, so that
// a burst never makes the next event wait for the whole span.
func (w *Window) NextPaced(limit int) time.Time {
	used := w.Times[max(0, len(w.Times)-limit):]
	if len(used) < max(1, limit/2) {
		return time.Time{}
	}
	var gap time.Duration
	for i, t := range used {
		eventsUntilExpiry := limit - len(used) + i + 1
		gap = max(gap, t.Add(w.Span).Sub(w.added)/time.Duration(eventsUntilExpiry))
	}
	return w.added.Add(gap)
}
