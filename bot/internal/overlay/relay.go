package overlay

import (
	"context"
	"sync"
	"time"

	"defusebot/bot/internal/scene"
)

const (
	// pullGap is the least time between two pulls, so a burst of moves is one patch.
	pullGap = 25 * time.Millisecond
	// retryGap is the time between pulls from a channel that gives no scene.
	retryGap = time.Second
	// maxBacklog is how many events a browser may fall behind before it is dropped.
	maxBacklog = 256
)

// relay pulls one channel's scenes while a browser watches, and hands each
// change to all of them without waiting for any.
type relay struct {
	source scene.Source
	// blank is the state before anything has been sent.
	blank sentState

	mu sync.Mutex
	// The rest is nil while nobody watches.
	watchers map[chan []byte]struct{}
	sent     *sentState
	stop     context.CancelFunc
}

// watch returns a channel of encoded events that starts with a snapshot. It is
// closed if its reader falls too far behind. The caller must leave.
func (r *relay) watch() chan []byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sent == nil {
		r.watchers, r.sent = map[chan []byte]struct{}{}, new(r.blank)
		var ctx context.Context
		ctx, r.stop = context.WithCancel(context.Background())
		go r.follow(ctx, r.pull())
	}
	events := make(chan []byte, maxBacklog)
	events <- event{snapshotEvent, r.sent.whole(time.Now())}.encode()
	r.watchers[events] = struct{}{}
	return events
}

func (r *relay) leave(events chan []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drop(events)
}

// drop and pull need the lock.
func (r *relay) drop(events chan []byte) {
	if _, watching := r.watchers[events]; !watching {
		return
	}
	delete(r.watchers, events)
	close(events)
	if len(r.watchers) == 0 {
		r.stop()
		r.watchers, r.sent, r.stop = nil, nil, nil
	}
}

func (r *relay) pull() scene.Scene {
	sc := r.source.Scene(r.sent.revision)
	if sc.Revision == 0 {
		// The channel is stopping or has failed to draw. Keep its last picture rather than a blank one.
		return scene.Scene{Refresh: retryGap}
	}
	change := r.sent.update(sc, time.Now())
	if change == nil || len(r.watchers) == 0 {
		return sc
	}
	encoded := change.encode()
	for events := range r.watchers {
		select {
		case events <- encoded:
		default:
			r.drop(events)
		}
	}
	return sc
}

func (r *relay) follow(ctx context.Context, sc scene.Scene) {
	for awaitChange(ctx, sc) {
		r.mu.Lock()
		if ctx.Err() == nil {
			sc = r.pull()
		}
		r.mu.Unlock()
	}
}

// awaitChange returns true when it is time to pull the scene after sc.
func awaitChange(ctx context.Context, sc scene.Scene) bool {
	earliest := time.Now().Add(pullGap)
	var refresh <-chan time.Time
	if sc.Refresh > 0 {
		refresh = time.After(sc.Refresh)
	}
	select {
	case <-sc.Outdated:
	case <-refresh:
	case <-ctx.Done():
	}
	select {
	case <-time.After(time.Until(earliest)):
	case <-ctx.Done():
	}
	return ctx.Err() == nil
}
