package e2e

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/config"
	"defusebot/modules"
)

// screen is a terminal that a test can read while the bot writes to it.
type screen struct {
	mu   sync.Mutex
	text strings.Builder
}

func (s *screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(p)
}

func (s *screen) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// twitchRig is the whole bot and a stand-in for Twitch, on a virtual clock. Its room is #chan.
type twitchRig struct {
	chatRoom
	server   *twitchtest.Server
	options  twitch.Options
	config   config.Config
	store    *store.Store
	app      *app.App
	terminal screen
	stop     context.CancelFunc
	ended    chan error
}

// withBot runs a test with a bot that is logged in, but not yet started.
func withBot(t *testing.T, test func(*testing.T, *twitchRig)) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.OpenMemory(1)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = db.Close() })
		server := twitchtest.New(t)
		r := &twitchRig{chatRoom: chatRoom{t, server.Channel("chan")}, server: server, config: config.Default(), store: db}
		r.options = twitch.Options{URL: server.IRCURL, Channels: []string{"chan"}, DataDir: t.TempDir(), Dial: server.Dial, Log: app.NewLog(&r.terminal)}
		r.logIn()
		test(t, r)
	})
}

// withRunningBot runs a test with a bot that is in #chan, where it has no role.
func withRunningBot(t *testing.T, test func(*testing.T, *twitchRig)) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.start()
		test(t, r)
	})
}

func (r *twitchRig) logIn() {
	r.server.LogIn(r.options.DataDir)
	var err error
	r.options.Account, err = auth.Open(r.t.Context(), r.server.AuthOptions(r.options.DataDir))
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *twitchRig) start() {
	ctx, stop := context.WithCancel(context.Background())
	a, ended := &app.App{Config: r.config, Log: r.options.Log, Store: r.store}, make(chan error, 1)
	r.app, r.stop, r.ended = a, stop, ended
	go func() {
		ended <- a.RunOnTwitch(ctx, r.options, &r.terminal)
		close(ended)
	}()
	r.t.Cleanup(r.finish)
	synctest.Wait()
}

// finish is Ctrl-C.
func (r *twitchRig) finish() {
	r.stop()
	if err := <-r.ended; err != nil {
		r.t.Errorf("the run ended with: %v", err)
	}
}

func (*twitchRig) pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

// overlay is what the first channel's overlay shows.
func (r *twitchRig) overlay() scene.Scene {
	synctest.Wait()
	return r.app.Loops[0].Scene(0)
}

// chatRoom is a channel as its viewers see it. Its broadcaster has its name.
type chatRoom struct {
	t    *testing.T
	chat *twitchtest.Channel
}

// ask types a command, and returns the first reply that holds the text.
func (r chatRoom) ask(viewer, command, text string) string {
	r.t.Helper()
	r.chat.Say(viewer, command)
	return r.await(text)
}

func (r chatRoom) await(text string) (reply string) {
	r.t.Helper()
	for _, reply = range r.chat.Await(text).Replies() {
		if strings.Contains(reply, text) {
			break
		}
	}
	return reply
}

// replies returns what viewers have seen since they last looked.
func (r chatRoom) replies() (replies []string) {
	for _, message := range r.chat.Take() {
		replies = append(replies, message.Replies()...)
	}
	return replies
}

// serial asks for the edgework, of which Wires needs no more than this.
func (r chatRoom) serial() modules.Edgework {
	r.t.Helper()
	fields := strings.Fields(r.ask("reader", "!edgework", "Edgework: "))
	return modules.Edgework{Serial: fields[len(fields)-1]}
}

// advise reads module 1 of a new bomb, which is Wires or needs no edgework.
func (r chatRoom) advise(kind *modules.Kind) modules.Advice {
	r.t.Helper()
	edgework, title := r.serial(), "#1 "+kind.Name+": "
	display := strings.TrimPrefix(r.ask("reader", "!1 view", title), title)
	return kind.Player(modules.Sight{Displays: []string{display}, Edgework: edgework})
}

func wantPhrases(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}
