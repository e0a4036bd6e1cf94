package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/config"
)

const (
	// roundSize is how many replies go out before a moderator's allowance is paced.
	// Each round has a new stand-in, and so a new allowance.
	roundSize    = 45
	warmUpRounds = warmUpCommits/roundSize + 1
)

// BenchmarkCommandToReply times a stored move from a viewer's typing it to chat's
// seeing the answer. It takes turns with a client that only commits one row and echoes.
func BenchmarkCommandToReply(b *testing.B) {
	db, commit := openOnDisk(b), bareCommit(b)
	for range warmUpRounds {
		timeRound(b, db, commit)
	}
	var bot, bare []time.Duration
	for b.Loop() {
		botTimes, bareTimes := timeRound(b, db, commit)
		bot, bare = append(bot, botTimes...), append(bare, bareTimes...)
	}
	reportMedians(b, bot, bare)
	b.ReportMetric(percentile(bot, 99), "p99-µs")
	b.ReportMetric(percentile(bare, 99), "baseline-p99-µs")
}

// roundTest ends a round's stand-ins with the round, not with the benchmark.
type roundTest struct {
	testing.TB
	cleanups []func()
}

func (r *roundTest) Cleanup(cleanup func()) { r.cleanups = append(r.cleanups, cleanup) }

func (r *roundTest) end() {
	for _, cleanup := range slices.Backward(r.cleanups) {
		cleanup()
	}
}

func timeRound(b *testing.B, db *store.Store, commit func(int)) (bot, bare []time.Duration) {
	round := &roundTest{TB: b}
	defer round.end()
	botChat, bareChat := startBot(round, db), startEcho(round, commit)
	timed := func(chat *twitchtest.Channel, move, answer string) time.Duration {
		start := time.Now()
		chat.Say("chan", move)
		return chat.Await(answer).At.Sub(start)
	}
	for i := range roundSize {
		move := fmt.Sprintf("!1 press %08d", i)
		bot = append(bot, timed(botChat, move, fmt.Sprintf("input 00 00 00 %02d", i)))
		bare = append(bare, timed(bareChat, move, move))
	}
	return bot, bare
}

func moddedChannel(t testing.TB) (*twitchtest.Server, *twitchtest.Channel) {
	server := twitchtest.Listen(t)
	server.Channel("chan").SetBadge(twitchtest.Bot, "moderator")
	return server, server.Channel("chan")
}

func awaitJoin(t testing.TB, chat *twitchtest.Channel) {
	for start := time.Now(); !chat.Joined(); time.Sleep(time.Millisecond) {
		if time.Since(start) > patience {
			t.Fatal("nobody joined")
		}
	}
}

// startBot returns a channel with an OmegaDestroyer that takes presses.
func startBot(t testing.TB, db *store.Store) *twitchtest.Channel {
	server, chat := moddedChannel(t)
	account, err := auth.Open(t.Context(), auth.Options{URL: server.AuthURL, Token: server.Token(twitchtest.Bot)})
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	t.Cleanup(func() { stop(); running.Wait() })
	running.Go(func() {
		a := &app.App{Config: config.Default(), Log: zerolog.Nop(), Store: db}
		o := twitch.Options{URL: server.IRCURL, Channels: []string{"chan"}, Account: account, DataDir: dir, Log: a.Log}
		if err := a.RunOnTwitch(ctx, o, io.Discard); err != nil {
			t.Error(err)
		}
	})
	awaitJoin(t, chat)
	chat.Say("chan", "!bomb resume")
	if strings.Contains(chat.Await("omb").Text, "no bomb") {
		chat.Say("chan", "!run omegadestroyer zen seed 1")
		time.Sleep(2100 * time.Millisecond) // Its buttons start locked.
	}
	return chat
}

func startEcho(t testing.TB, commit func(int)) *twitchtest.Channel {
	server, chat := moddedChannel(t)
	socket, err := net.Dial("tcp", strings.TrimPrefix(server.IRCURL, "irc://"))
	if err != nil {
		t.Fatal(err)
	}
	var running sync.WaitGroup
	t.Cleanup(func() { _ = socket.Close(); running.Wait() })
	running.Go(func() {
		_, _ = fmt.Fprintf(socket, "CAP REQ :twitch.tv/tags twitch.tv/commands\r\nPASS oauth:%s\r\nNICK %s\r\nJOIN #chan\r\n",
			server.Token(twitchtest.Bot), twitchtest.Bot)
		for lines := bufio.NewScanner(socket); lines.Scan(); {
			if _, text, isChat := strings.Cut(lines.Text(), " PRIVMSG #chan :"); isChat {
				commit(0)
				_, _ = io.WriteString(socket, "PRIVMSG #chan :heard "+text+"\r\n")
			}
		}
	})
	awaitJoin(t, chat)
	return chat
}
