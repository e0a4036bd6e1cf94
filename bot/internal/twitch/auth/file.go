package auth

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"defusebot/bot/internal/disk"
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
	// Strings always encode.
	text, _ := json.Marshal(pair)
	if err := disk.Replace(o.tokenFile(), append(text, '\n')); err != nil {
		return fmt.Errorf("cannot save the token (%w): make room in data_dir, or choose one that can be written to", err)
	}
	return nil
}

// ErrNotRevoked is LogOut's error for a token that is deleted here, but that Twitch may still accept.
var ErrNotRevoked = errors.New("the bot is logged out here, but Twitch could not be told: to end the login there too, disconnect the application under Settings, Connections on Twitch")

// LogOut deletes the saved token, if there is one, and has Twitch revoke it.
func LogOut(ctx context.Context, o Options) error {
	saved, unreadable := o.load()
	if err := os.Remove(o.tokenFile()); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	if unreadable != nil {
		return nil
	}
	// Status 400 means that the token was no longer valid.
	if _, err := o.post(ctx, "/revoke", url.Values{"client_id": {cmp.Or(saved.ClientID, o.ClientID)}, "token": {saved.Access}}); err != nil {
		return ErrNotRevoked
	}
	return nil
}

// FromEnvironment reports whether DEFUSEBOT_TOKEN takes the place of a login.
func (o Options) FromEnvironment() bool { return cleanToken(o.Token) != "" }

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
