package twitchtest

import (
	"context"
	"sync"
	"time"
)

// wire is one direction of a connection. Like a network, and unlike net.Pipe, it
// takes what it is given at once and hands it over later.
type wire struct {
	lag  time.Duration
	wake chan struct{}

	mu      sync.Mutex
	waiting []packet
}

type packet struct {
	due     time.Time
	deliver func()
}

func newWire(lag time.Duration) *wire { return &wire{lag: lag, wake: make(chan struct{}, 1)} }

func (w *wire) put(deliver func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting = append(w.waiting, packet{time.Now().Add(w.lag), deliver})
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *wire) run(ctx context.Context) {
	for {
		select {
		case <-w.wake:
		case <-ctx.Done():
			return
		}
		w.mu.Lock()
		batch := w.waiting
		w.waiting = nil
		w.mu.Unlock()
		for _, p := range batch {
			if wait := time.Until(p.due); wait > 0 {
				select {
				case <-time.After(wait):
				case <-ctx.Done():
					return
				}
			}
			p.deliver()
		}
	}
}
