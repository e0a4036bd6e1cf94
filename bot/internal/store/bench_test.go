package store

import (
	"bytes"
	"database/sql"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
	"time"

	"defusebot/bot/internal/record"
)

// compare times work and baseline turn about, so that both meet the same disk and
// load, and reports their medians and the ratio.
func compare(b *testing.B, work, baseline func(i int)) {
	var works, baselines []time.Duration
	for i := 0; b.Loop(); i++ {
		works = append(works, timed(work, i))
		baselines = append(baselines, timed(baseline, i))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(works), "µs")
	b.ReportMetric(median(baselines), "baseline-µs")
	b.ReportMetric(median(works)/median(baselines), "x")
}

func timed(work func(int), i int) time.Duration {
	start := time.Now()
	work(i)
	return time.Since(start)
}

func median(times []time.Duration) float64 {
	slices.Sort(times)
	return float64(times[len(times)/2]) / float64(time.Microsecond)
}

// bareCommit updates one row of a database with the store's settings.
func bareCommit(b *testing.B) func(int) {
	db := must(sql.Open("sqlite", address(filepath.Join(b.TempDir(), "bare.db"))))
	b.Cleanup(func() { succeed(b, db.Close()) })
	db.SetMaxOpenConns(1)
	must(db.Exec("PRAGMA locking_mode = EXCLUSIVE;" + durable + "; CREATE TABLE bare (n INTEGER); INSERT INTO bare VALUES (-1)"))
	update := must(db.Prepare("UPDATE bare SET n = ?"))
	// A log that still grows is slower to sync than one that is being reused, as the store's is.
	const pagesPerLog = 1000
	for i := range pagesPerLog + 1 {
		must(update.Exec(-2 - i))
	}
	return func(i int) { must(update.Exec(i)) }
}

// longTail gives a few players most of the points, as a real channel does.
func longTail(player, players int) int { return min(player, 1) * 10 * players / (players - player) }

// allDifferent is the most work for a rank.
func allDifferent(player, _ int) int { return player }

// crowd fills a channel with players, of whom viewer0 is last.
func crowd(b *testing.B, players int, points func(player, players int) int) *Store {
	store := onDisk(b, b.TempDir())
	change := record.Change{Clock: clock(0, 0)}
	for i := range players {
		change.Credits = append(change.Credits, record.Credit{Player: viewer("viewer" + strconv.Itoa(i)), Points: points(i, players), Solves: 1})
	}
	succeed(b, store.Commit(change))
	return store
}

func BenchmarkCommit(b *testing.B) {
	state := func(name string, i int) record.Part {
		return record.Part{Name: name, State: strconv.AppendInt(bytes.Repeat([]byte("s"), 300), int64(i), 10)}
	}
	for _, move := range []struct {
		name    string
		modules int
		solves  bool
	}{{"move", 3, false}, {"move-of-101", 101, false}, {"solve", 3, true}, {"solve-of-101", 101, true}} {
		b.Run(move.name, func(b *testing.B) {
			store := crowd(b, 1000, longTail)
			start := record.Change{Parts: []record.Part{state("bomb", 0)}}
			for module := range move.modules {
				start.Parts = append(start.Parts, state(strconv.Itoa(module), 0))
			}
			compare(b, func(i int) {
				const movesPerBomb = 500
				player := viewer("viewer" + strconv.Itoa(i*37%1000))
				change := record.Change{
					Parts:    []record.Part{state("bomb", i), state(strconv.Itoa(i%move.modules), i)},
					Timeline: []record.Entry{{Text: player.Login, Move: "!1 press 3 5 submit", UserID: "123456789", MessageID: "b34ccfc7-4977-403a-8a94-33c6bac34fb8"}},
				}
				if move.solves {
					change.Credits = []record.Credit{{Player: player, Points: 4, Solves: 1}}
				}
				if i%movesPerBomb == 0 {
					change = start
				}
				change.Clock = clock(int64(1+i/movesPerBomb), time.Duration(i)*time.Second)
				succeed(b, store.Commit(change))
			}, bareCommit(b))
		})
	}
}

// BenchmarkScores sets 100,000 players against 1,000.
func BenchmarkScores(b *testing.B) {
	for name, points := range map[string]func(int, int) int{"long-tail": longTail, "all-different": allDifferent} {
		b.Run(name, func(b *testing.B) {
			large, small := crowd(b, 100_000, points), crowd(b, 1000, points)
			b.Run("top", func(b *testing.B) {
				compare(b, func(int) { must(large.Top(here, 10)) }, func(int) { must(small.Top(here, 10)) })
			})
			b.Run("rank-of-last", func(b *testing.B) {
				last := func(store *Store, players int) func(int) {
					return func(int) { same(b, "rank", rankOf(b, store, "viewer0").Rank, players) }
				}
				compare(b, last(large, 100_000), last(small, 1000))
			})
		})
	}
}
