// Package bot runs channels: it wires the game to chat, the store and the overlay.
// It exports the subcommands of defusebot, and nothing else.
package bot

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"defusebot/bot/internal/app"
	"defusebot/config"
)

// Call holds what every subcommand is given: the config's path and the standard streams.
type Call struct {
	// Config is the file to read. Empty means config.toml, if there is one in the working
	// folder or else beside the program.
	Config   string
	In       io.Reader
	Out, Err io.Writer
}

// UsageError is a bad call or a bad config, as opposed to a failure while running.
type UsageError struct{ Err error }

func (e UsageError) Error() string { return e.Err.Error() }

func (e UsageError) Unwrap() error { return e.Err }

// configFile is empty if none is named or found.
func (c Call) configFile() string {
	if c.Config != "" {
		return c.Config
	}
	// A double-click on macOS starts in the home folder, not in the program's.
	program, _ := os.Executable()
	for _, file := range []string{"config.toml", filepath.Join(filepath.Dir(program), "config.toml")} {
		if _, err := os.Stat(file); !errors.Is(err, fs.ErrNotExist) {
			return file
		}
	}
	return ""
}

func (c Call) readConfig() (config.Config, error) {
	file := c.configFile()
	if file == "" {
		return config.Default(), nil
	}
	loaded, err := config.Load(file)
	if err != nil {
		return loaded, UsageError{err}
	}
	return loaded, nil
}

// printConfigFile says which file was read, unless the call named it.
func (c Call) printConfigFile(out io.Writer) {
	if file := c.configFile(); file != c.Config {
		path, _ := filepath.Abs(file)
		_, _ = fmt.Fprintln(out, "Config:", path)
	}
}

// locatedConfig is readConfig with the default data_dir filled in.
func (c Call) locatedConfig() (config.Config, error) {
	cfg, err := c.readConfig()
	if err != nil || cfg.DataDir != "" {
		return cfg, err
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return cfg, UsageError{fmt.Errorf("there is no folder for the bot's data (%w): set data_dir in the config", err)}
	}
	cfg.DataDir = filepath.Join(dir, "defusebot")
	return cfg, nil
}

// loadConfig is locatedConfig and what was chosen in the browser, for a run on one of the databases.
func (c Call) loadConfig(database string) (cfg config.Config, choices app.Choices, err error) {
	cfg, err = c.locatedConfig()
	if err != nil {
		return cfg, choices, err
	}
	err = app.AdoptBackup(cfg, database)
	if err != nil {
		return cfg, choices, err
	}
	choices, err = app.LoadChoices(cfg.DataDir)
	if err != nil {
		err = UsageError{err}
	}
	return cfg, choices, err
}
