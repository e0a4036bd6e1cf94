package overlay

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

func (r *rig) dial(host, origin string) (*websocket.Conn, error) {
	socket, _, err := websocket.Dial(r.Context(), "ws://127.0.0.1:8420/overlay/events",
		&websocket.DialOptions{HTTPClient: r.client, Host: host, HTTPHeader: http.Header{"Origin": {origin}}})
	if err == nil {
		r.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, err
}

// openSocket returns a WebSocket that has had its snapshot.
func (r *rig) openSocket(host, origin string) *websocket.Conn {
	r.Helper()
	socket, err := r.dial(host, origin)
	if err != nil {
		r.Fatal(err)
	}
	if _, first, err := socket.Read(r.Context()); err != nil || !strings.HasPrefix(string(first), "event: snapshot") {
		r.Fatalf("the socket starts with %q, error %v", first, err)
	}
	return socket
}

const ownOrigin = "http://127.0.0.1:8420"

func TestStalledSocketsLoseTheirPlaces(t *testing.T) {
	withRig(t, func(r *rig) {
		lively := r.openSocket("", ownOrigin)
		for range maxStreams - 1 {
			r.openSocket("", ownOrigin)
		}
		for range 30 * time.Second / pingEvery {
			if _, _, err := lively.Read(r.Context()); err != nil {
				r.Fatal(err)
			}
		}
		for range maxStreams - 1 {
			r.openSocket("", ownOrigin)
		}
	})
}

// A reader that drains its stream looks to the server like one whose network buffers do.
func TestEventStreamsEndSoonAfterTheyFillEveryPlace(t *testing.T) {
	withRig(t, func(r *rig) {
		for range maxStreams {
			go r.follow("/overlay/events").drain()
		}
		time.Sleep(30 * time.Second)
		for range maxStreams {
			r.follow("/overlay/events")
		}
	})
}

func withPublicURL(o *Options) { o.PublicURL = "https://Bomb.test:8443/live" }

func TestViewersCannotTakeTheStreamersPlaces(t *testing.T) {
	withRig(t, func(r *rig) {
		for range maxStreams {
			r.openSocket("bomb.test", "https://bomb.test")
		}
		if got := r.request(http.MethodGet, "bomb.test", "/overlay/events").StatusCode; got != http.StatusServiceUnavailable {
			r.Errorf("one viewer too many gets status %d", got)
		}
		r.openSocket("", ownOrigin)
	}, withPublicURL)
}

func TestOnlyTheBotsOwnPagesMayOpenASocket(t *testing.T) {
	withRig(t, func(r *rig) {
		r.openSocket("", "https://bomb.test:8443")
		if _, err := r.dial("", "https://site.test"); err == nil {
			r.Error("another site's page has a socket")
		}
	}, withPublicURL)
}
