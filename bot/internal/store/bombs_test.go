package store

import (
	"errors"
	"math"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
)

func finish(t *testing.T, store *Store, bomb int64) *record.Report {
	t.Helper()
	succeed(t, store.Commit(record.Change{Clock: clock(bomb, 0), Finished: &record.Report{}}))
	return must(store.Bomb(here, bomb))
}

func rowsOf(t *testing.T, store *Store, table string) (rows int) {
	t.Helper()
	succeed(t, store.use("counting", func(db *database) { db.one([]any{&rows}, "SELECT count(*) FROM "+table) }))
	return rows
}

func TestPartsLastUntilTheNextBomb(t *testing.T) {
	store := inMemory(t, 10)
	same(t, "before any bomb", must(store.Load(here)), record.Saved{Clock: clock(0, 0)})
	first := record.Saved{Clock: clock(1, time.Minute), Parts: []record.Part{part("1", "a"), part("2", "b")}}
	succeed(t, store.Commit(record.Change{Clock: first.Clock, Parts: first.Parts, Timeline: []record.Entry{{Text: "old"}}}))
	give(t, store, record.Credit{Player: someone("alice")})
	same(t, "after a change that touches no bomb", must(store.Load(here)), first)
	same(t, "a running bomb's report", must(store.Bomb(here, 1)), nil)

	second := record.Saved{Clock: clock(2, 0), Parts: []record.Part{part("1", "c")}}
	succeed(t, store.Commit(record.Change{Clock: second.Clock, Parts: second.Parts}))
	same(t, "the next bomb", must(store.Load(here)), second)
	same(t, "entries of the unfinished bomb", rowsOf(t, store, "entry"), 0)
}

func TestANumberUsedAgainIsANewBomb(t *testing.T) {
	store := inMemory(t, 10)
	succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Timeline: []record.Entry{{Text: "old"}}}))
	finish(t, store, 1)
	finish(t, store, 2)
	fresh := []record.Entry{{Text: "new"}}
	succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Timeline: fresh}))
	same(t, "while it runs", must(store.Bomb(here, 1)), nil)
	same(t, "timeline", finish(t, store, 1).Timeline, fresh)
}

func TestSaveClocksNeverGoesBack(t *testing.T) {
	store := inMemory(t, 1)
	other := record.Clock{Channel: "other", Bomb: 7}
	succeed(t, store.Commit(record.Change{Clock: other}))
	succeed(t, store.Commit(record.Change{Clock: clock(2, 10)}))
	for _, step := range []struct{ save, want record.Clock }{
		{clock(2, 9), clock(2, 10)}, {clock(1, 50), clock(2, 10)}, {clock(3, 50), clock(2, 10)}, {clock(2, 11), clock(2, 11)},
	} {
		other.Now++
		succeed(t, store.SaveClocks([]record.Clock{{Channel: "unknown", Bomb: 1, Now: 1}, step.save, other}))
		same(t, "clock", must(store.Load(here)).Clock, step.want)
		same(t, "other clock", must(store.Load("other")).Clock, other)
	}
}

func TestEachChannelKeepsItsLastBombs(t *testing.T) {
	store := inMemory(t, 2)
	ending := record.Change{Timeline: []record.Entry{{Text: "boom"}}, Finished: &record.Report{}}
	for _, ending.Clock = range []record.Clock{{Channel: "quiet", Bomb: 1}, clock(1, 0), clock(2, 0), clock(3, 0), clock(5, 0)} {
		succeed(t, store.Commit(ending))
	}
	same(t, "kept", must(store.BombsBefore(here, math.MaxInt64, 9)), []record.Heading{{Bomb: 5}, {Bomb: 3}})
	same(t, "newest", must(store.BombsBefore(here, math.MaxInt64, 1)), []record.Heading{{Bomb: 5}})
	same(t, "older", must(store.BombsBefore(here, 5, 9)), []record.Heading{{Bomb: 3}})
	same(t, "dropped", must(store.Bomb(here, 2)), nil)
	same(t, "the quiet channel's", must(store.Bomb("quiet", 1)).Timeline, ending.Timeline)
	same(t, "entries", rowsOf(t, store, "entry"), 3)
}

