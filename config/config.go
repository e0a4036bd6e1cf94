// Package config turns a TOML file into a checked Config.
package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"defusebot/modules/catalog"
)

// Config is all that a streamer can set.
type Config struct {
	// DataDir is an absolute path, or empty if the file sets none.
	DataDir string `toml:"data_dir"`
	// BackupDir is an absolute path, or empty for a folder in DataDir.
	BackupDir string `toml:"backup_dir"`
	Twitch    Twitch
	Overlay   Overlay
	Game      Game
	Chat      Chat
	// Missions are the built-in ones, replaced or extended by the file's.
	Missions []catalog.Mission
	// OwnMissions are the file's.
	OwnMissions []catalog.Mission
	// Settings maps a kind's ID to the result of its Settings.Read, for each kind
	// whose section changes a default.
	Settings map[string]string
}

// Twitch says where the bot plays.
type Twitch struct {
	// Channels are logins in lower case, without repeats.
	Channels []string `toml:"channels"`
	ClientID string   `toml:"client_id"`
	// IRCURL starts with irc:// or ircs://, and has a port.
	IRCURL string `toml:"irc_url"`
	// AuthURL has no slash at its end.
	AuthURL string `toml:"auth_url"`
}

// Overlay says where the web pages are served.
type Overlay struct {
	// Listen is a host and port, or empty for no overlay.
	Listen string `toml:"listen"`
	// PublicURL is where viewers reach the read-only pages, without a slash at its end, or empty.
	PublicURL string `toml:"public_url"`
}

// Default is the config of an empty file.
func Default() Config {
	c := Config{
		Twitch:   Twitch{IRCURL: defaultIRCURL, AuthURL: defaultAuthURL},
		Overlay:  Overlay{Listen: defaultListen},
		Missions: catalog.Missions(),
		Settings: map[string]string{},
	}
	for _, row := range rows {
		if row.preset != "" && row.set(&c, row.preset) != nil {
			panic("the default of " + row.Key + " fails its check")
		}
	}
	return c
}

const (
	defaultIRCURL  = "ircs://irc.chat.twitch.tv:6697"
	defaultAuthURL = "https://id.twitch.tv/oauth2"
	defaultListen  = "127.0.0.1:8420"
)

const (
	maxFileSize = 256 << 10
	// The library's memory grows with the cube of a key's dots.
	maxLineSize, maxKeyDots = 16 << 10, 10
	maxChannels             = 100
)

// tokenLike matches a Twitch token or most of one, but no key typed without its underscores.
var tokenLike = regexp.MustCompile(`[A-Za-z0-9]{24,}`)

// Load reads and checks a file. Its error is one line with the file, the key and
// what is allowed, and never holds a token that was pasted into the file.
func Load(path string) (Config, error) { return load(path, false) }

// LoadSaved is Load for a file that the bot wrote itself. It keeps a mission that cannot start.
func LoadSaved(path string) (Config, error) { return load(path, true) }

func load(path string, lenient bool) (Config, error) {
	text, err := readText(path)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	config := Default()
	document, err := parse(text)
	if err == nil {
		err = config.apply(document, lenient)
	}
	for _, dir := range []*string{&config.DataDir, &config.BackupDir} {
		if err == nil && *dir != "" {
			*dir, err = absoluteDir(*dir, filepath.Dir(path))
		}
	}
	if err != nil {
		// No message quotes a value, but a token can also end up as a key.
		return Config{}, fmt.Errorf("%s: %s", path, tokenLike.ReplaceAllString(err.Error(), "(hidden)"))
	}
	return config, nil
}

func readText(path string) (string, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("%w; check the name, or copy config.example.toml there", fs.ErrNotExist)
	}
	var text []byte
	if err == nil {
		defer func() { _ = file.Close() }()
		decoded := transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
		text, err = io.ReadAll(io.LimitReader(decoded, maxFileSize+1))
	}
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("cannot be read: %w", failure.Err)
	}
	if len(text) > maxFileSize {
		return "", fmt.Errorf("is over %d KB, too large for a config", maxFileSize>>10)
	}
	return string(text), err
}

// apply sets the keys that the document has, and leaves the others. It writes into
// c's lists, and an error can leave c half changed.
func (c *Config) apply(document map[string]any, lenient bool) error {
	checked, err := topLevel(c.Settings).check(value{raw: document})
	if err != nil {
		return err
	}
	file := struct {
		*Config
		Mission []catalog.Mission
	}{Config: c}
	if err := decode(checked, &file); err != nil {
		return err
	}
	c.Twitch.Channels, c.Chat.Disabled = withoutRepeats(c.Twitch.Channels), withoutRepeats(c.Chat.Disabled)
	if len(c.Twitch.Channels) > maxChannels {
		return fmt.Errorf("twitch.channels must be a list of at most %d channels", maxChannels)
	}
	return c.addMissions(file.Mission, lenient)
}

// decode writes a checked document out again, since the library decodes only from text.
func decode[Target any](checked any, target *Target) error {
	text, err := toml.Marshal(checked)
	if err != nil {
		return err
	}
	return toml.Unmarshal(text, target)
}

func withoutRepeats[T comparable](list []T) (unique []T) {
	seen := map[T]bool{}
	for _, item := range list {
		if !seen[item] {
			seen[item], unique = true, append(unique, item)
		}
	}
	return unique
}
