package e2e

import (
	"strconv"
	"testing"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/viewer"
)

// longTail gives a few players most of the points, as a real channel does.
func longTail(player, players int) int { return min(player, 1) * 10 * players / (players - player) }

// allDifferent is the most work for a rank.
func allDifferent(player, _ int) int { return player }

// withPlayers fills a channel with players, of whom viewer0 is last.
func withPlayers(b *testing.B, players int, points func(player, players int) int) *store.Store {
	db := openOnDisk(b)
	change := record.Change{Clock: record.Clock{Channel: "chan"}}
	for i := range players {
		login := "viewer" + strconv.Itoa(i)
		player := viewer.Player{ID: "id-" + login, Login: login, Display: login}
		change.Credits = append(change.Credits, record.Credit{Player: player, Points: points(i, players), Solves: 1})
	}
	return must(db, db.Commit(change))
}

// BenchmarkScores sets 100,000 players against 1,000.
func BenchmarkScores(b *testing.B) {
	for name, points := range map[string]func(int, int) int{"long-tail": longTail, "all-different": allDifferent} {
		b.Run(name, func(b *testing.B) {
			large, small := withPlayers(b, 100_000, points), withPlayers(b, 1000, points)
			b.Run("top", func(b *testing.B) {
				compare(b, 1, func(int) { must(large.Top("chan", 10)) }, func(int) { must(small.Top("chan", 10)) })
			})
			b.Run("rank-of-last", func(b *testing.B) {
				last := func(db *store.Store, players int) func(int) {
					return func(int) {
						if standing, _, err := db.Rank("chan", "id-viewer0"); err != nil || standing.Rank != players {
							b.Fatalf("the last of %d has rank %d: %v", players, standing.Rank, err)
						}
					}
				}
				compare(b, 1, last(large, 100_000), last(small, 1000))
			})
		})
	}
}
