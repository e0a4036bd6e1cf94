package e2e

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	tmi "github.com/gempir/go-twitch-irc/v4"
	"github.com/rs/zerolog"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/game"
	"defusebot/bot/internal/handle"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch/irc"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/config"
)

// benchedMoves can be made in turn for ever, and each changes its module.
var benchedMoves = []struct {
	kind  string
	moves []string
}{
	{"omegadestroyer", []string{"press 3 5", "clear"}},
	{"forgotten-ciphers", []string{"right"}},
	{"maze", []string{"move u", "move d"}},
}

// rawMoves returns the moves as Twitch sends them.
func rawMoves(b *testing.B, moves []string) (lines [][]byte) {
	for _, move := range moves {
		lines = append(lines, []byte(twitchtest.New(b).Channel("chan").Line("alice", "!1 "+move)))
	}
	return lines
}

func heard(raw []byte) chat.Line {
	line, _ := irc.Line(irc.Parse(raw, twitchtest.Bot, nil).(*tmi.PrivateMessage), "bombbot")
	return line
}

// benchedBomb has the maze of a seed where "u" and "d" hit no wall.
func benchedBomb(kinds string) chat.Line { return console.ParseLine("!run " + kinds + " zen seed 4") }

// settleTime outlasts OmegaDestroyer's lock.
const settleTime = 3 * time.Second

func wantDisplay(b *testing.B, replies []chat.Reply) {
	if len(replies) != 1 || !strings.HasPrefix(replies[0].String(), "#1 ") {
		b.Fatalf("want a display, got %+v", replies)
	}
}

type noScores struct{ game.World }

func (noScores) Rank(string) (record.Standing, error) { return record.Standing{}, nil }

// BenchmarkMoveStoreOff goes from the raw line to the reply's text.
func BenchmarkMoveStoreOff(b *testing.B) {
	for _, c := range benchedMoves {
		b.Run(c.kind, func(b *testing.B) {
			var sink render.Sink
			g := game.New(config.Default(), noScores{}, sink.News)
			play := func(line chat.Line) []chat.Reply {
				command, _ := commands.Parse(line.Text)
				call := handle.Call{Command: command, By: viewer.Actor{Player: line.From, Level: line.Level}, Game: g, Sink: &sink}
				_ = call.Do(nil)
				return sink.Take().Replies
			}
			play(benchedBomb(c.kind))
			g.Elapse(settleTime)
			lines := rawMoves(b, c.moves)
			text := string(lines[0])
			compare(b, 50,
				func(i int) { wantDisplay(b, play(heard(lines[i%len(lines)]))) },
				func(int) { tmi.ParseMessage(text) })
		})
	}
}

func openOnDisk(b *testing.B) *store.Store {
	db, err := store.Open(filepath.Join(b.TempDir(), "defusebot.db"), 1)
	if err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = db.Close() })
	return db
}

func startedSession(b *testing.B, db *store.Store, kinds string) *channel.Session {
	session, err := channel.Open(channel.Options{Name: "chan", Config: config.Default(), Store: db, Log: zerolog.Nop()})
	if err != nil {
		b.Fatal(err)
	}
	session.Hear(benchedBomb(kinds))
	session.Pass(settleTime)
	return session
}

// warmUpCommits is how many commits fill a write-ahead log. One that still grows is
// slower to sync than one that is being reused.
const warmUpCommits = 1001

// bareCommit returns a job that updates one row of a database with the store's settings.
func bareCommit(b *testing.B) func(int) {
	db := must(sql.Open("sqlite", filepath.Join(b.TempDir(), "bare.db")))
	b.Cleanup(func() { _ = db.Close() })
	db.SetMaxOpenConns(1)
	must(db.Exec(store.Pragmas + "; CREATE TABLE bare (n INTEGER); INSERT INTO bare VALUES (0)"))
	update := must(db.Prepare("UPDATE bare SET n = n + 1"))
	commit := func(int) { must(update.Exec()) }
	for i := range warmUpCommits {
		commit(i)
	}
	return commit
}

func warmedUp(move func(int)) func(int) {
	const moves = 2 * warmUpCommits
	for i := range moves {
		move(i)
	}
	return move
}

func BenchmarkMoveStoreOn(b *testing.B) {
	for _, c := range benchedMoves {
		b.Run(c.kind, func(b *testing.B) {
			session, lines := startedSession(b, openOnDisk(b), c.kind), rawMoves(b, c.moves)
			move := func(i int) { wantDisplay(b, session.Hear(heard(lines[i%len(lines)]))) }
			compare(b, 1, warmedUp(move), bareCommit(b))
		})
	}
}

// BenchmarkMoveOn101Modules sets a bomb of 101 modules against one of 3.
func BenchmarkMoveOn101Modules(b *testing.B) {
	const showcase = "omegadestroyer forgotten-ciphers clearance-code"
	large := showcase + " wires*10 button*10 keypad*10 simon-says*10 memory*10 morse-code*10 maze*10 password*10 wire-sequence*10 omegadestroyer*8"
	compare(b, 1, warmedUp(watchedMove(b, large)), warmedUp(watchedMove(b, showcase)))
}

type answers chan []chat.Reply

func (a answers) Say(replies []chat.Reply, _ string) { a <- replies }

func (answers) Confirm() {}

// watchedMove makes a move while a browser follows the overlay. The overlay would take
// a burst of moves as one change, so each move also pays for a scene of its own.
func watchedMove(b *testing.B, kinds string) func(int) {
	db, said := openOnDisk(b), make(answers, 2)
	loop := channel.NewLoop(startedSession(b, db, kinds), channel.Place{Speaker: said})
	a := &app.App{Config: config.Default(), Store: db, Loops: []*channel.Loop{loop}}
	ctx, stop := context.WithCancel(b.Context())
	var running sync.WaitGroup
	running.Go(func() { _ = channel.RunAll(ctx, a.Loops, db) })
	loop.Linked(chat.Link{Up: true})
	<-said

	server := httptest.NewServer(overlay.Handler(a.OverlayOptions()))
	events, err := http.Get(fmt.Sprint(server.URL, "/c/chan/events"))
	if err != nil {
		b.Fatal(err)
	}
	running.Go(func() { _, _ = io.Copy(io.Discard, events.Body) })
	b.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
		stop()
		running.Wait()
		_ = events.Body.Close()
	})

	lines, revision := rawMoves(b, benchedMoves[0].moves), uint64(0)
	return func(i int) {
		loop.Heard(heard(lines[i%len(lines)]))
		wantDisplay(b, <-said)
		revision = loop.Scene(revision).Revision
	}
}
