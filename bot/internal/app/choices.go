package app

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/BurntSushi/toml"

	"defusebot/bot/internal/disk"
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

func choicesPath(dataDir string) string { return filepath.Join(dataDir, "control.toml") }

// LoadChoices reads those of a data_dir.
func LoadChoices(dataDir string) (Choices, error) {
	c := Choices{path: choicesPath(dataDir)}
	// If data_dir itself is at fault, the store says so in better words.
	if _, err := os.Stat(c.path); err != nil {
		return c, nil
	}
	saved, err := config.LoadSaved(c.path)
	if err != nil {
		return c, fmt.Errorf("%w; or delete that file, and set the bot up again", err)
	}
	c.channels, c.clientID, c.missions = saved.Twitch.Channels, saved.Twitch.ClientID, saved.OwnMissions
	return c, nil
}

// Under returns a config with the choices wherever it is silent.
func (c Choices) Under(cfg config.Config) config.Config {
	if len(cfg.Twitch.Channels) == 0 {
		cfg.Twitch.Channels = c.channels
	}
	cfg.Twitch.ClientID = cmp.Or(cfg.Twitch.ClientID, c.clientID)
	for _, m := range c.missions {
		if commands.FindMission(cfg.OwnMissions, m.Name) == nil {
			cfg.AddMission(m)
		}
	}
	return cfg
}

func (c *Choices) dropMission(name string) {
	c.missions = slices.DeleteFunc(slices.Clone(c.missions), func(m catalog.Mission) bool { return m.Name == name })
}

// Text is the content of the file.
func (c Choices) Text() []byte {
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
	// Strings and numbers always encode.
	text, _ := toml.Marshal(file)
	return append([]byte(choicesHeading), text...)
}

func (c Choices) save() error {
	if err := disk.Replace(c.path, c.Text()); err != nil {
		return fmt.Errorf("that cannot be saved (%w): free some space, or set data_dir to a folder that you can write to", err)
	}
	return nil
}
