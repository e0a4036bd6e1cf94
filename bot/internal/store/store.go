// Package store keeps scores, finished bombs and each channel's running bomb in
// one SQLite file.
package store

import (
	"errors"
	"fmt"
	"sync"
)

// Store is an open database. Its methods are safe on any goroutine.
type Store struct {
	keepBombs int

	mu sync.Mutex
	db *database // nil once closed
}

var errClosed = errors.New("the database is closed")

// Close merges the write-ahead log into the file, and lets another process open it.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil {
		return nil
	}
	db := s.db
	s.db = nil
	return db.close()
}

// use runs job under the lock, and returns the first error of its statements.
func (s *Store) use(doing string, job func(*database)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := errClosed
	if s.db != nil {
		job(s.db)
		err = s.db.takeError()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", doing, err)
	}
	return nil
}

// write is use within one transaction.
func (s *Store) write(doing string, job func(*database)) error {
	return s.use(doing, func(db *database) { db.transaction(job) })
}
