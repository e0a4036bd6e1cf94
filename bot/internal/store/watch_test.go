package store

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"

	"defusebot/bot/internal/record"
)

func score(store *Store) error {
	return store.Commit(record.Change{Clock: clock(0, 0), Credits: []record.Credit{{Player: someone("ana"), Points: 1}}})
}

// withScore returns a store with one point in its main file and one in its log.
func withScore(t *testing.T) (store *Store, file string) {
	if runtime.GOOS == "windows" {
		t.Skip("Windows protects an open file")
	}
	dir := filepath.Join(t.TempDir(), "data")
	store = onDisk(t, dir)
	succeed(t, errors.Join(score(store), store.Close()))
	store = onDisk(t, dir)
	succeed(t, errors.Join(score(store), store.Check()))
	return store, filepath.Join(dir, fileName)
}

func TestAStoreWhoseFilesAreLostTakesNoWriteAndStillBacksUp(t *testing.T) {
	for name, lose := range map[string]func(file string) error{
		"folder deleted": func(file string) error { return os.RemoveAll(filepath.Dir(file)) },
		"file deleted":   os.Remove,
		"log deleted":    func(file string) error { return os.Remove(file + "-wal") },
		"file emptied":   func(file string) error { return os.Truncate(file, 0) },
		"log emptied":    func(file string) error { return os.Truncate(file+"-wal", 0) },
	} {
		t.Run(name, func(t *testing.T) {
			store, file := withScore(t)
			succeed(t, lose(file))
			mentions(t, score(store), ErrLost.Error())
			dir := t.TempDir()
			succeed(t, errors.Join(store.Backup(t.Context(), filepath.Join(dir, fileName), nil), store.Close()))
			same(t, "points", must(onDisk(t, dir).Top(here, 1))[0].Points, 2)
			same(t, "files that a start could take for whole", must(filepath.Glob(file+"*")), nil)
		})
	}
}

func TestAFileThatIsPutInTheDatabasesPlaceStaysAsItIs(t *testing.T) {
	for _, movedThere := range []bool{true, false} {
		store, file := withScore(t)
		if movedThere {
			succeed(t, os.Remove(file))
		}
		succeed(t, os.WriteFile(file, []byte("a backup"), 0o600))
		err := store.Backup(t.Context(), filepath.Join(t.TempDir(), fileName), nil)
		same(t, "a backup was made", err == nil, movedThere)
		succeed(t, store.Close())
		same(t, "the file", string(must(os.ReadFile(file))), "a backup")
		same(t, "files, with no log to replay", must(filepath.Glob(file+"*")), []string{file})
	}
}

func TestAnEmptiedFileThatIsNotInMemoryGivesNoBackup(t *testing.T) {
	store, file := withScore(t)
	succeed(t, store.use("", func(db *database) { db.script("PRAGMA shrink_memory") }))
	succeed(t, os.Truncate(file, 0))
	mentions(t, score(store), ErrLost.Error())
	mentions(t, store.Backup(t.Context(), filepath.Join(t.TempDir(), fileName), nil), "")
}

func TestALargeDatabaseIsCheckedByItsFirstBackup(t *testing.T) {
	dir := t.TempDir()
	store, file := onDisk(t, dir), filepath.Join(dir, fileName)
	succeed(t, store.Commit(record.Change{Clock: clock(1, 0), Parts: []record.Part{part("large", strings.Repeat("x", largestCheckedAtOnce))}}))
	succeed(t, store.Close())
	spoilt := must(os.ReadFile(file))
	clear(spoilt[len(spoilt)/2:][:4096])
	succeed(t, os.WriteFile(file, spoilt, 0o600))
	store = onDisk(t, dir)
	mentions(t, store.Backup(t.Context(), filepath.Join(t.TempDir(), fileName), nil), ErrDamaged.Error())
	mentions(t, store.Loss(), file, ErrDamaged.Error())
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
		mentions(t, errs[1], string(ErrInUse))
		same(t, "one runs", stores[0] != nil, true)
		succeed(t, stores[0].Close())
	}
}
