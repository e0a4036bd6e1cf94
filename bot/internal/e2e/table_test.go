package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// table plays script lines one at a time, so that a test can look in between.
type table struct {
	t       failer
	config  config.Config
	store   *countingStore
	session *channel.Session
	// public plays by the rules for strangers, as on Twitch.
	public bool
	// restarts makes the bot stop and start before every line.
	restarts bool
	// script is what was typed, and transcript what "play --script" prints for it.
	script     []string
	transcript strings.Builder
	// seed is nil for secret seeds, and deskOwners are woken after a restart.
	seed       func() uint64
	deskOwners []string
	// pages are made when a test first asks for one.
	pages http.Handler
}

type countingStore struct {
	*store.Store
	bombCommits int
}

func (s *countingStore) Commit(change record.Change) error {
	if change.Clock.Bomb != 0 {
		s.bombCommits++
	}
	return s.Store.Commit(change)
}

// newTable plays on a store in memory, which the caller must close.
func newTable(t failer, cfg config.Config) *table {
	t.Helper()
	db, err := store.OpenMemory(cfg.Game.KeepBombs)
	if err != nil {
		t.Fatalf("%v", err)
	}
	tb := &table{t: t, config: cfg, store: &countingStore{Store: db}}
	tb.open()
	return tb
}

func newTwitchTable(t failer, cfg config.Config) *table {
	tb := newTable(t, cfg)
	tb.public = true
	tb.open()
	return tb
}

// copy is another table in the same state, with the bomb running and an empty transcript.
func (tb *table) copy() *table {
	tb.session.Flush()
	saved := must(tb.store.Load("console"))
	other := newTable(tb.t, tb.config)
	must(0, other.store.Commit(record.Change{Clock: tb.session.Clock(), Parts: saved.Parts}))
	other.public = tb.public
	other.open()
	other.session.Hear(console.ParseLine("passerby: !bomb resume"))
	return other
}

func (tb *table) close() { _ = tb.store.Close() }

// Write fails the test, since nothing that a table plays should be logged.
func (tb *table) Write(log []byte) (int, error) {
	tb.t.Fatalf("logged %s\nafter:\n%s", log, &tb.transcript)
	return len(log), nil
}

func (tb *table) open() {
	var err error
	tb.session, err = channel.Open(channel.Options{Name: "console", Config: tb.config, Store: tb.store, Log: zerolog.New(tb), Public: tb.public, Seed: tb.seed})
	if err != nil {
		tb.t.Fatalf("%v", err)
	}
}

// restart stops and starts the bot, and lifts the pause that comes of it.
func (tb *table) restart() {
	tb.session.Flush()
	if err := tb.store.SaveClocks([]record.Clock{tb.session.Clock()}); err != nil {
		tb.t.Fatalf("%v", err)
	}
	tb.open()
	tb.session.Hear(console.ParseLine("passerby: !bomb resume"))
	for _, owner := range tb.deskOwners {
		tb.session.Hear(console.ParseLine(owner + ": !my bomb"))
	}
}

// say plays one line of a script, and returns the replies.
func (tb *table) say(line string) (texts []string) {
	tb.t.Helper()
	if tb.restarts {
		tb.restart()
	}
	var replies []chat.Reply
	if span, waits := strings.CutPrefix(line, "/wait "); waits {
		d, err := time.ParseDuration(span)
		if err != nil {
			tb.t.Fatalf("%v", err)
		}
		replies = tb.session.Pass(d)
	} else {
		replies = tb.session.Hear(console.ParseLine(line))
	}
	tb.script = append(tb.script, line)
	tb.transcript.WriteString("> " + line + "\n")
	for _, reply := range replies {
		tb.transcript.WriteString(reply.String() + "\n")
		if length := utf8.RuneCountInString(reply.String()); length > chat.MaxMessage || strings.ContainsAny(reply.String(), "\r\n") {
			tb.t.Fatalf("%q is answered with %d characters, which are not one message: %q", line, length, reply.String())
		}
		texts = append(texts, reply.String())
	}
	return texts
}

// checkRestarts plays the script again, with a restart before every line.
func (tb *table) checkRestarts() {
	tb.t.Helper()
	again := newTable(tb.t, tb.config)
	defer again.close()
	again.restarts, again.public, again.seed, again.deskOwners = true, tb.public, tb.seed, tb.deskOwners
	for _, line := range tb.script {
		again.say(line)
	}
	got, want := strings.Split(again.transcript.String()+"(end)", "\n"), strings.Split(tb.transcript.String()+"(end)", "\n")
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			tb.t.Fatalf("restarts change the transcript at line %d:\n got %s\nwant %s\n\n%s", i+1, got[i], want[i], &tb.transcript)
		}
	}
}

// longestGame is in lines, far more than any bomb of the tests needs.
const longestGame = 5000

// playOut plays the bomb to its end. Before each line it calls between, if set.
func (c *crowd) playOut(tb *table, between func()) {
	tb.t.Helper()
	for lines := 0; c.Result == ""; lines++ {
		if between != nil {
			between()
		}
		number, advice := c.Advice()
		c.Read(tb.say(scriptLine(number, advice.Right))...)
		if lines == longestGame {
			tb.t.Fatalf("the crowd is stuck:\n%.3000s", &tb.transcript)
		}
	}
}

// startBomb has the streamer type a "!run" line.
func startBomb(tb *table, arguments string, seed int) *crowd {
	tb.t.Helper()
	c := &crowd{}
	c.Read(tb.say(fmt.Sprintf("!run %s seed %d", arguments, seed))...)
	if c.Modules == nil {
		tb.t.Fatalf("no bomb started:\n%s", &tb.transcript)
	}
	return c
}

func (c *crowd) expectDefused(tb *table, strikes int) {
	tb.t.Helper()
	if !strings.HasPrefix(c.Result, "Bomb defused") || c.Strikes != strikes {
		tb.t.Fatalf("want a defusal with %d strikes:\n%s", strikes, &tb.transcript)
	}
}
