package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
)

// copyStep is how many pages a copy takes at a time. Commits go between the steps.
const copyStep = 256

// Backup writes a whole and consistent database file to w, while games go on. It
// writes nothing until the copy is complete.
func (s *Store) Backup(w io.Writer) error {
	dir, err := os.MkdirTemp("", "defusebot-backup-")
	if err != nil {
		return fmt.Errorf("making a backup: %w", err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	path := filepath.Join(dir, "backup.db")
	if err := s.copyInSteps(path); err != nil {
		return err
	}
	file, err := os.Open(path)
	if err != nil {
		return fmt.Errorf("making a backup: %w", err)
	}
	_, err = io.Copy(w, file)
	return errors.Join(err, file.Close())
}

// copyInSteps relies on SQLite to bring the copy up to date with each commit between two steps.
func (s *Store) copyInSteps(path string) error {
	const doing = "making a backup"
	s.copying.RLock()
	defer s.copying.RUnlock()
	var backup *sqlite.Backup
	err := s.use(doing, func(db *database) { backup = db.startCopy(address(path) + "?_pragma=synchronous(off)") })
	if err != nil {
		return err
	}
	for more := true; more && err == nil; {
		err = s.use(doing, func(db *database) { more, db.err = backup.Step(copyStep) })
	}
	return errors.Join(err, s.use(doing, func(db *database) { db.check(backup.Finish()) }))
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