func TestALongTimelineKeepsItsEnd(t *testing.T) {
	store := inMemory(t, 1)
	entries := make([]record.Entry, maxTimeline+3)
	for i := range entries {
		entries[i].Text = strconv.Itoa(i)
	}
	succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Timeline: entries[:maxTimeline]}))
	succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Timeline: entries[maxTimeline:]}))
	timeline := finish(t, store, 1).Timeline
	same(t, "first line", timeline[0].Text, "Only the last 5000 of this bomb's 5003 lines are kept.")
	same(t, "the rest", timeline[1:], entries[3:])
}

func TestEraseBlanksWhatARemovalCovers(t *testing.T) {
	entries := []record.Entry{
		{Text: "Bomb started"},
		{Text: "alice", Move: "!1 cut 1", UserID: "a", MessageID: "1"},
		{Text: "alice", Move: "!1 cut 2", UserID: "a", MessageID: "2"},
		{Text: "bob", Move: "!1 cut 3", UserID: "b", MessageID: "3"},
	}
	for _, removal := range []chat.Removal{{}, {UserID: "a"}, {MessageID: "2"}, {MessageID: "2", UserID: "a"}, {UserID: "c"}} {
		store := inMemory(t, 2)
		succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Timeline: entries, Finished: &record.Report{}}))
		succeed(t, store.Commit(record.Change{Clock: clock(2, 0), Timeline: entries, Erase: &removal}))
		for i, got := range finish(t, store, 2).Timeline {
			want := entries[i]
			if removal.Covers(want.UserID, want.MessageID) {
				want.Move = ""
			}
			same(t, "entry", got, want)
		}
		same(t, "the bomb before", must(store.Bomb(here, 1)).Timeline, entries)
	}
}

func TestAFullDiskStoresNothingAndCanBeRetried(t *testing.T) {
	huge := strings.Repeat("x", 1<<20)
	solve := []record.Credit{{Player: someone("alice"), Points: 40, Solves: 1}}
	for name, change := range map[string]record.Change{
		"part":   {Clock: clock(1, 5), Credits: solve, Parts: []record.Part{part("1", huge)}},
		"report": {Clock: clock(2, 5), Credits: solve, Parts: []record.Part{part("1", "new")}, Finished: &record.Report{Edgework: huge}},
	} {
		t.Run(name, func(t *testing.T) {
			store := onDisk(t, t.TempDir())
			limitPages := func(pages string) {
				succeed(t, store.use("limiting", func(db *database) { db.script("PRAGMA max_page_count = " + pages) }))
			}
			before := record.Saved{Clock: clock(1, 0), Parts: []record.Part{part("1", "old")}}
			succeed(t, store.Commit(record.Change{Clock: before.Clock, Parts: before.Parts}))

			limitPages("50")
			for range 2 {
				mentions(t, store.Commit(change), "disk is full")
				same(t, "bomb", must(store.Load(here)), before)
				same(t, "scores", must(store.Top(here, 1)), nil)
			}
			limitPages("100000")
			succeed(t, store.Commit(change))
			same(t, "bomb", must(store.Load(here)), record.Saved{Clock: change.Clock, Parts: change.Parts})
			same(t, "scores", rankOf(t, store, "alice").Credit, solve[0])
		})
	}
}

func TestGoroutinesShareAStore(t *testing.T) {
	store := inMemory(t, 1)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			for range 25 {
				err := store.Commit(record.Change{Clock: clock(1, 0), Credits: []record.Credit{{Player: someone("alice"), Points: 1}}})
				_, topErr := store.Top(here, 5)
				if err := errors.Join(err, topErr, store.SaveClocks([]record.Clock{clock(1, 1)})); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	same(t, "points", rankOf(t, store, "alice").Points, 100)
	succeed(t, store.Close())
	mentions(t, store.Commit(record.Change{Clock: clock(1, 0)}), "closed")
}

func TestBombsWithNoMovePushOutNoPage(t *testing.T) {
	store := inMemory(t, 2)
	for bomb := range int64(9) {
		report := record.Report{Heading: record.Heading{Untouched: bomb > 1}}
		succeed(t, store.Commit(record.Change{Clock: clock(bomb+1, 0), Finished: &report}))
	}
	same(t, "pages", must(store.BombsBefore(here, math.MaxInt64, 9)), []record.Heading{{Bomb: 2}, {Bomb: 1}})
	same(t, "reports, with the last for !log", rowsOf(t, store, "report"), 3)
	same(t, "surplus", must(store.Surplus()), 0)
}
