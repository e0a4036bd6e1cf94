package overlay

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
	"defusebot/modules"
)

// face is a display that is drawn as its own text.
type face string

func (f face) Text() string    { return string(f) }
func (f face) Picture() string { return "<svg><text>" + string(f) + "</text></svg>" }

// stage is a channel whose scene a test sets.
type stage struct {
	stuck atomic.Bool
	name  string

	mu       sync.Mutex
	scene    scene.Scene
	outdated chan struct{}
	// changed has the revision at which each module last changed.
	changed map[int]uint64
	pulls   int
}

func newStage(name string) *stage {
	sc := scene.Scene{Revision: 1, Link: chat.Link{Up: true}, Hint: "Type !run"}
	return &stage{name: name, scene: sc, outdated: make(chan struct{}), changed: map[int]uint64{}}
}

func (s *stage) Name() string { return s.name }

func (s *stage) Health() (inChat, stuck bool) { return s.Scene(0).Link.Up, s.stuck.Load() }

func (s *stage) Scene(since uint64) scene.Scene {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pulls++
	sc := s.scene
	sc.Outdated = s.outdated
	if since == 0 || since >= sc.Revision {
		sc.Sounds = nil
	}
	if sc.Bomb != nil {
		bomb := *sc.Bomb
		bomb.Modules = slices.DeleteFunc(slices.Clone(bomb.Modules), func(m scene.Module) bool { return s.changed[m.Number] <= since })
		sc.Bomb = &bomb
	}
	return sc
}

func (s *stage) pulled() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.pulls
}

func (s *stage) change(edit func(*scene.Scene)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.scene.Revision++
	s.scene.Sounds = nil
	edit(&s.scene)
	close(s.outdated)
	s.outdated = make(chan struct{})
}

func (s *stage) changeModule(number int, edit func(*scene.Module)) {
	s.change(func(sc *scene.Scene) {
		edit(&sc.Bomb.Modules[number-1])
		s.changed[number] = sc.Revision
	})
}

// start puts up a bomb whose clock stands still.
func (s *stage) start(number int64, size int) {
	s.change(func(sc *scene.Scene) {
		sc.Bomb = &scene.Bomb{
			Status:   scene.Status{Number: number, Mode: "normal", StrikeLimit: 3, Size: size, Slots: size},
			Clock:    5 * time.Minute,
			Edgework: modules.Edgework{Serial: "AB3DE7", Plates: [][]string{nil}},
		}
		for n := 1; n <= size; n++ {
			sc.Bomb.Modules = append(sc.Bomb.Modules, scene.Module{Number: n, Name: "Wires", Face: face(fmt.Sprint("face ", n))})
			s.changed[n] = sc.Revision
		}
	})
}

// shelf is an Archive of one channel.
type shelf struct {
	channel string
	top     []record.Standing
	reports []record.Report
	fault   error
}

func (s *shelf) Top(channel string, _ int) ([]record.Standing, error) {
	if channel != s.channel {
		return nil, s.fault
	}
	return s.top, s.fault
}

func (s *shelf) BombsBefore(channel string, before int64, n int) (headings []record.Heading, _ error) {
	for _, report := range slices.Backward(s.reports) {
		if channel == s.channel && report.Bomb < before && len(headings) < n {
			headings = append(headings, report.Heading)
		}
	}
	return headings, s.fault
}

func (s *shelf) Bomb(channel string, id int64) (*record.Report, error) {
	i := slices.IndexFunc(s.reports, func(r record.Report) bool { return r.Bomb == id })
	if channel != s.channel || i < 0 {
		return nil, s.fault
	}
	return &s.reports[i], s.fault
}

// pipes is a listener without sockets, which would stop the virtual clock.
type pipes chan net.Conn

func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }
func (p pipes) Close() error   { close(p); return nil }

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}

func (p pipes) dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	p <- server
	return client, nil
}

// rig is an overlay of two channels, served on loopback as far as it knows.
type rig struct {
	*testing.T
	first, second *stage
	shelf         *shelf
	client        *http.Client
}

func withRig(t *testing.T, test func(*rig), edits ...func(*Options)) {
	synctest.Test(t, func(t *testing.T) {
		listener := make(pipes)
		r := &rig{T: t, first: newStage("alpha"), second: newStage("beta"), shelf: &shelf{channel: "alpha"}}
		r.client = &http.Client{Transport: &http.Transport{DialContext: listener.dial, DisableKeepAlives: true}}
		options := Options{Channels: []scene.Source{r.first, r.second}, Archive: r.shelf, Commands: commands.Table()}
		for _, edit := range edits {
			edit(&options)
		}
		server := &Server{Listener: listener, address: net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}}
		var serving sync.WaitGroup
		serving.Go(func() {
			if err := server.Serve(t.Context(), server.Handler(options), options.Log); err != nil {
				t.Error(err)
			}
		})
		t.Cleanup(serving.Wait)
		test(r)
	})
}

func (r *rig) request(method, host, path string) *http.Response {
	r.Helper()
	request, err := http.NewRequest(method, "http://127.0.0.1:8420"+path, nil)
	if err != nil {
		r.Fatal(err)
	}
	request.Host = host
	response, err := r.client.Do(request)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { response.Body.Close() })
	return response
}

func (r *rig) open(path string) *http.Response {
	r.Helper()
	return r.request(http.MethodGet, "", path)
}

// expect returns the body at path, which must have this status and these texts.
func (r *rig) expect(path string, status int, texts ...string) string {
	r.Helper()
	response := r.open(path)
	body, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != status {
		r.Fatalf("%s: status %d, error %v; want status %d", path, response.StatusCode, err, status)
	}
	for _, text := range texts {
		if !strings.Contains(string(body), text) {
			r.Errorf("%s lacks %q:\n%s", path, text, body)
		}
	}
	return string(body)
}

// browser is a browser that follows an event stream.
type browser struct {
	*testing.T
	io.Closer
	lines    *bufio.Reader
	snapshot state
}

func (r *rig) follow(path string) *browser {
	r.Helper()
	body := r.open(path).Body
	v := &browser{T: r.T, Closer: body, lines: bufio.NewReader(body)}
	v.snapshot = v.next(snapshotEvent)
	return v
}

func (v *browser) read() (name, data string, err error) {
	name, err1 := v.lines.ReadString('\n')
	data, err2 := v.lines.ReadString('\n')
	_, err3 := v.lines.ReadString('\n')
	return strings.TrimSpace(strings.TrimPrefix(name, "event:")), strings.TrimSpace(strings.TrimPrefix(data, "data:")), errors.Join(err1, err2, err3)
}

func (v *browser) nextJSON(want string) string {
	v.Helper()
	name, data, err := v.read()
	if err != nil || name != want {
		v.Fatalf("got the event %q %s, error %v; want %q", name, data, err, want)
	}
	return data
}

func (v *browser) next(want string) (s state) {
	v.Helper()
	if err := json.Unmarshal([]byte(v.nextJSON(want)), &s); err != nil {
		v.Fatal(err)
	}
	return s
}

func (v *browser) expectPatch(want string) {
	v.Helper()
	if got := v.nextJSON(patchEvent); got != want {
		v.Errorf("the patch is\n%s\nwant\n%s", got, want)
	}
}
