package backup

import (
	"bytes"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"
)

const (
	interval = time.Hour
	// grace lets a small backup finish when the bot is stopped right after its start.
	grace = 2 * time.Second
)

// Source is an open database.
type Source interface {
	Backup(ctx context.Context, path string, choices []byte) error
	// Changes differs after every write.
	Changes() int64
}

// Keeper writes the backups of an open database, one at a time.
type Keeper struct {
	Folder
	Source Source
	// Choices is the text of what was chosen in the control room.
	Choices func() []byte
	Log     zerolog.Logger

	failure atomic.Pointer[error]

	mu sync.Mutex
	// changes and choices are as of the last backup.
	changes int64
	choices []byte
}

// Run writes a backup now, and after each hour with a change, until ctx ends.
func (k *Keeper) Run(ctx context.Context) {
	writing, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(grace, cancel) })()
	for due := true; ; due = k.Failure() != nil || k.outdated() {
		if due {
			// Write logs a failure, and keeps it for the control room.
			_, _ = k.Write(writing, "")
		}
		select {
		case <-time.After(interval):
		case <-ctx.Done():
			return
		}
	}
}

func (k *Keeper) outdated() bool {
	k.mu.Lock()
	defer k.mu.Unlock()
	return k.Source.Changes() != k.changes || !bytes.Equal(k.Choices(), k.choices)
}

// Write saves a backup, and returns its path. The mark is that of Folder.Save.
func (k *Keeper) Write(ctx context.Context, mark string) (string, error) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.changes, k.choices = k.Source.Changes(), k.Choices()
	path, err := k.Save(mark, func(draft string) error { return k.Source.Backup(ctx, draft, k.choices) })
	if ctx.Err() == nil {
		k.failure.Store(&err)
	}
	if err != nil && ctx.Err() == nil {
		k.Log.Warn().Err(err).Str("folder", k.Dir).Msg("no backup could be written: free some space, or set another backup_dir")
	}
	return path, err
}

// Failure is why the last backup could not be written, or nil.
func (k *Keeper) Failure() error {
	if err := k.failure.Load(); err != nil {
		return *err
	}
	return nil
}
