package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"sync"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/control"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch"
	"defusebot/config"
)

// The databases in data_dir. "play" has its own, so that it can be used during a stream.
const (
	twitchDatabase = "defusebot.db"
	PlayDatabase   = "play.db"
)

// Plan says where to play. With neither field set, the bot only serves set-up.
type Plan struct {
	// Channels are on Twitch.
	Channels []string
	// Here plays on this computer.
	Here Input
}

// Host is the process. It owns the port and the login, and runs one App after another
// as the streamer chooses where to play.
type Host struct {
	// Fixed says why the browser cannot change the plan, or is empty.
	Fixed string
	// Browse opens an address for the streamer, who then needs no terminal: with it set,
	// a login that stops working waits for a new one instead of ending the run.
	Browse func(address string)

	log   zerolog.Logger
	out   io.Writer
	site  *site
	setup *setup
}

// NewHost takes the streamer's own config, without the choices.
func NewHost(cfg config.Config, choices Choices, out io.Writer, log zerolog.Logger) *Host {
	chosen := choices.Under(cfg)
	account := &login{options: AuthOptions(chosen, log), changed: make(chan struct{}, 1), state: control.Login{ClientID: chosen.Twitch.ClientID}}
	return &Host{log: log, out: out, setup: &setup{own: cfg, choices: choices, login: account, switches: make(chan planSwitch)}}
}

// Listen opens the port, unless it is open or the config wants none.
func (h *Host) Listen() (err error) {
	if cfg := h.setup.own; h.site == nil && cfg.Overlay.Listen != "" {
		h.site, err = openSite(cfg.Overlay.Listen, cfg.DataDir, h.log)
	}
	return err
}

// ControlURL is the control room's address with its key, or empty while the port is closed.
func (h *Host) ControlURL() string {
	if h.site == nil {
		return ""
	}
	return h.site.guard.URL("/control")
}

// Run plays until ctx ends, and closes the port. While the plan is empty, it calls ask for a
// channel. The context of that call ends if the browser chooses first.
func (h *Host) Run(ctx context.Context, plan Plan, ask func(context.Context) (string, error)) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	defer func() {
		if h.site != nil {
			h.site.close()
		}
	}()
	var portErr error
	var once sync.Once
	failed := func(err error) { once.Do(func() { portErr = err; fail(err) }) }
	h.setup.ctx, h.setup.fixed = ctx, h.Fixed

	for next := (planSwitch{plan, func() {}}); ; {
		runCtx, stop := context.WithCancel(ctx)
		ended, current := make(chan error, 1), next
		var typed string
		go func() {
			var err error
			if current.Channels == nil && current.Here == nil {
				h.show(runCtx, nil, failed)
				typed, err = ask(runCtx)
			} else {
				err = h.play(runCtx, current, failed)
			}
			ended <- err
		}()
		var err error
		select {
		case err = <-ended:
			stop()
			if next = (planSwitch{Plan{Channels: []string{typed}}, func() {}}); typed == "" {
				once.Do(func() {})
				return errors.Join(err, portErr)
			}
		case next = <-h.setup.switches:
			stop()
			err = <-ended
		}
		if err != nil {
			return err
		}
	}
}

// play runs one App until ctx ends.
func (h *Host) play(ctx context.Context, plan planSwitch, failed func(error)) (err error) {
	cfg, database := h.setup.config(), twitchDatabase
	if plan.Here != nil {
		database = PlayDatabase
	}
	// The store comes first: a second process must not get to refresh the first one's token.
	db, err := store.Open(filepath.Join(cfg.DataDir, database), cfg.Game.KeepBombs)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.LogTo(h.log)
	if err := h.Listen(); err != nil {
		return err
	}
	a := &App{Config: cfg, Log: h.log, Store: db, login: h.setup.login}
	a.started = func() {
		h.show(ctx, a, failed)
		if h.site != nil {
			_, _ = fmt.Fprintln(h.out, "Overlay, for a browser or an OBS browser source:", h.site.server.URL())
			_, _ = fmt.Fprintln(h.out, "Control room:", h.ControlURL())
			if plan.Here != nil {
				_, _ = fmt.Fprintln(h.out, "Play and practise in the browser:", h.site.guard.URL("/play"))
			}
		}
		plan.served()
	}
	if plan.Here != nil {
		return a.runHere(ctx, plan.Here, h.out)
	}
	if h.Browse != nil && h.site != nil {
		a.login.died = func() { h.Browse(h.site.guard.URL("/control/setup")) }
	}
	account, err := a.login.open(ctx)
	if err != nil || ctx.Err() != nil {
		return err
	}
	return a.RunOnTwitch(ctx, twitch.Options{URL: cfg.Twitch.IRCURL, Channels: plan.Channels, Account: account, DataDir: cfg.DataDir, Log: h.log}, h.out)
}

// show serves an App's pages until ctx ends or, with no App, the first page of set-up.
func (h *Host) show(ctx context.Context, a *App, failed func(error)) {
	if h.site == nil {
		return
	}
	public, room := overlay.Options{Log: h.log}, control.Options{Bot: h.setup, Log: h.log}
	if a != nil {
		public, room.Channels, room.Backup = a.OverlayOptions(), a.Loops, a.Store.Backup
		room.Conversation = a.conversation
		if a.twitch.listeners != nil {
			room.Twitch = &a.twitch
		}
	}
	h.setup.use(room.Channels)
	h.site.show(ctx, public, room, failed)
}
