package overlay

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"sync"
	"time"

	"defusebot/bot/internal/scene"
)

const (
	// maxStreams is how many event streams may be open, over all channels.
	maxStreams = 32
	// stallLimit is how long a browser may take over one read or write.
	stallLimit = 10 * time.Second
	// pingEvery lets both ends notice a connection that was lost without being closed.
	pingEvery = 5 * time.Second

	snapshotEvent = "snapshot"
	patchEvent    = "patch"
	pingEvent     = "ping"
)

type event struct {
	name string
	data state
}

func (e event) encode() []byte {
	out := bytes.NewBufferString("event: " + e.name + "\ndata: ")
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(e.data) // A state always encodes, to one line.
	return append(out.Bytes(), '\n')
}

func (s *site) events(w http.ResponseWriter, r *http.Request, channel *relay) {
	select {
	case s.streams <- struct{}{}:
		defer func() { <-s.streams }()
	default:
		http.Error(w, fmt.Sprintf("%d overlays are open already; close one.", maxStreams), http.StatusServiceUnavailable)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return
	}
	events := channel.watch()
	defer channel.leave(events)
	ping := time.Tick(pingEvery)
	for {
		var next []byte
		select {
		case next = <-events:
		case <-ping:
			next = event{name: pingEvent}.encode()
		case <-r.Context().Done():
		}
		if next == nil || send(w, next) != nil {
			return
		}
	}
}

func send(w http.ResponseWriter, encoded []byte) error {
	control := http.NewResponseController(w)
	if err := control.SetWriteDeadline(time.Now().Add(stallLimit)); err != nil {
		return err
	}
	if _, err := w.Write(encoded); err != nil {
		return err
	}
	return control.Flush()
}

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
