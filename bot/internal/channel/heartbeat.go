package channel

import (
	"slices"
	"sync"
	"time"
)

const (
	beatEvery = time.Second
	// maxGap is the longest that the bot can stand still before that counts as a pause.
	maxGap = 2500 * time.Millisecond
	// gapMemory is more than a dead link takes to be noticed.
	gapMemory = 2 * time.Minute
)

// Heartbeat is the clock of all loops: real time, without the gaps in which the process
// did not run, as when a laptop sleeps. It beats only while a bomb runs. Its zero value is ready.
type Heartbeat struct {
	mu      sync.Mutex
	running int
	timer   *time.Timer
	// last is when the process was last known to run.
	last time.Time
	// lost is the length of all gaps, and gaps has the recent ones.
	lost time.Duration
	gaps []gap
	// noticed is closed at the next gap.
	noticed chan struct{}
}

type gap struct{ start, end time.Time }

func (h *Heartbeat) now() time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.observe().Add(-h.lost)
}

// observe looks for a gap, and returns the real time.
func (h *Heartbeat) observe() time.Time {
	now := time.Now()
	// On macOS and Linux only the wall clock runs on while the computer sleeps.
	if length := now.Sub(h.last); h.running > 0 && max(length, now.Round(0).Sub(h.last)) > maxGap {
		h.lost += length
		h.gaps = append(slices.DeleteFunc(h.gaps, func(g gap) bool { return h.last.Sub(g.end) > gapMemory }), gap{h.last, now})
		if h.noticed != nil {
			close(h.noticed)
			h.noticed = nil
		}
	}
	h.last = now
	return now
}

// at is what now returned at a recent real time.
func (h *Heartbeat) at(t time.Time) time.Time {
	h.mu.Lock()
	defer h.mu.Unlock()
	lost := h.lost
	for _, g := range h.gaps {
		lost -= min(max(g.end.Sub(t), 0), g.end.Sub(g.start))
	}
	return t.Add(-lost)
}

// nextGap returns a channel that is closed after the next gap.
func (h *Heartbeat) nextGap() <-chan struct{} {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.noticed == nil {
		h.noticed = make(chan struct{})
	}
	return h.noticed
}

// count adds to the number of running bombs.
func (h *Heartbeat) count(bombs int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.observe()
	h.running += bombs
	if h.timer == nil {
		h.timer = time.AfterFunc(beatEvery, func() { h.count(0) })
	}
	if h.running > 0 {
		h.timer.Reset(beatEvery)
	} else {
		h.timer.Stop()
	}
}
