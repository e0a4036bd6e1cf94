package store

import (
	"math"
	"reflect"
	"testing"
	"time"

	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

const here = "mychannel"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func same[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func onDisk(t testing.TB, dir string) *Store {
	t.Helper()
	store, err := openIn(dir, 1000)
	succeed(t, err)
	t.Cleanup(func() { succeed(t, store.Close()) })
	return store
}

func inMemory(t testing.TB, keepBombs int) *Store {
	store := must(OpenMemory(keepBombs))
	t.Cleanup(func() { succeed(t, store.Close()) })
	return store
}

func clock(bomb int64, now time.Duration) record.Clock {
	return record.Clock{Channel: here, Bomb: bomb, Now: now}
}

func part(name, state string) record.Part { return record.Part{Name: name, State: []byte(state)} }

func someone(login string) viewer.Player {
	return viewer.Player{ID: "id-" + login, Login: login, Display: login}
}

func TestEverythingSurvivesAReopening(t *testing.T) {
	dir := t.TempDir()
	store := onDisk(t, dir)
	solve := record.Credit{Player: someone("alice"), Points: 40, Solves: 1}
	report := record.Report{
		Heading:  record.Heading{Bomb: 1, Ended: time.Date(2026, 5, 4, 3, 2, 1, 0, time.UTC), Result: "Bomb defused"},
		Edgework: "0B 0H // - // [Empty] // 7Q2XE4",
		Modules:  []record.ModuleReport{{Name: "Wires", SolvedBy: "alice", Strikes: []record.Strike{{By: "bob"}}}},
		Timeline: []record.Entry{
			{Timer: time.Hour, Text: "Bomb started"},
			{Timer: time.Minute, Text: "alice", Move: "!1 cut '); DROP TABLE entry; --\x00€", UserID: "7", MessageID: "m"},
		},
	}
	succeed(t, store.Commit(record.Change{
		Clock: clock(1, 0), Parts: []record.Part{part("1", "whole"), part("bomb", "\x00\xff")}, Timeline: report.Timeline[:1],
	}))
	succeed(t, store.Commit(record.Change{
		Clock: clock(1, time.Second), Parts: []record.Part{part("1", "cut")}, Timeline: report.Timeline[1:],
		Credits: []record.Credit{solve}, Finished: &report,
	}))
	succeed(t, store.Close())

	store = onDisk(t, dir)
	same(t, "bomb", must(store.Load(here)),
		record.Saved{Clock: clock(1, time.Second), Parts: []record.Part{part("1", "cut"), part("bomb", "\x00\xff")}})
	same(t, "scores", must(store.Top(here, 5)), []record.Standing{{Credit: solve, Rank: 1}})
	same(t, "list", must(store.BombsBefore(here, math.MaxInt64, 5)), []record.Heading{report.Heading})
	same(t, "report", must(store.Bomb(here, 1)), &report)
	standing, _, err := store.Rank(here, "id-alice")
	succeed(t, err)
	same(t, "rank", standing.Rank, 1)
	player, _, err := store.FindPlayer(here, "ALICE")
	succeed(t, err)
	same(t, "player", player, solve.Player)
}
