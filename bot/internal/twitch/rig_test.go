package twitch_test

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"

	"github.com/rs/zerolog"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// calls is what a Listener has been told.
type calls struct {
	lines     []chat.Line
	removals  []chat.Removal
	links     []chat.Link
	confirmed int
}

// game is a Listener that takes notes.
type game struct {
	mu    sync.Mutex
	calls calls
	// onHeard is set before any line arrives.
	onHeard func(chat.Line)
}

func (g *game) note(change func(*calls)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	change(&g.calls)
}

func (g *game) Heard(line chat.Line) {
	g.note(func(c *calls) { c.lines = append(c.lines, line) })
	if g.onHeard != nil {
		g.onHeard(line)
	}
}

func (g *game) Removed(r chat.Removal) { g.note(func(c *calls) { c.removals = append(c.removals, r) }) }
func (g *game) Linked(link chat.Link)  { g.note(func(c *calls) { c.links = append(c.links, link) }) }
func (*game) MayAnswer([]byte) bool    { return false }
func (g *game) Confirmed()             { g.note(func(c *calls) { c.confirmed++ }) }

func (g *game) told() (told calls) {
	synctest.Wait()
	g.note(func(c *calls) { told = *c })
	return told
}

func (g *game) heard() (texts []string) {
	for _, line := range g.told().lines {
		texts = append(texts, line.Text)
	}
	return texts
}

func (g *game) link() chat.Link {
	if links := g.told().links; len(links) > 0 {
		return links[len(links)-1]
	}
	return chat.Link{}
}

// room is one channel from all three sides.
type room struct {
	*game
	t       *testing.T
	chat    *twitchtest.Channel
	speaker chat.Speaker
}

func (r room) say(texts ...string) {
	for _, text := range texts {
		r.speaker.Say([]chat.Reply{{Text: text, Priority: chat.MustSend}}, "")
	}
}

// replies returns what viewers have seen since the last call.
func (r room) replies() (replies []string) {
	synctest.Wait()
	for _, message := range r.chat.Take() {
		replies = append(replies, message.Replies()...)
	}
	return replies
}

func (r room) wantUp() {
	r.t.Helper()
	if link := r.link(); !link.Up || link.Cause != "" {
		r.t.Fatalf("the link is down: %+v", link)
	}
}

func (r room) wantDown(cause, cure string) {
	r.t.Helper()
	if link := r.link(); link.Up || !strings.Contains(link.Cause+link.Detail, cause) || !strings.Contains(link.Cure, cure) {
		r.t.Fatalf("the link is %+v, want it down with %q and %q", link, cause, cure)
	}
}

// rig is a client and a stand-in on a virtual clock. Its room is the first channel's.
type rig struct {
	room
	server  *twitchtest.Server
	client  *twitch.Client
	options twitch.Options
	rooms   map[string]room
	stop    context.CancelFunc
	ended   chan error
}

// virtual runs a test with a bot that is logged in, but not yet started.
func virtual(t *testing.T, test func(*testing.T, *rig)) {
	synctest.Test(t, func(t *testing.T) {
		server, dir := twitchtest.New(t), t.TempDir()
		server.LogIn(dir)
		account, err := auth.Open(t.Context(), server.AuthOptions(dir))
		if err != nil {
			t.Fatal(err)
		}
		log := zerolog.New(tokenGuard{t})
		test(t, &rig{
			room:    room{t: t, chat: server.Channel("chan")},
			server:  server,
			options: twitch.Options{URL: server.IRCURL, Channels: []string{"chan"}, Account: account, DataDir: dir, Dial: server.Dial, Log: log},
		})
	})
}

// live runs a test with a bot that is in #chan.
func live(t *testing.T, test func(*testing.T, *rig)) {
	virtual(t, func(t *testing.T, r *rig) {
		r.start()
		r.wantUp()
		test(t, r)
	})
}

// start runs the client. Channels whose names start with "no" do not exist.
func (r *rig) start() {
	client := twitch.New(r.options)
	r.client = client
	listeners := map[string]chat.Listener{}
	r.rooms = map[string]room{}
	for _, name := range r.options.Channels {
		each := room{game: &game{}, t: r.t, speaker: client.Speaker(name)}
		if !strings.HasPrefix(name, "no") {
			each.chat = r.server.Channel(name)
		}
		r.rooms[name], listeners[name] = each, each.game
	}
	r.room = r.rooms[r.options.Channels[0]]

	ctx, stop := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	r.stop, r.ended = stop, ended
	go func() {
		ended <- client.Run(ctx, listeners)
		close(ended)
	}()
	r.t.Cleanup(r.finish)
	synctest.Wait()
}

// finish stops the client, and waits for it.
func (r *rig) finish() {
	r.stop()
	if err := <-r.ended; err != nil {
		r.t.Errorf("Run: %v", err)
	}
}

// tokenGuard is a log that fails the test if it is given a token.
type tokenGuard struct{ t *testing.T }

func (g tokenGuard) Write(entry []byte) (int, error) {
	if strings.Contains(string(entry), twitchtest.TokenPrefix) {
		g.t.Errorf("a token in the log: %s", entry)
	}
	return len(entry), nil
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func want[T comparable](t *testing.T, got []T, wanted ...T) {
	t.Helper()
	if !slices.Equal(got, wanted) {
		t.Errorf("got  %+v\nwant %+v", got, wanted)
	}
}
