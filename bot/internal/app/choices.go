package app

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/BurntSushi/toml"

	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

const choicesHeading = "# What was chosen in the control room. The bot rewrites this file, and config.toml wins over it.\n\n"

// Choices is what the streamer chose in the browser. Its file is a config of the bot's own, so
// that one set of checks serves both.
type Choices struct {
	path     string
	channels []string
	clientID string
	missions []catalog.Mission
}

// LoadChoices reads those of a data_dir.
func LoadChoices(dataDir string) (Choices, error) {
	c := Choices{path: filepath.Join(dataDir, "control.toml")}
	// If data_dir itself is at fault, the store says so in better words.
	if _, err := os.Stat(c.path); err != nil {
		return c, nil
	}
	saved, err := config.Load(c.path)
	if err != nil {
		return c, fmt.Errorf("%w; or delete that file, and set the bot up again", err)
	}
	c.channels, c.clientID, c.missions = saved.Twitch.Channels, saved.Twitch.ClientID, saved.Missions[len(catalog.Missions()):]
	return c, nil
}

// Under returns a config with the choices wherever it is silent.
func (c Choices) Under(cfg config.Config) config.Config {
	if len(cfg.Twitch.Channels) == 0 {
		cfg.Twitch.Channels = c.channels
	}
	cfg.Twitch.ClientID = cmp.Or(cfg.Twitch.ClientID, c.clientID)
	for _, m := range c.missions {
		if commands.FindMission(cfg.Missions, m.Name) == nil {
			cfg.Missions = append(slices.Clip(cfg.Missions), m)
		}
	}
	return cfg
}

func (c *Choices) dropMission(name string) {
	c.missions = slices.DeleteFunc(slices.Clone(c.missions), func(m catalog.Mission) bool { return m.Name == name })
}

// missionKey is the start of a config's error about a mission, which means nothing in a form.
var missionKey = regexp.MustCompile(`^.*mission\[\d+\]\.`)

// save replaces the file, unless the new one would not load.
func (c Choices) save() error {
	type mission struct {
		Name    string        `toml:"name"`
		Modules []string      `toml:"modules"`
		Time    time.Duration `toml:"time,omitzero"`
		Strikes int           `toml:"strikes,omitzero"`
		Mode    string        `toml:"mode,omitempty"`
	}
	var file struct {
		Twitch struct {
			Channels []string `toml:"channels,omitempty"`
			ClientID string   `toml:"client_id,omitempty"`
		} `toml:"twitch"`
		Missions []mission `toml:"mission,omitempty"`
	}
	file.Twitch.Channels, file.Twitch.ClientID = c.channels, c.clientID
	for _, m := range c.missions {
		file.Missions = append(file.Missions, mission{m.Name, m.Modules, m.Time, m.Strikes, m.Mode})
	}
	text, err := toml.Marshal(file)
	draft := c.path + ".new"
	defer func() { _ = os.Remove(draft) }()
	if err := errors.Join(err, writeSynced(draft, choicesHeading+string(text))); err != nil {
		return fmt.Errorf("that cannot be saved: %w", err)
	}
	if _, err := config.Load(draft); err != nil {
		return errors.New(missionKey.ReplaceAllString(err.Error(), "the "))
	}
	return os.Rename(draft, c.path)
}

func writeSynced(path, text string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	_, err = file.WriteString(text)
	return errors.Join(err, file.Sync(), file.Close())
}
