package auth_test

import (
	"errors"
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
)

func TestNoTokenMeansNoAccount(t *testing.T) {
	virtual(t, func(t *testing.T, _ *twitchtest.Server, o auth.Options) {
		o.Token = " \r\n"
		if account, err := auth.Open(t.Context(), o); account != nil || err != nil {
			t.Errorf("%v, %v", account, err)
		}
	})
}

func TestTakesATokenAsPeoplePasteIt(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		secret := server.Token(twitchtest.Bot)
		for _, form := range []string{"%", "oauth:%", "OAuth:%", ` "oauth:%" `, "\ufeff%\r\n", "oauth: %"} {
			o.Token = strings.Replace(form, "%", secret, 1)
			if token(t, open(t, o)) != secret {
				t.Errorf("%q gave another token", form)
			}
		}
	})
}

func TestRefusesAUselessToken(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		for phrase, secret := range map[string]string{
			"DEFUSEBOT_TOKEN was rejected": twitchtest.TokenPrefix + "unknown",
			"lacks the scope chat:edit":    server.Token(twitchtest.Bot, "chat:read"),
			"odd character":                server.Token(twitchtest.Bot) + "\r\nJOIN",
		} {
			o.Token = secret
			_, err := auth.Open(t.Context(), o)
			wantError(t, err, phrase)
		}
	})
}

func TestRefusesADamagedTokenFile(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		for _, content := range []string{"", "{}", `{"access_token":"` + twitchtest.TokenPrefix} {
			if err := os.WriteFile(tokenFile(o), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
			_, err := auth.Open(t.Context(), o)
			wantError(t, err, "token.json is damaged: run defusebot login")
		}
	})
}

func TestValidatesHourly(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		o.Token = server.Token(twitchtest.Bot)
		if err := watch(t, open(t, o), 24*time.Hour+time.Minute); err != nil || server.Counts().Validations != 25 {
			t.Errorf("%+v, %v", server.Counts(), err)
		}
	})
}

// The stand-in fails the test if a refresh token is used twice.
func TestRotatesTheTokenBeforeItExpires(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		account, seen := open(t, o), map[string]bool{}
		for range 3 {
			seen[token(t, account)] = true
			if err := watch(t, account, 4*time.Hour-time.Minute); err != nil {
				t.Fatal(err)
			}
		}
		if latest := token(t, account); len(seen) != 3 || seen[latest] || token(t, open(t, o)) != latest {
			t.Errorf("%d tokens, of which the file must hold the latest", len(seen))
		}
		if refreshes := server.Counts().Refreshes; refreshes != 1+3 {
			t.Errorf("%d refreshes", refreshes)
		}
	})
}

func TestSavesANewPairBeforeUsingIt(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		time.Sleep(7 * 24 * time.Hour)
		o.Transport = detour(func(r *http.Request) (*http.Response, error) {
			saved, _ := os.ReadFile(tokenFile(o))
			if used := strings.TrimPrefix(r.Header.Get("Authorization"), "OAuth "); !strings.Contains(string(saved), used) {
				t.Error("used a token that is not saved")
			}
			return server.RoundTrip(r)
		})
		token(t, open(t, o))
		if server.Counts().Refreshes != 1+1 {
			t.Errorf("%+v", server.Counts())
		}
	})
}

func TestSavesLaterWhatTheDiskWouldNotTake(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		account := open(t, o)
		err := errors.Join(
			os.RemoveAll(o.DataDir), os.WriteFile(o.DataDir, nil, 0o600), watch(t, account, 5*time.Hour),
			os.Remove(o.DataDir), watch(t, account, 2*time.Minute),
		)
		if err != nil || token(t, open(t, o)) != token(t, account) {
			t.Errorf("the file is out of date: %v", err)
		}
	})
}

func TestARevokedTokenNeedsALogin(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		account := open(t, o)
		server.Revoke()
		wantError(t, watch(t, account, 61*time.Minute), "run defusebot login")
		_, err := auth.Open(t.Context(), o)
		wantError(t, err, "run defusebot login")
	})
}

func TestALoginThatIsUnusedFor30DaysHasExpired(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		time.Sleep(31 * 24 * time.Hour)
		_, err := auth.Open(t.Context(), o)
		wantError(t, err, "expired or was revoked: run defusebot login")
	})
}

func TestARunningBotTakesUpANewLogin(t *testing.T) {
	virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
		server.LogIn(o.DataDir)
		account := open(t, o)
		server.Revoke()
		server.LogIn(o.DataDir)
		if err := watch(t, account, 61*time.Minute); err != nil || token(t, open(t, o)) != token(t, account) {
			t.Errorf("the bot has another token than the file: %v", err)
		}
	})
}

func TestAnOutageIsNotARevocation(t *testing.T) {
	for name, outage := range map[string]detour{
		"no network":   func(*http.Request) (*http.Response, error) { return nil, errors.New("no route to host") },
		"no answer":    func(r *http.Request) (*http.Response, error) { <-r.Context().Done(); return nil, r.Context().Err() },
		"server error": func(*http.Request) (*http.Response, error) { return respond(http.StatusBadGateway, "{}") },
		"busy":         func(*http.Request) (*http.Response, error) { return respond(http.StatusTooManyRequests, "{}") },
		"hotel wifi":   func(*http.Request) (*http.Response, error) { return respond(http.StatusOK, "<html>") },
	} {
		t.Run(name, func(t *testing.T) {
			virtual(t, func(t *testing.T, server *twitchtest.Server, o auth.Options) {
				server.LogIn(o.DataDir)
				ends := time.Now().Add(5 * time.Hour)
				o.Transport = detour(func(r *http.Request) (*http.Response, error) {
					if time.Now().Before(ends) {
						return outage(r)
					}
					return server.RoundTrip(r)
				})
				account := open(t, o)
				if _, err := account.Credentials(t.Context(), ""); !errors.Is(err, auth.ErrUnreachable) {
					t.Errorf("during the outage: %v", err)
				}
				if err := watch(t, account, 5*time.Hour+2*time.Minute); err != nil || server.Counts().Refreshes != 1+1 {
					t.Errorf("%+v, %v", server.Counts(), err)
				}
			})
		})
	}
}
