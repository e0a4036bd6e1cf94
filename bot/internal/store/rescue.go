package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/rs/zerolog"
)

// files is a database on the disk, as it was last seen. On Linux and macOS an open file
// can be deleted or emptied, and writes to it still succeed.
type files struct {
	// path is empty for a database in memory.
	path string
	// log is nil until there is a write-ahead log.
	main, log os.FileInfo
}

// intact reports whether the files are still there, and none the worse.
func (f *files) intact() bool {
	if f.path == "" {
		return true
	}
	main, err := os.Stat(f.path)
	log, logErr := os.Stat(f.path + "-wal")
	if errors.Is(err, os.ErrPermission) || errors.Is(logErr, os.ErrPermission) {
		return true
	}
	// The bot never makes the main file smaller.
	if f.main != nil && (!os.SameFile(main, f.main) || main.Size() < f.main.Size()) || f.log != nil && !os.SameFile(log, f.log) {
		return false
	}
	f.main, f.log = main, log
	return true
}

// LogTo sets where the store warns of lost files. Call it before any other method.
func (s *Store) LogTo(log zerolog.Logger) {
	if s.log = log; s.foundEmpty {
		log.Error().Str("file", s.files.path).Msg("the database was an empty file, so the bot starts afresh: if it held scores, stop the bot and put a backup in its place")
	}
}

// Check saves the data again if its files have been deleted or emptied. So does every write.
func (s *Store) Check() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.rescue()
}

// rescue writes what the open connection still holds to a new file, and goes on with that.
// After an error nothing has changed, and nothing may be written.
func (s *Store) rescue() error {
	if s.db == nil || s.files.intact() {
		return nil
	}
	// A backup under way needs this connection.
	if !s.copying.TryLock() {
		return errors.New("the database's file is gone")
	}
	defer s.copying.Unlock()
	path := s.files.path
	spare := fmt.Sprintf("%s.rescued-%d", path, time.Now().Unix())
	if err := s.db.copyTo(spare); err != nil {
		_ = os.Remove(spare)
		if !s.rescueFailed {
			s.log.Error().Err(err).Str("file", path).Msg("the database was deleted or emptied, and cannot be rescued: stop the bot, and put a backup in its place")
		}
		s.rescueFailed = true
		return fmt.Errorf("%s was deleted or emptied, and cannot be rescued: %w", path, err)
	}
	present, _ := os.Stat(path)
	// Another file in its place is a backup or another bot's, and is not ours to replace.
	taken := present != nil && !os.SameFile(present, s.files.main)
	_ = s.db.close()
	if _ = os.Remove(path + "-shm"); taken || os.Rename(spare, path) != nil {
		path = spare
	}
	_ = os.Remove(path + "-wal")
	s.log.Error().Str("file", path).Msg("the database was deleted, emptied or replaced while the bot ran: the scores and bombs were rescued, and are now in this file")
	rescued, err := open(address(path), path, s.keepBombs)
	if s.db = nil; err != nil {
		return explain(path, err)
	}
	s.db, s.files, s.rescueFailed = rescued.db, rescued.files, false
	return nil
}

// copyTo reads every row, so it fails if any is lost.
func (db *database) copyTo(path string) error {
	db.check(os.MkdirAll(filepath.Dir(path), 0o700))
	db.copyAside(path)
	return db.takeError()
}
