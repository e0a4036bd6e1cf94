package auth_test

import (
	"context"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"

	"github.com/rs/zerolog"
)

// virtual runs a test against a stand-in on a virtual clock, and checks the log for tokens.
func virtual(t *testing.T, test func(*testing.T, *twitchtest.Server, auth.Options)) {
	synctest.Test(t, func(t *testing.T) {
		server := twitchtest.New(t)
		options := server.AuthOptions(filepath.Join(t.TempDir(), "data"))
		var log strings.Builder
		options.Log = zerolog.New(zerolog.SyncWriter(&log))
		t.Cleanup(func() { wantNoToken(t, log.String()) })
		test(t, server, options)
	})
}

func wantNoToken(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(text, twitchtest.TokenPrefix) {
		t.Errorf("a token in %q", text)
	}
}

func wantError(t *testing.T, err error, phrase string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), phrase) || strings.Contains(err.Error(), "\n") {
		t.Fatalf("got %v, want one line with %q", err, phrase)
	}
	wantNoToken(t, err.Error())
}

func tokenFile(o auth.Options) string { return filepath.Join(o.DataDir, "token.json") }

func open(t *testing.T, o auth.Options) *auth.Account {
	t.Helper()
	account, err := auth.Open(t.Context(), o)
	if account == nil || err != nil {
		t.Fatalf("Open: %v, %v", account, err)
	}
	return account
}

func token(t *testing.T, account *auth.Account) string {
	t.Helper()
	credentials, err := account.Credentials(t.Context(), "")
	if err != nil || credentials.Login != twitchtest.Bot {
		t.Fatalf("logged in as %q: %v", credentials.Login, err)
	}
	return credentials.Token
}

func watch(t *testing.T, account *auth.Account, span time.Duration) error {
	ctx, cancel := context.WithTimeout(t.Context(), span)
	defer cancel()
	account.Watch(ctx, func() {})
	return account.Problem()
}

// detour stands between the bot and the stand-in.
type detour func(*http.Request) (*http.Response, error)

func (d detour) RoundTrip(r *http.Request) (*http.Response, error) { return d(r) }

func respond(status int, body string) (*http.Response, error) {
	return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}, nil
}
