package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/record"
)

func score(store *Store) error {
	return store.Commit(record.Change{Clock: clock(0, 0), Credits: []record.Credit{{Player: someone("ana"), Points: 1}}})
}

// withScore returns a store with one point in its main file and one in its log.
func withScore(t *testing.T) (store *Store, file string, log *strings.Builder) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows protects an open file")
	}
	dir := filepath.Join(t.TempDir(), "data")
	store, log = onDisk(t, dir), &strings.Builder{}
	succeed(t, errors.Join(score(store), store.Close()))
	store = onDisk(t, dir)
	store.LogTo(zerolog.New(log))
	succeed(t, errors.Join(score(store), store.Check()))
	return store, filepath.Join(dir, fileName), log
}

func TestFilesThatAreLostWhileOpenAreRescued(t *testing.T) {
	for name, lose := range map[string]func(file string) error{
		"folder deleted": func(file string) error { return os.RemoveAll(filepath.Dir(file)) },
		"file deleted":   os.Remove,
		"log deleted":    func(file string) error { return os.Remove(file + "-wal") },
		"file emptied":   func(file string) error { return os.Truncate(file, 0) },
	} {
		t.Run(name, func(t *testing.T) {
			store, file, log := withScore(t)
			succeed(t, errors.Join(lose(file), score(store), score(store), store.Close()))
			same(t, "warnings", strings.Count(log.String(), "were rescued"), 1)
			same(t, "points", must(onDisk(t, filepath.Dir(file)).Top(here, 1))[0].Points, 4)
		})
	}
}

func TestARescueReplacesNobodysFile(t *testing.T) {
	store, file, log := withScore(t)
	succeed(t, errors.Join(os.Remove(file), os.WriteFile(file, []byte("a backup"), 0o600), store.Close()))
	same(t, "the file", string(must(os.ReadFile(file))), "a backup")
	spare := must(filepath.Glob(file + ".rescued-*"))[0]
	same(t, "the log names it", strings.Contains(log.String(), filepath.Base(spare)), true)
	rescued := must(Open(spare, 1))
	same(t, "points", must(rescued.Top(here, 1))[0].Points, 2)
	succeed(t, rescued.Close())
}

func TestAnEmptiedFileThatCannotBeRescuedTakesNoMoreWrites(t *testing.T) {
	store, file, log := withScore(t)
	succeed(t, store.use("", func(db *database) { db.script("PRAGMA shrink_memory") }))
	succeed(t, os.Truncate(file, 0))
	mentions(t, score(store), "cannot be rescued")
	mentions(t, store.Close(), "cannot be rescued")
	same(t, "warnings", strings.Count(log.String(), "put a backup"), 1)
}

func TestAnEmptyFileIsWarnedOf(t *testing.T) {
	for _, empty := range []bool{false, true} {
		dir := t.TempDir()
		if empty {
			succeed(t, os.WriteFile(filepath.Join(dir, fileName), nil, 0o600))
		}
		var log strings.Builder
		onDisk(t, dir).LogTo(zerolog.New(&log))
		same(t, "warned", strings.Contains(log.String(), "empty file"), empty)
	}
}

func TestOneOfTwoStartsAfterACrashRuns(t *testing.T) {
	for range 5 {
		dir := t.TempDir()
		hold(t, dir, "SELECT 1")()
		var starts sync.WaitGroup
		var stores [2]*Store
		var errs [2]error
		for i := range stores {
			starts.Go(func() { stores[i], errs[i] = openIn(dir, 1) })
		}
		starts.Wait()
		if stores[0] == nil {
			stores[0], errs[1] = stores[1], errs[0]
		}
		mentions(t, errs[1], string(inUse))
		same(t, "one runs", stores[0] != nil, true)
		succeed(t, stores[0].Close())
	}
}
