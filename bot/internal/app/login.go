package app

import (
	"context"
	"errors"
	"os"
	"sync"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/control"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/config"
)

// AuthOptions says where a config's tokens come from.
func AuthOptions(cfg config.Config, log zerolog.Logger) auth.Options {
	return auth.Options{URL: cfg.Twitch.AuthURL, ClientID: cfg.Twitch.ClientID, DataDir: cfg.DataDir, Token: os.Getenv("DEFUSEBOT_TOKEN"), Log: log}
}

// login is the bot's account, as the browser changes it.
type login struct {
	options auth.Options
	// changed says that the token file is new or gone.
	changed chan struct{}
	// died is called when the saved login stops working. With nil, that ends the run.
	died func()

	mu    sync.Mutex
	state control.Login
	dead  bool
	// stopWaiting is set while a code waits for approval.
	stopWaiting context.CancelFunc
}

// open returns nil if there is no login, or a dead one that can be waited out.
func (l *login) open(ctx context.Context) (*auth.Account, error) {
	account, err := auth.Open(ctx, l.options)
	l.mu.Lock()
	l.dead, l.state.Saved = false, account != nil
	l.mu.Unlock()
	if err != nil && (ctx.Err() != nil || l.outlives(err)) {
		return nil, nil
	}
	return account, err
}

// outlives marks the login as dead, if the run can go on without it.
func (l *login) outlives(cause error) bool {
	if l == nil || l.died == nil || l.options.FromEnvironment() {
		return false
	}
	l.options.Log.Error().Err(cause).Msg(deadLogin.Cause + " " + deadLogin.Cure)
	l.mu.Lock()
	l.dead, l.state.Problem = true, "the saved login has expired or was revoked: get a new code"
	l.mu.Unlock()
	l.died()
	return true
}

func (l *login) isDead() bool {
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.dead
}

func (l *login) status() control.Login {
	l.mu.Lock()
	defer l.mu.Unlock()
	state := l.state
	state.FromEnvironment = l.options.FromEnvironment()
	return state
}

// start gets a code, and then waits for its approval in the background.
func (l *login) start(ctx context.Context, clientID string) error {
	o := l.options
	o.ClientID = clientID
	device, err := auth.StartLogin(ctx, o)
	if err != nil {
		return forBrowser(err)
	}
	l.cancel()
	l.mu.Lock()
	defer l.mu.Unlock()
	ctx, l.stopWaiting = context.WithCancel(ctx)
	l.state.ClientID, l.state.Code, l.state.Address = clientID, device.Code, device.Address
	go func() {
		_, err := device.Await(ctx)
		if err == nil {
			l.tokenChanged()
		} else if ctx.Err() == nil {
			l.cancel()
			l.mu.Lock()
			defer l.mu.Unlock()
			l.state.Problem = forBrowser(err).Error()
		}
	}()
	return nil
}

func (l *login) cancel() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.stopWaiting != nil {
		l.stopWaiting()
	}
	l.stopWaiting, l.state.Code, l.state.Address = nil, "", ""
}

func (l *login) tokenChanged() {
	l.cancel()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.state.Problem = ""
	select {
	case l.changed <- struct{}{}:
	default:
	}
}

// forBrowser swaps a cure that needs the terminal for one that does not.
func forBrowser(err error) error {
	for cause, words := range map[error]string{
		auth.ErrUnknownClient: "Twitch knows no application with that Client ID: copy it again from the application's page",
		auth.ErrNotPublic:     "that application's Client Type is not Public: register one that is, and use its Client ID",
		auth.ErrDenied:        "the login was denied: get a new code, and choose Authorize",
		auth.ErrCodeExpired:   "the code expired before it was entered: get a new one",
		auth.ErrUnreachable:   "Twitch's login service cannot be reached: check the network, and try again",
	} {
		if errors.Is(err, cause) {
			return errors.New(words)
		}
	}
	return err
}
