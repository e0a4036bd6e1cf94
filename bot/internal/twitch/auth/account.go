package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

const (
	validateEvery = time.Hour
	refreshAhead  = 5 * time.Minute
	retryAfter    = time.Minute
	// retryRefusedAfter is how soon a new login is taken up, once the old one has failed.
	retryRefusedAfter = 10 * time.Minute
)

var (
	errRevoked  = errors.New("the bot's Twitch login has expired or was revoked: run defusebot login")
	errEnvToken = errors.New("DEFUSEBOT_TOKEN was rejected by Twitch: set a fresh token, or unset it and run defusebot login")
)

// Credentials is what logs in to chat.
type Credentials struct {
	Login, Token string
}

// Account is the bot's Twitch account. It is safe for concurrent use.
type Account struct {
	options Options
	fromEnv bool
	// lock is held through a check, so that a refresh token is never used twice.
	lock    chan struct{}
	problem atomic.Pointer[error]
	// scopeless means that Twitch listed no scopes for the token. Chat decides whether it works.
	scopeless atomic.Bool
	// revoked means that a token which was in use has turned out invalid, and Watch has yet to say so.
	revoked atomic.Bool

	pair, onDisk tokens
	valid        Credentials
	nextCheck    time.Time
}

// Open finds the token and validates it. With no token at all it returns nil, nil.
// If Twitch cannot be reached it still succeeds, and Credentials tries again.
func Open(ctx context.Context, o Options) (*Account, error) {
	a := &Account{options: o, lock: make(chan struct{}, 1), pair: tokens{Access: cleanToken(o.Token)}}
	a.fromEnv = a.pair.Access != ""
	if !a.fromEnv {
		saved, err := o.load()
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		} else if err != nil {
			return nil, err
		}
		a.pair = saved
	} else if !wellFormed(a.pair.Access) {
		return nil, errors.New("DEFUSEBOT_TOKEN holds a space or an odd character: set it to the token alone, or unset it and run defusebot login")
	}
	a.onDisk = a.pair
	if err := a.check(ctx, false); err != nil && !errors.Is(err, ErrUnreachable) {
		return nil, err
	}
	return a, nil
}

// Credentials returns a token that was valid when last checked. If chat has just
// turned one down, pass it as rejected. Any error but ErrUnreachable is final.
func (a *Account) Credentials(ctx context.Context, rejected string) (Credentials, error) {
	a.lock <- struct{}{}
	defer func() { <-a.lock }()
	if chatRejected := rejected == a.pair.Access; chatRejected || a.valid.Token != a.pair.Access {
		if err := a.check(ctx, chatRejected); err != nil {
			return Credentials{}, err
		}
	}
	return a.valid, nil
}

// Rejection is the error to end with when chat keeps turning the token down.
func (a *Account) Rejection() error {
	if a.scopeless.Load() {
		return lacking(scopes)
	}
	if a.fromEnv {
		return errEnvToken
	}
	return errRevoked
}

// Watch validates the token every hour and refreshes it before it expires, until ctx ends.
// It calls revoked when Twitch calls the token invalid, since every session must then end.
// Any other failure is no reason to end a connection: chat checks a token only at login.
func (a *Account) Watch(ctx context.Context, revoked func()) {
	for {
		wait, err := a.checkIfDue(ctx)
		wasRevoked := a.revoked.Swap(false)
		if wasRevoked {
			revoked()
		}
		switch {
		case ctx.Err() != nil:
		case errors.Is(err, ErrUnreachable):
			a.options.Log.Warn().Err(err).Msg("the token will be validated again in a minute")
		case err != nil:
			a.postpone(retryRefusedAfter)
			earlier := a.problem.Swap(&err)
			if earlier == nil && !wasRevoked {
				a.options.Log.Error().Err(err).Msg("the bot stays in chat for now, but will stop when Twitch next ends its connection")
			}
		}
		// A timer stands still while the computer sleeps, so the wall clock is read each minute.
		if sleep(ctx, min(wait, time.Minute)) != nil {
			return
		}
	}
}

func (a *Account) postpone(wait time.Duration) {
	a.lock <- struct{}{}
	defer func() { <-a.lock }()
	a.nextCheck = time.Now().Add(wait)
}

// Problem is why Watch could not keep the token valid, or nil. It never waits.
func (a *Account) Problem() error {
	if err := a.problem.Load(); err != nil {
		return *err
	}
	return nil
}

func (a *Account) checkIfDue(ctx context.Context) (wait time.Duration, err error) {
	a.lock <- struct{}{}
	defer func() { <-a.lock }()
	if !time.Now().Round(0).Before(a.nextCheck) {
		err = a.check(ctx, false)
	}
	return time.Until(a.nextCheck), err
}

// check validates the token, and refreshes it if it is invalid, about to expire, or rejected by chat.
func (a *Account) check(ctx context.Context, chatRejected bool) error {
	a.nextCheck = time.Now().Add(retryAfter)
	who, err := a.options.validate(ctx, a.pair.Access)
	if err != nil {
		return err
	}
	if who.status != http.StatusOK && a.valid.Token != "" {
		a.valid = Credentials{}
		// Chat has already ended a session whose token it rejected.
		a.revoked.Store(!chatRejected)
	}
	expiring := who.ExpiresIn > 0 && who.life() <= refreshAhead
	if !a.fromEnv && (who.status != http.StatusOK || expiring || chatRejected) {
		if err := a.refresh(ctx); err != nil {
			return err
		}
		who, err = a.options.validate(ctx, a.pair.Access)
		if err != nil {
			return err
		}
	}
	if err := a.checkUsable(who); err != nil {
		return err
	}
	a.valid = Credentials{Login: strings.ToLower(who.Login), Token: a.pair.Access}
	a.problem.Store(nil)
	a.scopeless.Store(who.Scopes == nil)
	if a.store() {
		a.nextCheck = time.Now().Add(min(validateEvery, max(retryAfter, who.life()-refreshAhead)))
	}
	return nil
}

// life is how long the token lasts. Twitch gives 0 for one that never expires.
func (r reply) life() time.Duration {
	return cmp.Or(time.Duration(r.ExpiresIn)*time.Second, 2*validateEvery)
}

func (a *Account) checkUsable(who reply) error {
	if who.status != http.StatusOK {
		return a.Rejection()
	}
	if !wellFormed(who.Login) {
		return fmt.Errorf("the token belongs to no user, so %w", a.Rejection())
	}
	for scope := range strings.FieldsSeq(scopes) {
		if who.Scopes != nil && !slices.Contains(who.Scopes, scope) {
			return lacking(scope)
		}
	}
	return nil
}

func lacking(scope string) error {
	return fmt.Errorf("the token lacks the scope %s: unset DEFUSEBOT_TOKEN if it is set, and run defusebot login", scope)
}

func (a *Account) refresh(ctx context.Context) error {
	if saved, err := a.options.load(); err == nil && saved != a.onDisk {
		// A login since the start has left a newer pair.
		a.pair, a.onDisk = saved, saved
	}
	pair, err := a.options.renew(ctx, a.pair)
	if err != nil {
		return err
	}
	a.pair = pair
	a.store()
	a.options.Log.Debug().Msg("refreshed the token")
	return nil
}

// store reports whether the file is up to date. A full disk is no reason to leave
// chat: the pair stays in memory, and the next check saves it.
func (a *Account) store() bool {
	if a.pair == a.onDisk {
		return true
	}
	if err := a.options.save(a.pair); err != nil {
		a.options.Log.Error().Err(err).Msg("a restart now would need defusebot login")
		return false
	}
	a.onDisk = a.pair
	return true
}
