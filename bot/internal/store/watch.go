package store

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
)

// ErrLost says that the database's files are no longer those that the store wrote.
var ErrLost = errors.New("was deleted, replaced or cut short while the bot ran")

// logLimit is the size to which SQLite cuts a longer log back, in bytes.
const logLimit = 8 << 20

// watchedFile is the database or its log, as the store last left it. On Linux and macOS an open file
// can be deleted or changed, and SQLite's writes to it still succeed.
type watchedFile struct {
	path string
	// file stays open until SQLite has closed its own handle, since closing any handle drops the lock.
	file *os.File
	info os.FileInfo
	// header tells this file from another that was copied over it. Windows updates a file's time too late for that.
	header []byte
}

func (w *watchedFile) open(path string) (err error) {
	w.path = path
	w.file, err = os.Open(path)
	if err != nil {
		return err
	}
	w.info, err = w.file.Stat()
	w.header = w.readHeader()
	return err
}

func (w *watchedFile) readHeader() []byte {
	header := make([]byte, 100)
	length, _ := w.file.ReadAt(header, 0)
	return header[:length]
}

// inPlace returns the file's present state, or nil if its path no longer leads to it.
func (w *watchedFile) inPlace() os.FileInfo {
	info, err := os.Stat(w.path)
	if errors.Is(err, os.ErrPermission) {
		info, _ = w.file.Stat()
	}
	if !os.SameFile(info, w.info) {
		return nil
	}
	return info
}

func (w *watchedFile) untouched() bool {
	info := w.inPlace()
	return info != nil && info.Size() == w.info.Size() && !w.overwritten()
}

// overwritten reports whether the file now holds other data, as opposed to less of the same.
func (w *watchedFile) overwritten() bool { return !bytes.HasPrefix(w.header, w.readHeader()) }

// noteWrite takes in SQLite's own changes, and reports whether SQLite can have made them all.
func (w *watchedFile) noteWrite() bool {
	info := w.inPlace()
	if info == nil || info.Size() < w.info.Size() && info.Size() != logLimit {
		return false
	}
	w.info, w.header = info, w.readHeader()
	return true
}

// files are a database and its log. A store in memory has none.
type files struct{ main, log watchedFile }

func watchFiles(path string) (*files, error) {
	f := &files{}
	return f, errors.Join(f.main.open(path), f.log.open(path+"-wal"))
}

func (f *files) untouched() bool { return f == nil || f.main.untouched() && f.log.untouched() }

func (f *files) noteWrite() bool { return f == nil || f.main.noteWrite() && f.log.noteWrite() }

// abandon closes the connection to files that were tampered with. It sets aside what is left of them,
// so that the next start does not take it for the whole, and leaves a file that was put in their place.
func (f *files) abandon(db *database) error {
	var ours []string
	for _, w := range []*watchedFile{&f.log, &f.main} {
		if w.inPlace() != nil {
			ours = append(ours, w.path)
		}
	}
	copiedOver := f.main.inPlace() != nil && f.main.overwritten()
	// SQLite merges its log into the database on closing, unless the database has been moved.
	kept, err := setAside(ours...)
	_ = db.close()
	if err == nil && copiedOver {
		err = moveBack(kept, f.main.path)
	}
	return err
}

func (f *files) close() {
	if f != nil {
		_, _ = f.main.file.Close(), f.log.file.Close()
	}
}

// lose stops all use of the store. The caller holds the lock.
func (s *Store) lose(cause error) {
	if s.files != nil {
		s.stop(fmt.Errorf("%s %w", s.files.main.path, cause))
	}
}

// Check looks at the files while there is nothing to write. Every write does the same.
func (s *Store) Check() error {
	return s.use("checking the files", func(db *database) { db.check(s.checkFiles()) })
}

func (s *Store) checkFiles() error {
	if !s.files.untouched() {
		s.lose(ErrLost)
	}
	return s.Loss()
}

// Loss is nil until the files are lost or turn out to be damaged. From then on only Backup and Close work.
func (s *Store) Loss() error { return context.Cause(s.alive) }

// OnLoss calls stop in a goroutine of its own, once there is a Loss.
func (s *Store) OnLoss(stop func()) { context.AfterFunc(s.alive, stop) }
