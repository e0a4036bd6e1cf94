package e2e

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/config"
)

// largeDataDir holds a database of about so many megabytes, in other channels' pages and timelines.
func largeDataDir(b *testing.B, megabytes int) string {
	dir := b.TempDir()
	path := filepath.Join(dir, "defusebot.db")
	must(0, must(store.Open(path, 1)).Close())
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	must(db.Exec(`WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1 * 2900)
		INSERT INTO entry SELECT 100 + i / 50000, i / 50 % 1000, i % 50, 0, hex(randomblob(40)), '!1 cut 3', i, hex(randomblob(18)) FROM n`, megabytes))
	must(db.Exec(`INSERT INTO report SELECT channel, bomb, '{}', json_quote(hex(randomblob(4500))) FROM entry WHERE number = 0`))
	b.ReportMetric(float64(must(os.Stat(path)).Size())/1e6, fmt.Sprint("MB-of-", megabytes))
	return dir
}

// starter returns what starts the real binary as a mod, and returns once that is in chat.
func starter(b *testing.B, dataDir string) (start func() *servedBot, room *twitchtest.Channel) {
	server, room := moddedChannel(b)
	server.LogIn(dataDir)
	return func() *servedBot {
		bot := newServedBot(b, "run", "--channel", "chan")
		bot.dataDir, bot.settings = dataDir, fmt.Sprintf("[twitch]\nirc_url = %q\nauth_url = %q\n", server.IRCURL, server.AuthURL)
		bot.start()
		for !strings.Contains(bot.log.String(), "in chat") {
			time.Sleep(time.Millisecond)
		}
		return bot
	}, room
}

// BenchmarkOwnerDuringABackup times an owner's moves from the start until its backup of 350 MB is kept.
func BenchmarkOwnerDuringABackup(b *testing.B) {
	dir := largeDataDir(b, 350)
	start, room := starter(b, dir)
	var waits []time.Duration
	for b.Loop() {
		must(0, os.RemoveAll(filepath.Join(dir, "backups")))
		bot := start()
		started := time.Now()
		room.Say("chan", "!bomb explode")
		room.Say("chan", "!run maze zen seed 4")
		room.Say("chan", "!1 claim")
		room.Await("is yours")
		for i := 0; must(filepath.Glob(filepath.Join(dir, "backups", "*.db"))) == nil; i++ {
			time.Sleep(350 * time.Millisecond) // A mod may say 100 messages in 30 s.
			room.Take()
			sent := time.Now()
			room.Say("chan", "!1 move "+[]string{"u", "d"}[i%2])
			room.Await("#1 Maze: ")
			waits = append(waits, time.Since(sent))
		}
		b.ReportMetric(time.Since(started).Seconds(), "backup-s")
		bot.kill()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(waits)), "moves")
	b.ReportMetric(percentile(waits, 99)/1e6, "p99-s")
}

// BenchmarkStart sets the time until the bot is in chat with 350 MB against that with 35 MB.
func BenchmarkStart(b *testing.B) {
	run := func(dir string) func(int) {
		start, _ := starter(b, dir)
		return func(int) { start().kill() }
	}
	must(buildBinary())
	compare(b, 1, run(largeDataDir(b, 350)), run(largeDataDir(b, 35)))
}

// BenchmarkMoveAfterStrikers sets a move after 3,000 viewers have struck and joined a team against one after 300.
func BenchmarkMoveAfterStrikers(b *testing.B) {
	after := func(strikers int) func(int) {
		cfg := config.Default()
		cfg.Game.GuardRails = new(true)
		session := must(channel.Open(channel.Options{Name: "chan", Config: cfg, Store: openOnDisk(b)}))
		session.Hear(console.ParseLine("!run maze omegadestroyer vs time 9h seed 4"))
		session.Pass(settleTime)
		for i := range strikers {
			// OmegaDestroyer's buttons are locked for a moment after each strike and reset.
			for line := console.ParseLine(fmt.Sprintf("viewer%d: !2 press 1 submit", i)); !strings.Contains(fmt.Sprint(session.Hear(line)), "Strike"); {
				session.Pass(time.Second)
			}
		}
		return warmedUp(func(i int) { session.Hear(console.ParseLine("!1 move " + []string{"u", "d"}[i%2])) })
	}
	compare(b, 1, after(3000), after(300))
}
