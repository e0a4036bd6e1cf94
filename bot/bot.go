// Package bot runs channels: it wires the game to chat, the store and the overlay.
// It exports the subcommands of defusebot, and nothing else.
package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"defusebot/config"
)

// Call is how a subcommand was called.
type Call struct {
	// Config is the file to read. Empty means config.toml, if there is one.
	Config   string
	In       io.Reader
	Out, Err io.Writer
}

// UsageError is a bad call or a bad config, as opposed to a failure while running.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

func (e UsageError) Unwrap() error { return e.Err }

const defaultConfig = "config.toml"

// The databases in data_dir. "play" has its own, so that it can be used during a stream.
const (
	twitchDatabase = "defusebot.db"
	playDatabase   = "play.db"
)

func (c Call) loadConfig() (config.Config, error) {
	path := c.Config
	if path == "" {
		path = defaultConfig
	}
	loaded, err := config.Load(path)
	if c.Config == "" && errors.Is(err, fs.ErrNotExist) {
		return config.Default(), nil
	}
	if err != nil {
		return loaded, UsageError{err}
	}
	return loaded, nil
}

// dataDir is where the database and the token are.
func dataDir(cfg config.Config) (string, error) {
	if cfg.DataDir != "" {
		return cfg.DataDir, nil
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", UsageError{fmt.Errorf("there is no folder for the bot's data (%w): set data_dir in the config", err)}
	}
	return filepath.Join(dir, "defusebot"), nil
}

// untilDone leaves a job behind when ctx ends, since a read of standard input cannot
// be interrupted.
func untilDone(ctx context.Context, job func() error) error {
	ended := make(chan error, 1)
	go func() { ended <- job() }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
		return nil
	}
}
