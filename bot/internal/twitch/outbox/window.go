package outbox

import (
	"slices"
	"time"
)

// Window is a sliding window over the times at which something limited was done.
type Window struct {
	Span  time.Duration
	times []time.Time
}

// Spend records one use.
func (w *Window) Spend(now time.Time) {
	w.times = slices.DeleteFunc(w.times, func(t time.Time) bool { return now.Sub(t) >= w.Span })
	w.times = append(w.times, now)
}

// Free is the earliest time at which one more use keeps within limit.
func (w *Window) Free(limit int) time.Time {
	if len(w.times) < limit {
		return time.Time{}
	}
	return w.times[len(w.times)-limit].Add(w.Span)
}

// paced is like Free, but spreads the second half of the limit evenly. Spent at
// once, it would leave a strike waiting for the whole span.
func (w *Window) paced(limit int) time.Time {
	used := w.times[max(0, len(w.times)-limit):]
	if len(used) < limit/2 {
		return time.Time{}
	}
	last := used[len(used)-1]
	var gap time.Duration
	for i, t := range used {
		usesUntilExpiry := limit - len(used) + i + 1
		gap = max(gap, t.Add(w.Span).Sub(last)/time.Duration(usesUntilExpiry))
	}
	return last.Add(gap)
}

func (w *Window) last() time.Time {
	if len(w.times) == 0 {
		return time.Time{}
	}
	return w.times[len(w.times)-1]
}

func later(a, b time.Time) time.Time {
	if b.After(a) {
		return b
	}
	return a
}
