package overlay

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"time"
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
	ping := time.NewTicker(pingEvery)
	defer ping.Stop()
	for {
		var next []byte
		select {
		case next = <-events:
		case <-ping.C:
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
