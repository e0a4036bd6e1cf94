package store

import (
	"path/filepath"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/record"
)

func TestABackupAmidCommitsIsWhole(t *testing.T) {
	store := onDisk(t, t.TempDir())
	commit := func(n int, parts ...record.Part) error {
		return store.Commit(record.Change{Clock: clock(1, time.Duration(n)), Parts: parts, Credits: []record.Credit{{Player: someone("ana"), Points: 1}}})
	}
	succeed(t, commit(1, part("large", strings.Repeat("x", 4<<20))))
	path := filepath.Join(t.TempDir(), "copy.db")
	done := make(chan error, 1)
	go func() { done <- store.Backup(t.Context(), path, nil) }()
	for n := 2; len(done) == 0; n++ {
		succeed(t, commit(n))
	}
	succeed(t, <-done)

	copied := must(Open(path, 1))
	saved := must(copied.Load(here))
	same(t, "the points of as many commits as the clock shows", must(copied.Top(here, 1))[0].Points, int(saved.Clock.Now))
	same(t, "the part's size", len(saved.Parts[0].State), 4<<20)
	succeed(t, copied.Close())
}
