package store

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// smallestFile is SQLite's smallest page, in bytes.
const smallestFile = 512

const (
	openTries  = 6
	openJitter = 80 * time.Millisecond
)

// durable makes a commit survive a power cut; on macOS that takes fullfsync. A move
// logs a few whole pages for a few small rows, so small pages make it quicker.
const durable = `PRAGMA page_size = 2048; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
	PRAGMA fullfsync = ON; PRAGMA journal_size_limit = 8388608; PRAGMA temp_store = MEMORY`

const exclusive = "PRAGMA locking_mode = EXCLUSIVE"

// Pragmas are all of a store's settings, for the baselines of benchmarks.
const Pragmas = exclusive + "; " + durable

// A refusal is why a file cannot be used. Its text follows the file's name.
type refusal string

func (r refusal) Error() string { return string(r) }

// The refusals.
const (
	ErrInUse refusal = "is in use by another defusebot or a database tool: close that one, or set another data_dir"
	newer    refusal = "was written by a newer defusebot: update this one, or set another data_dir"
	foreign  refusal = "is another program's database: move it away, or set another data_dir"
	// ErrDamaged leaves the cure to the caller, who knows whether there is a backup.
	ErrDamaged refusal = "is damaged or is not a database"
)

// Open opens or creates a database and its folder, and locks it against other
// processes. It keeps the last keepBombs finished bombs of each channel. A file
// that it refuses is left as it was.
func Open(file string, keepBombs int) (*Store, error) {
	path, err := filepath.Abs(file)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot create the data folder (%w): set data_dir to a folder that you can write to", err)
	}
	store, err := inspectAndOpen(path, keepBombs)
	// Two starts at one instant can each lock the other out, so both try again at a random time.
	for try := 1; try < openTries && errors.Is(err, ErrInUse); try++ {
		time.Sleep(rand.N(openJitter))
		store, err = inspectAndOpen(path, keepBombs)
	}
	if err != nil {
		return nil, err
	}
	// Only inspectFiles needed the log's shared index, which an exclusive lock does without.
	_ = os.Remove(path + "-shm")
	return store, nil
}

func inspectAndOpen(path string, keepBombs int) (store *Store, err error) {
	err = inspectFiles(path)
	if err == nil {
		store, err = open(address(path), path, keepBombs)
	}
	if err != nil {
		return nil, explain(path, err)
	}
	return store, nil
}

// OpenMemory returns a store that is gone when it is closed.
func OpenMemory(keepBombs int) (*Store, error) { return open(":memory:", "", keepBombs) }

func open(address, path string, keepBombs int) (*Store, error) {
	db, err := connect(address)
	if err != nil {
		return nil, err
	}
	db.script(exclusive)
	version := db.inspect(sizeOf(path))
	db.script(durable)
	if version > 0 && version < len(migrations) {
		db.copyAside(fmt.Sprintf("%s.v%d", path, version))
	}
	db.migrate(version, migrations)
	store := &Store{db: db, keepBombs: keepBombs}
	store.alive, store.stop = context.WithCancelCause(context.Background())
	if path != "" && db.err == nil {
		// SQLite creates the log at its first read.
		db.script("PRAGMA schema_version")
		store.files, err = watchFiles(path)
		db.check(err)
	}
	if err := db.takeError(); err != nil {
		_ = db.close()
		store.files.close()
		return nil, err
	}
	return store, nil
}

// copyAside keeps the database as an older defusebot can open it. It replaces the copy
// of an earlier start, whose migration failed or was undone by hand.
func (db *database) copyAside(path string) {
	if err := os.Remove(path); !errors.Is(err, os.ErrNotExist) {
		db.check(err)
	}
	db.exec(`VACUUM INTO ?`, path)
}

// address escapes an absolute path, which on Windows lacks the leading slash.
func address(path string) string {
	slashed := "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")
	return (&url.URL{Scheme: "file", Path: slashed}).String()
}

// inspectFiles refuses what an ordinary connection would alter just by opening
// and closing it.
func inspectFiles(path string) error {
	size, logSize := sizeOf(path), sizeOf(path+"-wal")
	if size < smallestFile && size+logSize > 0 {
		// SQLite would start afresh, and delete a log that may be all that is left of the scores.
		return ErrDamaged
	}
	if logSize == 0 {
		return nil
	}
	// Without the right to write, closing does not merge the log of a crash into the file.
	db, err := connect(address(path) + "?mode=ro")
	if err != nil {
		return err
	}
	db.inspect(size)
	return errors.Join(db.takeError(), db.close())
}

// sizeOf is 0 for anything but a file.
func sizeOf(path string) int64 {
	if file, err := os.Stat(path); err == nil && file.Mode().IsRegular() {
		return file.Size()
	}
	return 0
}

// largestCheckedAtOnce is the size up to which a start reads every page. A larger database would
// keep the bot out of chat, and is checked by the backup that follows the start.
const largestCheckedAtOnce = 16 << 20

// inspect returns the schema's version, and fails unless the file is blank, or
// an undamaged database of this program.
func (db *database) inspect(size int64) (version int) {
	var application, tables int
	db.one([]any{&application}, "PRAGMA application_id")
	db.one([]any{&version}, "PRAGMA user_version")
	db.one([]any{&tables}, "SELECT count(*) FROM sqlite_schema")
	switch {
	case application == 0 && version == 0 && tables == 0:
	case application != applicationID:
		db.check(foreign)
	case version > len(migrations):
		db.check(newer)
	case version < 1 || !db.hasSchema(migrations[:version]):
		db.check(ErrDamaged)
	case size <= largestCheckedAtOnce || version < len(migrations):
		db.checkPages(context.Background(), "quick_check")
	}
	if db.err != nil {
		return 0
	}
	return version
}

// checkPages runs one of SQLite's two checks of a whole file.
func (db *database) checkPages(ctx context.Context, pragma string) {
	var result string
	if db.err == nil && db.check(db.conn.QueryRowContext(ctx, "PRAGMA "+pragma+"(1)").Scan(&result)) && result != "ok" {
		db.check(ErrDamaged)
	}
}

// refusalFor turns those of SQLite's errors that have a refusal into it.
func refusalFor(err error) error {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xff {
		case codes.SQLITE_BUSY, codes.SQLITE_LOCKED, codes.SQLITE_PROTOCOL:
			return ErrInUse
		case codes.SQLITE_CORRUPT, codes.SQLITE_NOTADB:
			return ErrDamaged
		}
	}
	return err
}

func explain(path string, err error) error {
	err = refusalFor(err)
	if cause, ok := errors.AsType[refusal](err); ok {
		return fmt.Errorf("%s %w", path, cause)
	}
	return fmt.Errorf("%s cannot be opened (%w): check that the disk has room and that you may write there, or set another data_dir", path, err)
}
