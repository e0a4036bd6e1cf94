package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"

	"modernc.org/sqlite"
)

// copyStep is how many pages a copy takes at a time. Commits go between the steps.
const copyStep = 1024

// Backup writes the database and the text of the control room's choices to one new file, while games
// go on. It returns nil only once that file has passed SQLite's whole check and is on the disk. After
// a Loss it still tries, with what the open connection holds.
func (s *Store) Backup(ctx context.Context, path string, choices []byte) error {
	if err := s.copyInSteps(ctx, path); err != nil {
		return err
	}
	lost := s.Check() != nil
	copied, err := connect(address(path))
	if err != nil {
		return err
	}
	copied.script("PRAGMA journal_mode = DELETE; CREATE TABLE " + choicesTable + " (text BLOB)")
	copied.exec("INSERT INTO "+choicesTable+" VALUES (?)", choices)
	copied.checkPages(ctx, "integrity_check")
	if lost {
		copied.checkContents()
	}
	err = errors.Join(refusalFor(copied.takeError()), copied.close())
	if errors.Is(err, ErrDamaged) && !lost {
		// Either the backups' disk is at fault or the database is, which ends the store.
		_ = s.use("checking the database", func(db *database) { db.checkPages(ctx, "integrity_check") })
	}
	if err != nil {
		return fmt.Errorf("checking the backup: %w", err)
	}
	// Once the log is merged, losing it loses nothing that this backup holds.
	_ = s.alter("merging the log", func(db *database) { db.script("PRAGMA wal_checkpoint(RESTART)") })
	return nil
}

// choicesTable is only in a backup.
const choicesTable = "choices"

// checkContents finds the zeros that SQLite reads past the end of a file that was cut short.
func (db *database) checkContents() {
	if db.one([]any{new(int)}, `SELECT 1 FROM part WHERE NOT json_valid(CAST(state AS TEXT))
		UNION ALL SELECT 1 FROM report WHERE NOT json_valid(body) LIMIT 1`) {
		db.check(ErrDamaged)
	}
}

// copyInSteps relies on SQLite to bring the copy up to date with each commit between two steps.
func (s *Store) copyInSteps(ctx context.Context, path string) error {
	const doing = "copying the database"
	s.copying.RLock()
	defer s.copying.RUnlock()
	target, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	defer target.Close()
	var backup *sqlite.Backup
	err = s.useEvenIfLost(doing, func(db *database) { backup = db.startCopy(address(path) + "?_pragma=synchronous(off)") })
	if err != nil {
		return err
	}
	for more := true; more && err == nil; {
		err = s.useEvenIfLost(doing, func(db *database) { more, db.err = backup.Step(copyStep) })
		// One long sync at the end would hold up the games' own.
		err = cmp.Or(err, ctx.Err(), target.Sync())
	}
	return cmp.Or(err, s.useEvenIfLost(doing, func(db *database) {
		db.check(backup.Finish())
		// A mix of two databases could pass every check.
		if s.files != nil && (s.files.main.overwritten() || s.files.log.overwritten()) {
			db.check(ErrLost)
		}
	}))
}

// Changes counts the rows that were written since the store was opened.
func (s *Store) Changes() (count int64) {
	_ = s.use("counting the changes", func(db *database) { db.one([]any{&count}, "SELECT total_changes()") })
	return count
}

func (db *database) startCopy(address string) (backup *sqlite.Backup) {
	db.check(db.conn.Raw(func(conn any) (err error) {
		backup, err = conn.(interface {
			NewBackup(string) (*sqlite.Backup, error)
		}).NewBackup(address)
		return err
	}))
	return backup
}
