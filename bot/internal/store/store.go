// Package store keeps scores, finished bombs and each channel's running bomb in
// one SQLite file.
package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"sync"

	_ "modernc.org/sqlite" // registers the driver
)

// Store is an open database. Its methods are safe on any goroutine.
type Store struct {
	// alive ends with the Loss as its cause.
	alive context.Context
	stop  context.CancelCauseFunc
	// copying is read-locked by each backup, which needs the connection to stay open between its steps.
	copying sync.RWMutex

	mu        sync.Mutex
	db        *database // nil once closed
	files     *files
	keepBombs int
}

var errClosed = errors.New("the database is closed")

// Close merges the write-ahead log into the file, and lets another process open it.
func (s *Store) Close() error {
	s.copying.Lock()
	defer s.copying.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	db := s.db
	if db == nil {
		return nil
	}
	s.db = nil
	defer s.files.close()
	if errors.Is(s.checkFiles(), ErrLost) {
		return s.files.abandon(db)
	}
	return db.close()
}

// use runs job under the lock, and returns the first error of its statements.
func (s *Store) use(doing string, job func(*database)) error {
	return s.useEvenIfLost(doing, func(db *database) {
		if db.check(s.Loss()) {
			job(db)
		}
	})
}

func (s *Store) useEvenIfLost(doing string, job func(*database)) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	err := errClosed
	if s.db != nil {
		job(s.db)
		err = s.db.takeError()
	}
	if err == nil {
		return nil
	}
	// A file that was cut short also reads as a damaged one, so the files are looked at first.
	if errors.Is(refusalFor(err), ErrDamaged) && s.checkFiles() == nil {
		s.lose(ErrDamaged)
	}
	return fmt.Errorf("%s: %w", doing, err)
}

// write is alter within one transaction.
func (s *Store) write(doing string, job func(*database)) error {
	return s.alter(doing, func(db *database) { db.transaction(job) })
}

// alter is use for a job that changes the files. It fails if anything else has changed them.
func (s *Store) alter(doing string, job func(*database)) error {
	return s.use(doing, func(db *database) {
		if !db.check(s.checkFiles()) {
			return
		}
		job(db)
		if !s.files.noteWrite() {
			s.lose(ErrLost)
			db.check(s.Loss())
		}
	})
}

// database is one connection, which prepares each statement once. After an error
// it skips every statement until takeError, so a job checks once, at its end.
type database struct {
	pool *sql.DB
	// conn stays open, because the file's lock and the pragmas belong to it.
	conn     *sql.Conn
	prepared map[string]*sql.Stmt
	// channels saves each move a query. A rollback or a change of name empties it.
	channels map[string]channelRow
	err      error
}

func connect(address string) (*database, error) {
	pool, err := sql.Open("sqlite", address)
	if err != nil {
		return nil, err
	}
	conn, err := pool.Conn(context.Background())
	if err != nil {
		_ = pool.Close()
		return nil, err
	}
	return &database{pool: pool, conn: conn, prepared: map[string]*sql.Stmt{}, channels: map[string]channelRow{}}, nil
}

func (db *database) close() error {
	var err error
	for _, statement := range db.prepared {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, db.conn.Close(), db.pool.Close())
}

// check keeps err if it is the first, and reports whether there has been no error.
func (db *database) check(err error) bool {
	if db.err == nil {
		db.err = err
	}
	return db.err == nil
}

func (db *database) takeError() error {
	err := db.err
	db.err = nil
	return err
}

func (db *database) prepare(query string) (*sql.Stmt, bool) {
	statement := db.prepared[query]
	if statement == nil && db.err == nil {
		statement, db.err = db.conn.PrepareContext(context.Background(), query)
		if db.err == nil {
			db.prepared[query] = statement
		}
	}
	return statement, db.err == nil
}

// exec reports whether the statement changed a row.
func (db *database) exec(query string, args ...any) bool {
	statement, ok := db.prepare(query)
	if !ok {
		return false
	}
	result, err := statement.Exec(args...)
	if !db.check(err) {
		return false
	}
	changed, err := result.RowsAffected()
	return db.check(err) && changed > 0
}

// each scans one row after another into fields, and calls found after each.
func (db *database) each(fields []any, found func(), query string, args ...any) {
	statement, ok := db.prepare(query)
	if !ok {
		return
	}
	rows, err := statement.Query(args...)
	if !db.check(err) {
		return
	}
	for rows.Next() && db.check(rows.Scan(fields...)) {
		found()
	}
	db.check(errors.Join(rows.Err(), rows.Close()))
}

// one scans a query's only row into fields, and reports whether there was one.
func (db *database) one(fields []any, query string, args ...any) (found bool) {
	db.each(fields, func() { found = true }, query, args...)
	return found
}

func (db *database) transaction(job func(*database)) {
	db.exec("BEGIN")
	// Deferred, so that a panic contained further up leaves no transaction open.
	committed := false
	defer func() {
		if !committed {
			clear(db.channels)
			// This fails if SQLite has rolled back by itself, as it may on a full disk.
			_, _ = db.conn.ExecContext(context.Background(), "ROLLBACK")
		}
	}()
	job(db)
	db.exec("COMMIT")
	committed = db.err == nil
}

func (db *database) toJSON(value any) string {
	text, err := json.Marshal(value)
	db.check(err)
	return string(text)
}
