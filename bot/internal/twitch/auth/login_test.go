package auth_test

import (
	"context"
	"errors"
	"io"
	"net/http"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
)

func TestLoginWaitsWhileItIsPending(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		time.AfterFunc(time.Minute, func() { server.SetAuthDown(true) })
		time.AfterFunc(2*time.Minute, func() { server.SetAuthDown(false) })
		time.AfterFunc(3*time.Minute, server.Approve)
		var out strings.Builder
		if err := auth.Login(t.Context(), o, &out); err != nil {
			t.Fatal(err)
		}
		for _, phrase := range []string{"/activate", "code " + twitchtest.UserCode, "Logged in as bombbot", "defusebot run"} {
			if !strings.Contains(out.String(), phrase) {
				t.Errorf("no %q in %q", phrase, out.String())
			}
		}
		wantNoToken(t, out.String())
		token(t, open(t, o))

		if files, _ := os.ReadDir(o.DataDir); len(files) != 1 {
			t.Errorf("left %v", files)
		}
		if file, err := os.Stat(tokenFile(o)); err != nil || runtime.GOOS != "windows" && file.Mode().Perm() != 0o600 {
			t.Errorf("the token file is %v: %v", file, err)
		}
	})
}

func TestAFailedLoginSaysWhyAndKeepsTheOldToken(t *testing.T) {
	for phrase, spoil := range map[string]func(*twitchtest.Server, *auth.Options){
		"denied":             func(s *twitchtest.Server, _ *auth.Options) { s.Deny() },
		"code expired":       func(*twitchtest.Server, *auth.Options) {},
		"cannot reach":       func(s *twitchtest.Server, _ *auth.Options) { s.SetAuthDown(true) },
		"is not set":         func(_ *twitchtest.Server, o *auth.Options) { o.ClientID = "" },
		"unknown to Twitch":  func(_ *twitchtest.Server, o *auth.Options) { o.ClientID = "typo" },
		"not of type Public": func(s *twitchtest.Server, o *auth.Options) { s.Approve(); o.ClientID = twitchtest.ConfidentialClientID },
		"cannot save":        func(s *twitchtest.Server, o *auth.Options) { s.Approve(); o.DataDir = tokenFile(*o) },
	} {
		t.Run(phrase, func(t *testing.T) {
			virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
				server.LogIn(o.DataDir)
				before, spoilt := token(t, open(t, o)), o
				spoil(server, &spoilt)
				wantError(t, auth.Login(t.Context(), spoilt, io.Discard), phrase)
				server.SetAuthDown(false)
				if token(t, open(t, o)) != before {
					t.Error("the token changed")
				}
			})
		})
	}
}

func TestLoginUnderstandsTheWordsOfRFC8628(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		words, start := []string{"authorization_pending", "slow_down", "expired_token"}, time.Now()
		var polls []time.Duration
		o.Transport = detour(func(r *http.Request) (*http.Response, error) {
			if r.URL.Path != "/token" {
				return server.RoundTrip(r)
			}
			polls = append(polls, time.Since(start))
			return respond(http.StatusBadRequest, `{"error":"`+words[len(polls)-1]+`"}`)
		})
		wantError(t, auth.Login(t.Context(), o, io.Discard), "code expired")
		if want := []time.Duration{time.Second, 2 * time.Second, 8 * time.Second}; !slices.Equal(polls, want) {
			t.Errorf("polled at %v, want %v", polls, want)
		}
	})
}

func TestLoginCanBeInterrupted(t *testing.T) {
	virtual(t, func(t *testing.T, _ *twitchtest.Server, o auth.Options) {
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Minute, cancel)
		if err := auth.Login(ctx, o, io.Discard); !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
	})
}

func TestLoggingOutRevokesTheToken(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		account := open(t, o)
		if err := auth.LogOut(t.Context(), o); err != nil {
			t.Fatal(err)
		}
		wantError(t, watch(t, account, 61*time.Minute), "revoked")
	})
}
