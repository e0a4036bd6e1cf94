package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Draft is a checked copy of a backup, ready to take a database's place.
type Draft struct {
	path string
	// Choices is the text that was given to Backup. It is nil in a backup of the release, or in a plain copy.
	Choices []byte
	// Channels are the names of the channels that it holds.
	Channels []string
}

// Prepare copies a backup to a new file at path, and checks the copy. The backup stays as it is.
func Prepare(backup, path string) (Draft, error) {
	draft := Draft{path: path}
	err := copyFile(backup, path)
	// The copy of a database that was not closed needs its log.
	if err == nil && sizeOf(backup+"-wal") > 0 && !IsBackup(backup) {
		err = copyFile(backup+"-wal", path+"-wal")
	}
	if err != nil {
		return draft, fmt.Errorf("%s cannot be restored: %w", backup, err)
	}
	db, err := connect(address(path))
	if err != nil {
		return draft, explain(backup, err)
	}
	if db.inspect(sizeOf(path)) == 0 {
		db.check(ErrDamaged)
	}
	db.checkPages(context.Background(), "integrity_check")
	draft.read(db)
	db.script(durable)
	if err := errors.Join(db.takeError(), db.close()); err != nil {
		return draft, explain(backup, err)
	}
	return draft, nil
}

func (d *Draft) read(db *database) {
	var name string
	db.each([]any{&name}, func() { d.Channels = append(d.Channels, name) }, "SELECT name FROM channel")
	if db.one([]any{new(int)}, "SELECT 1 FROM sqlite_schema WHERE name = ?", choicesTable) {
		db.one([]any{&d.Choices}, "SELECT text FROM "+choicesTable)
		db.script("DROP TABLE " + choicesTable)
	}
}

// PrepareEmpty is Prepare for a start with no scores.
func PrepareEmpty(path string) (Draft, error) {
	store, err := Open(path, 1)
	if err != nil {
		return Draft{}, err
	}
	return Draft{path: path}, store.Close()
}

// Replace puts the draft in the place of a database, and returns the new folder that keeps the old
// database, its log and the other files. Its name is empty if none of them was there.
func (d Draft) Replace(path string, others ...string) (kept string, err error) {
	if err := CheckUnused(path); err != nil {
		return "", err
	}
	_ = os.Remove(path + "-shm")
	// The log goes first, since SQLite would replay it onto any file of the database's name.
	kept, err = setAside(append([]string{path + "-wal", path}, others...)...)
	if err != nil {
		return "", err
	}
	return kept, os.Rename(d.path, path)
}

// CheckUnused fails if a process has the database open.
func CheckUnused(path string) error {
	// SQLite would delete the log of an empty file.
	if sizeOf(path) < smallestFile {
		return nil
	}
	db, err := connect(address(path) + "?mode=ro")
	if err == nil {
		db.script("PRAGMA schema_version")
		err = errors.Join(db.takeError(), db.close())
	}
	if errors.Is(refusalFor(err), ErrInUse) {
		return explain(path, err)
	}
	return nil
}

// IsBackup reports whether a file is a SQLite database that works without a log, which no store does.
func IsBackup(path string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	header := make([]byte, 20)
	_, _ = io.ReadFull(file, header)
	return string(header[:16]) == "SQLite format 3\x00" && header[18] == 1
}

// setAside moves those of some files that exist into a new folder beside them, and returns its path.
func setAside(paths ...string) (folder string, err error) {
	for _, path := range paths {
		if _, err := os.Lstat(path); err != nil {
			continue
		}
		if folder == "" {
			folder, err = os.MkdirTemp(filepath.Dir(path), time.Now().Format("replaced-2006-01-02-150405-"))
		}
		if err == nil {
			err = os.Rename(path, filepath.Join(folder, filepath.Base(path)))
		}
		if err != nil {
			return folder, fmt.Errorf("%s cannot be set aside: %w", path, err)
		}
	}
	return folder, nil
}

// moveBack undoes setAside for one file.
func moveBack(folder, path string) error {
	return os.Rename(filepath.Join(folder, filepath.Base(path)), path)
}

func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return cmp.Or(err, target.Sync(), target.Close())
}
