package store

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

func give(t *testing.T, store *Store, credits ...record.Credit) {
	t.Helper()
	succeed(t, store.Commit(record.Change{Clock: clock(0, 0), Credits: credits}))
}

func rankOf(t testing.TB, store *Store, login string) record.Standing {
	t.Helper()
	standing, seen, err := store.Rank(here, someone(login).ID)
	succeed(t, err)
	same(t, "seen", seen, true)
	return standing
}

// standings ranks totals the slow and obvious way.
func standings(totals []record.Credit) []record.Standing {
	scored := slices.DeleteFunc(slices.Clone(totals), func(c record.Credit) bool { return c == record.Credit{Player: c.Player} })
	slices.SortStableFunc(scored, func(a, b record.Credit) int {
		return cmp.Or(b.Points-a.Points, b.Solves-a.Solves, a.Strikes-b.Strikes)
	})
	var ranking []record.Standing
	for _, total := range scored {
		first := slices.IndexFunc(scored, func(c record.Credit) bool { return c.Points == total.Points })
		ranking = append(ranking, record.Standing{Credit: total, Rank: first + 1})
	}
	return ranking
}

func TestTopAndRankFollowRandomCredits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	amounts := []record.Credit{{}, {Points: 6, Solves: 1}, {Solves: 1}, {Points: -6, Strikes: 1}, {Points: 6, Strikes: -1}}
	for range 5 {
		store := inMemory(t, 1)
		succeed(t, store.Commit(record.Change{
			Clock: record.Clock{Channel: "elsewhere"}, Credits: []record.Credit{{Player: someone("0"), Points: 99}},
		}))
		totals := make([]record.Credit, 8)
		for range 40 {
			who, credit := random.IntN(len(totals)), amounts[random.IntN(len(amounts))]
			credit.Player = someone(strconv.Itoa(who))
			give(t, store, credit)
			was := totals[who]
			totals[who] = record.Credit{
				Player: credit.Player, Points: was.Points + credit.Points, Solves: was.Solves + credit.Solves, Strikes: was.Strikes + credit.Strikes,
			}
			want := standings(totals)
			same(t, "top", must(store.Top(here, 3)), want[:min(3, len(want))])
			for _, standing := range want {
				same(t, "rank", rankOf(t, store, standing.Player.Login), standing)
			}
		}
	}
}

func TestWhoHasNoRank(t *testing.T) {
	store := inMemory(t, 1)
	give(t, store,
		record.Credit{Player: someone("lurker")},
		record.Credit{Player: someone("forgiven"), Points: -6, Strikes: 1},
		record.Credit{Player: someone("forgiven"), Points: 6, Strikes: -1},
		record.Credit{Player: someone("clumsy"), Points: -6, Strikes: 1})
	for login, want := range map[string]int{"lurker": 0, "forgiven": 0, "clumsy": 1} {
		same(t, login, rankOf(t, store, login).Rank, want)
	}
	for channel, id := range map[string]string{here: "stranger", "elsewhere": "id-clumsy"} {
		_, seen, err := store.Rank(channel, id)
		succeed(t, err)
		same(t, id+" seen in "+channel, seen, false)
	}
	same(t, "top -1", must(store.Top(here, -1)), nil)
}

func TestRanksCloseUpWhenAPlayerIsDeletedByHand(t *testing.T) {
	store := inMemory(t, 1)
	give(t, store, record.Credit{Player: someone("cheat"), Points: 900}, record.Credit{Player: someone("alice"), Points: 2})
	succeed(t, store.use("", func(db *database) { db.script("DELETE FROM player WHERE login = 'cheat'") }))
	same(t, "rank", rankOf(t, store, "alice").Rank, 1)
	same(t, "scores in the tally", rowsOf(t, store, "tally"), 1)
}

func TestTheTallyForgetsScoresThatNobodyHas(t *testing.T) {
	store := inMemory(t, 1)
	for range 10 {
		give(t, store, record.Credit{Player: someone("alice"), Points: 2, Solves: 1})
	}
	same(t, "scores in the tally", rowsOf(t, store, "tally"), 1)
}

func TestFindPlayerFollowsNames(t *testing.T) {
	store := inMemory(t, 1)
	see := func(id, login, display string) {
		give(t, store, record.Credit{Player: viewer.Player{ID: id, Login: login, Display: display}, Points: 1})
	}
	finds := func(name, wantID string) {
		t.Helper()
		player, found, err := store.FindPlayer(here, name)
		succeed(t, err)
		same(t, name, player.ID, wantID)
		same(t, name+" found", found, wantID != "")
	}
	see("1", "alice", "Alice")
	see("2", "olga", "Ольга")
	see("3", "plain", "")
	see("4", "copycat", "Olga")
	for name, id := range map[string]string{"ALICE": "1", "@Alice": "1", "ОЛЬГА": "2", "olga": "2", "a%": "", "alic_": "", "": ""} {
		finds(name, id)
	}
	finds(" @Alice ", "1")

	see("5", "alice", "aLice")
	finds("alice", "5")
	see("1", "alice", "Alice")
	finds("alice", "1")
	see("1", "alicia", "Alicia")
	finds("alicia", "1")
	finds("alice", "")
	same(t, "points under all three names", must(store.Top(here, 1))[0].Points, 3)
}
