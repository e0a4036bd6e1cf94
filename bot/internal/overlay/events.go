package overlay

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"
)

const (
	// maxStreams is how many event streams may be open, over all channels. The public address has as many again.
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

// events serves a channel's events: over a WebSocket if asked, since a browser allows
// a host only six other connections, and otherwise as server-sent events.
func (s *site) events(w http.ResponseWriter, r *http.Request, channel *relay) {
	places := s.ownStreams
	if s.isPublic(r) {
		places = s.publicStreams
	}
	var refusal string
	select {
	case places <- struct{}{}:
		defer func() { <-places }()
	default:
		refusal = fmt.Sprintf("%d overlays are open already. This one starts when another closes.", maxStreams)
	}
	switch {
	case strings.EqualFold(r.Header.Get("Upgrade"), "websocket"):
		s.serveSocket(w, r, channel, refusal)
	case refusal != "":
		http.Error(w, refusal, http.StatusServiceUnavailable)
	default:
		serveEventStream(w, r, channel, places)
	}
}

func (s *site) serveSocket(w http.ResponseWriter, r *http.Request, channel *relay, refusal string) {
	// A proxy may replace the Host, which the page's origin is otherwise checked against.
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: []string{s.public.Host}})
	if err != nil {
		return // Accept has answered.
	}
	defer func() { _ = socket.CloseNow() }()
	if refusal != "" {
		// A page cannot read the answer to a handshake that failed.
		_ = socket.Close(websocket.StatusTryAgainLater, refusal)
		return
	}
	ctx := socket.CloseRead(r.Context())
	forward(ctx, channel, func(encoded []byte, isPing bool) error {
		ctx, cancel := context.WithTimeout(ctx, stallLimit)
		defer cancel()
		if err := socket.Write(ctx, websocket.MessageText, encoded); err != nil || !isPing {
			return err
		}
		return socket.Ping(ctx)
	})
}

// serveEventStream cannot see that a reader has stalled until the network's buffers are full, which
// can take hours. So it ends soon after every place is taken, and a live reader reconnects.
func serveEventStream(w http.ResponseWriter, r *http.Request, channel *relay, places chan struct{}) {
	w.Header().Set("Content-Type", "text/event-stream")
	if r.Method == http.MethodHead {
		return
	}
	ctx, end := context.WithCancel(r.Context())
	defer end()
	endSoon := sync.OnceFunc(func() { time.AfterFunc(stallLimit, end) })
	control := http.NewResponseController(w)
	forward(ctx, channel, func(encoded []byte, _ bool) error {
		if len(places) == cap(places) {
			endSoon()
		}
		if err := control.SetWriteDeadline(time.Now().Add(stallLimit)); err != nil {
			return err
		}
		if _, err := w.Write(encoded); err != nil {
			return err
		}
		return control.Flush()
	})
}

// forward sends a channel's events, and pings, until ctx is done or the browser fails to keep up.
func forward(ctx context.Context, channel *relay, send func(encoded []byte, isPing bool) error) {
	events := channel.watch()
	defer channel.leave(events)
	pings := time.Tick(pingEvery)
	for {
		var next []byte
		var isPing bool
		select {
		case next = <-events:
		case <-pings:
			next, isPing = event{name: pingEvent}.encode(), true
		case <-ctx.Done():
		}
		if next == nil || send(next, isPing) != nil {
			return
		}
	}
}
