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

const (
	maxFileSize = 256 << 10
	maxChannels = 100
)

// tokenLike matches a Twitch token or most of one, but no key typed without its underscores.
var tokenLike = regexp.MustCompile(`[A-Za-z0-9]{24,}`)

// Load reads and checks a file. Its error is one line with the file, the key and
// what is allowed, and never holds a token that was pasted into the file.
func Load(path string) (Config, error) {
	text, err := readText(path)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	config := Default()
	document, err := parse(text)
	if err == nil {
		err = config.apply(document)
	}
	if err == nil && config.DataDir != "" {
		config.DataDir, err = absoluteDataDir(config.DataDir, filepath.Dir(path))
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
func (c *Config) apply(document map[string]any) error {
	checked, err := topLevel(c.Settings).check(value{raw: document})
	if err != nil {
		return err
	}
	// The library decodes from text, so the checked document is written out again.
	text, err := toml.Marshal(checked)
	if err != nil {
		return err
	}
	file := struct {
		*Config
		Mission []catalog.Mission
	}{Config: c}
	if err := toml.Unmarshal(text, &file); err != nil {
		return err
	}
	c.Twitch.Channels, c.Chat.Disabled = withoutRepeats(c.Twitch.Channels), withoutRepeats(c.Chat.Disabled)
	if len(c.Twitch.Channels) > maxChannels {
		return fmt.Errorf("twitch.channels must be a list of at most %d channels", maxChannels)
	}
	return c.addMissions(file.Mission)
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
