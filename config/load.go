package config

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

const maxFileSize = 256 << 10

// tokenLike matches a Twitch token or most of one, but no key typed without its underscores.
var tokenLike = regexp.MustCompile(`[A-Za-z0-9]{24,}`)

// Load reads and checks a file. Its error is one line with the file, the key and
// what is allowed, and never holds a token that was pasted into the file.
func Load(path string) (Config, error) {
	text, err := readText(path)
	if err != nil {
		return Config{}, fmt.Errorf("%s: %w", path, err)
	}
	config, err := read(text, filepath.Dir(path), catalog.Kinds())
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

// read checks the text of a file in the folder dir.
func read(text, dir string, kinds []*modules.Kind) (Config, error) {
	document, err := parse(text)
	if err != nil {
		return Config{}, err
	}
	config := Default()
	if err := config.keys(dir, kinds).read(document); err != nil {
		return Config{}, err
	}
	if config.missionIndex(config.Game.DefaultMission) < 0 {
		names := make([]string, len(config.Missions))
		for i, mission := range config.Missions {
			names[i] = mission.Name
		}
		return Config{}, fmt.Errorf("game.default_mission must be one of %s", strings.Join(names, ", "))
	}
	return config, nil
}
