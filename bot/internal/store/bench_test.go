package store

import (
	"strconv"
	"testing"

	"defusebot/bot/internal/measure"
	"defusebot/bot/internal/record"
)

// longTail gives a few players most of the points, as a real channel does.
func longTail(player, players int) int { return min(player, 1) * 10 * players / (players - player) }

// allDifferent is the most work for a rank.
func allDifferent(player, _ int) int { return player }

// crowd fills a channel with players, of whom viewer0 is last.
func crowd(b *testing.B, players int, points func(player, players int) int) *Store {
	store := onDisk(b, b.TempDir())
	change := record.Change{Clock: clock(0, 0)}
	for i := range players {
		change.Credits = append(change.Credits, record.Credit{Player: someone("viewer" + strconv.Itoa(i)), Points: points(i, players), Solves: 1})
	}
	succeed(b, store.Commit(change))
	return store
}

// BenchmarkScores sets 100,000 players against 1,000.
func BenchmarkScores(b *testing.B) {
	for name, points := range map[string]func(int, int) int{"long-tail": longTail, "all-different": allDifferent} {
		b.Run(name, func(b *testing.B) {
			large, small := crowd(b, 100_000, points), crowd(b, 1000, points)
			b.Run("top", func(b *testing.B) {
				measure.Compare(b, 1, func(int) { must(large.Top(here, 10)) }, func(int) { must(small.Top(here, 10)) })
			})
			b.Run("rank-of-last", func(b *testing.B) {
				last := func(store *Store, players int) func(int) {
					return func(int) { same(b, "rank", rankOf(b, store, "viewer0").Rank, players) }
				}
				measure.Compare(b, 1, last(large, 100_000), last(small, 1000))
			})
		})
	}
}
