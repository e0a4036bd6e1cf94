package auth

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// tokens is the token file's content.
type tokens struct {
	ClientID string `json:"client_id"`
	Access   string `json:"access_token"`
	Refresh  string `json:"refresh_token"`
}

func (o Options) tokenFile() string { return filepath.Join(o.DataDir, "token.json") }

func (o Options) load() (tokens, error) {
	data, err := os.ReadFile(o.tokenFile())
	if err != nil {
		return tokens{}, fmt.Errorf("cannot read the token (%w): run defusebot login", err)
	}
	var saved tokens
	if json.Unmarshal(data, &saved) != nil || !wellFormed(saved.Access) {
		return tokens{}, fmt.Errorf("%s is damaged: run defusebot login", o.tokenFile())
	}
	return saved, nil
}

func (o Options) save(pair tokens) error {
	if err := replaceFile(o.tokenFile(), pair); err != nil {
		return fmt.Errorf("cannot save the token (%w): make room in data_dir, or choose one that can be written to", err)
	}
	return nil
}

// LogOut deletes the saved token, if there is one.
func LogOut(o Options) error {
	if err := os.Remove(o.tokenFile()); !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return nil
}

// FromEnvironment reports whether DEFUSEBOT_TOKEN takes the place of a login.
func (o Options) FromEnvironment() bool { return cleanToken(o.Token) != "" }

// replaceFile leaves either the old file or the new one, whenever the power fails.
func replaceFile(path string, pair tokens) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.CreateTemp(filepath.Dir(path), "token-*.tmp") // Only its owner can read it.
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(file.Name()) }()
	if err := errors.Join(json.NewEncoder(file).Encode(pair), file.Sync(), file.Close()); err != nil {
		return errors.New(strings.ReplaceAll(err.Error(), "\n", "; "))
	}
	return os.Rename(file.Name(), path)
}

// cleanToken removes the quotes, spaces and prefix that people paste with a token.
func cleanToken(token string) string {
	const prefix = "oauth:"
	token = strings.Trim(token, " \t\r\n\"'\ufeff")
	if len(token) >= len(prefix) && strings.EqualFold(token[:len(prefix)], prefix) {
		return strings.TrimSpace(token[len(prefix):])
	}
	return token
}

// wellFormed reports whether the word is safe in a header and in an IRC line.
func wellFormed(word string) bool {
	return word != "" && !strings.ContainsFunc(word, func(r rune) bool { return r <= ' ' || r > '~' })
}
