package e2e

import (
	"context"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	tmi "github.com/gempir/go-twitch-irc/v4"
	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/config"
)

// onlookers is a crowd that looks and asks, on the bomb busyBomb.
type onlookers struct {
	random  *rand.Rand
	viewers int
}

func (o onlookers) next() (viewer, command string) {
	command = floodChatter[o.random.IntN(len(floodChatter))]
	return fmt.Sprint("viewer", o.random.IntN(o.viewers)), strings.Replace(command, "N", strconv.Itoa(1+o.random.IntN(23)), 1)
}

// flood types at a rate, a few lines each millisecond, and calls tick between them.
func (o onlookers) flood(chat *twitchtest.Channel, perSecond int, span time.Duration, tick func()) (lines int) {
	for start := time.Now(); time.Since(start) < span; time.Sleep(time.Millisecond) {
		for ; lines < int(time.Since(start).Seconds()*float64(perSecond)); lines++ {
			chat.Say(o.next())
		}
		tick()
	}
	return lines
}

// slowDisk is a store whose every fsync takes 20 ms longer, during which it can do nothing else.
type slowDisk struct {
	*store.Store
	busy sync.Mutex
}

func (d *slowDisk) wait(sync time.Duration) {
	d.busy.Lock()
	defer d.busy.Unlock()
	time.Sleep(sync)
}

func (d *slowDisk) Commit(change record.Change) error {
	d.wait(20 * time.Millisecond)
	return d.Store.Commit(change)
}

func (d *slowDisk) SaveClocks(clocks []record.Clock) error {
	d.wait(20 * time.Millisecond)
	return d.Store.SaveClocks(clocks)
}

func (d *slowDisk) Rank(channel, playerID string) (record.Standing, bool, error) {
	d.wait(0)
	return d.Store.Rank(channel, playerID)
}

func startOnSlowDisk(b *testing.B) *twitchtest.Channel {
	server, room := moddedChannel(b)
	disk := &slowDisk{Store: openOnDisk(b)}
	account := must(auth.Open(b.Context(), auth.Options{URL: server.AuthURL, Token: server.Token(twitchtest.Bot)}))
	client := twitch.New(twitch.Options{URL: server.IRCURL, Channels: []string{"chan"}, Account: account, DataDir: b.TempDir()})
	cfg := config.Default()
	loop := channel.NewLoop(must(channel.Open(channel.Options{Name: "chan", Public: true, Config: cfg, Store: disk, Log: zerolog.Nop()})),
		channel.Place{Speaker: client.Speaker("chan"), CommandsPer10s: cfg.Chat.CommandsPer10s})
	ctx, stop := context.WithCancel(b.Context())
	var running sync.WaitGroup
	b.Cleanup(func() { stop(); running.Wait() })
	running.Go(func() { _ = client.Run(ctx, map[string]chat.Listener{"chan": loop}) })
	running.Go(func() { _ = channel.RunAll(ctx, []*channel.Loop{loop}, disk) })
	awaitJoin(b, room)
	return room
}

// BenchmarkOwnerOnASlowDisk times an owner's moves for 45 s, which is past the burst that
// a mod's allowance starts with, while 5,000 viewers send 500 looks and questions a second.
func BenchmarkOwnerOnASlowDisk(b *testing.B) {
	room := startOnSlowDisk(b)
	room.Say("chan", busyBomb+"1")
	room.Say("owner", "!1 claim")
	room.Await("is yours")
	time.Sleep(2100 * time.Millisecond) // Its buttons start locked.
	var w stopwatch
	for b.Loop() {
		moves, next := 0, time.Now()
		onlookers{rand.New(rand.NewPCG(500, 5000)), 5000}.flood(room, 500, 45*time.Second, func() {
			for _, message := range room.Take() {
				w.read(message)
			}
			if time.Now().After(next) {
				moves, next = moves+1, next.Add(1070*time.Millisecond)
				w.measure(room, "owner", "owner", fmt.Sprintf("!1 clear %08d", moves), fmt.Sprintf(`^#1 .*input 00 00 00 %02d`, moves))
			}
		})
	}
	if len(w.pending) > 1 {
		b.Errorf("%d moves got no answer", len(w.pending))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(w.seconds(50, "owner"), "s")
	b.ReportMetric(w.seconds(99, "owner"), "p99-s")
}

// BenchmarkFlood has 50,000 viewers send the real binary 2,000 commands a second for 30 s.
// It sets the binary's CPU time beside that of parsing such lines.
func BenchmarkFlood(b *testing.B) { flood(b, 0) }

// BenchmarkMemoryAfterAFlood is BenchmarkFlood, and then three minutes of silence.
func BenchmarkMemoryAfterAFlood(b *testing.B) { flood(b, 3*time.Minute) }

func flood(b *testing.B, silence time.Duration) {
	if runtime.GOOS != "linux" {
		b.Skip("it reads /proc")
	}
	const span = 30 * time.Second
	server, room := moddedChannel(b)
	process := startBinary(b, server, "chan")
	room.Say("chan", busyBomb+"1")
	room.Await("Bomb started")
	crowd, start := onlookers{rand.New(rand.NewPCG(2000, 50000)), 50000}, megabytes(process, "VmRSS")
	sample := make([]string, 1000)
	for i := range sample {
		sample[i] = room.Line(crowd.next())
	}
	for b.Loop() {
		var parses []time.Duration
		before, ticks := cpuTime(b, process), 0
		lines := crowd.flood(room, 2000, span, func() {
			ticks++
			if ticks%2000 == 0 {
				parses = append(parses, timeParsing(sample))
			}
		})
		used := cpuTime(b, process) - before
		// The quickest parse is the one that nothing else on the machine disturbed.
		reportMedians(b, []time.Duration{used / time.Duration(lines)}, []time.Duration{slices.Min(parses)})
		b.ReportMetric(100*float64(used)/float64(span), "%-of-a-core")
		time.Sleep(silence)
	}
	b.ReportMetric(start, "start-MB")
	b.ReportMetric(megabytes(process, "VmHWM"), "peak-MB")
	b.ReportMetric(megabytes(process, "VmRSS"), "end-MB")
}

func timeParsing(lines []string) (each time.Duration) {
	start := time.Now()
	for _, line := range lines {
		tmi.ParseMessage(line)
	}
	return time.Since(start) / time.Duration(len(lines))
}
