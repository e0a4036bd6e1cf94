package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/control"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/twitch"
	"defusebot/config"
)

// Plan says where to play. With neither field set, the bot only serves set-up.
type Plan struct {
	// Channels are on Twitch.
	Channels []string
	// Here plays on this computer.
	Here Input
	// chosen says that the streamer chose it in the browser, and so is there to be asked.
	chosen bool
}

func (p Plan) database() string {
	if p.Here != nil {
		return backup.Play
	}
	return backup.Twitch
}

// Host is the process. It owns the port and the login, and runs one App after another
// as the streamer chooses where to play.
type Host struct {
	// Fixed says why the browser cannot change the plan, or is empty.
	Fixed string
	// Browse opens an address for the streamer, who then needs no terminal: with it set,
	// a login that stops working waits for a new one instead of ending the run.
	Browse func(address string)
	// Ask puts a question in the terminal. With it set, the Host waits for a missing channel or
	// database to be supplied, there or in the browser.
	Ask func(ctx context.Context, question string) (string, error)

	log   zerolog.Logger
	out   io.Writer
	site  *site
	setup *setup
	// fail ends the Run.
	fail context.CancelCauseFunc
}

// NewHost takes the streamer's own config, without the choices.
func NewHost(cfg config.Config, choices Choices, out io.Writer, log zerolog.Logger) *Host {
	chosen := choices.Under(cfg)
	account := &login{options: AuthOptions(chosen, log), changed: make(chan struct{}, 1), state: control.Login{ClientID: chosen.Twitch.ClientID}}
	return &Host{log: log, out: out, setup: &setup{log: log, own: cfg, choices: choices, login: account, switches: make(chan planSwitch)}}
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

// Run plays until ctx ends, and closes the port.
func (h *Host) Run(ctx context.Context, plan Plan) error {
	ctx, h.fail = context.WithCancelCause(ctx)
	defer h.fail(nil)
	defer func() { h.site.close() }()
	h.setup.ctx, h.setup.fixed = ctx, h.Fixed
	for served := func() {}; ; {
		planCtx, stop := context.WithCancel(ctx)
		ended := make(chan error, 1)
		go func() { ended <- h.follow(planCtx, plan, sync.OnceFunc(served)) }()
		select {
		case err := <-ended:
			stop()
			if failure, failed := errors.AsType[hostFailure](context.Cause(ctx)); failed {
				return errors.Join(err, failure.error)
			}
			return err
		case next := <-h.setup.switches:
			stop()
			// A restore is the cure for a loss, so only another error ends the run.
			if err := <-ended; err != nil && !errors.As(err, &lossError{}) {
				return err
			}
			plan, served = next.change(plan), next.served
			plan.chosen = true
		}
	}
}

// hostFailure is an error outside the present plan's run, which ends the Host's.
type hostFailure struct{ error }

// follow plays by a plan until ctx ends, or waits for what the plan lacks. It calls served once its pages are.
func (h *Host) follow(ctx context.Context, plan Plan, served func()) error {
	data := DataOf(h.setup.own, plan.database())
	err := data.CheckPresent()
	if err == nil && plan.Channels == nil && plan.Here == nil {
		return h.await(ctx, data, nil, served)
	}
	if err == nil {
		err = h.play(ctx, data, plan, served)
	}
	if loss, lost := errors.AsType[lossError](err); lost && (h.Ask != nil || plan.chosen) && ctx.Err() == nil {
		return h.await(ctx, data, &loss, served)
	}
	return err
}

// play runs one App until ctx ends, or its database is lost.
func (h *Host) play(ctx context.Context, data Data, plan Plan, served func()) (err error) {
	// The store comes first: a second process must not get to refresh the first one's token.
	open, err := data.Open(ctx, h.setup.choicesText, h.log)
	if err != nil {
		return err
	}
	var backups sync.WaitGroup
	ctx, stop := context.WithCancel(ctx)
	defer func() {
		stop()
		backups.Wait()
		err = open.Close(err)
	}()
	open.Store.OnLoss(stop)
	if err := h.Listen(); err != nil {
		return err
	}
	cfg := h.setup.config()
	a := &App{Config: cfg, Log: h.log, Store: open.Store, login: h.setup.login, backup: open.SeasonBackup}
	a.started = func() {
		h.show(ctx, a, &backupService{data, open.Keeper, h.setup}, "")
		h.printAddresses(plan)
		served()
	}
	if plan.Here != nil {
		return a.runHere(ctx, plan.Here, h.out)
	}
	backups.Go(func() { open.Keeper.Run(ctx) })
	if h.Browse != nil && h.site != nil {
		a.login.died = func() { h.Browse(h.site.guard.URL("/control/setup")) }
	}
	done := h.showIfSlow(ctx, "The bot is waiting for Twitch to check its login", served)
	account, err := a.login.open(ctx)
	done()
	if err != nil || ctx.Err() != nil {
		return err
	}
	return a.RunOnTwitch(ctx, twitch.Options{URL: cfg.Twitch.IRCURL, Channels: plan.Channels, Account: account, DataDir: cfg.DataDir, Log: h.log}, h.out)
}

// showIfSlow serves a page that says what the bot waits for, unless done is called within a second. The
// control room would otherwise say that the bot is away.
func (h *Host) showIfSlow(ctx context.Context, waiting string, served func()) (done func()) {
	shown := make(chan struct{})
	timer := time.AfterFunc(time.Second, func() {
		defer close(shown)
		if h.site != nil {
			h.site.show(ctx, overlay.Options{Log: h.log}, control.Options{Bot: h.setup, Waiting: waiting, Log: h.log}, func(err error) { h.fail(hostFailure{err}) })
			served()
		}
	})
	return func() {
		if !timer.Stop() {
			<-shown
		}
	}
}

func (h *Host) printAddresses(plan Plan) {
	if h.site == nil {
		return
	}
	_, _ = fmt.Fprintln(h.out, "Overlay, for a browser or an OBS browser source:", h.site.server.URL())
	_, _ = fmt.Fprintln(h.out, "Control room:", h.ControlURL())
	if plan.Here != nil {
		_, _ = fmt.Fprintln(h.out, "Play and practise in the browser:", h.site.guard.URL("/play"))
	}
}

// show serves an App's pages until ctx ends. With no App it serves the first page of set-up, or the
// choice of a backup if there is a loss to tell of.
func (h *Host) show(ctx context.Context, a *App, backups control.Backups, loss string) {
	var loops []*channel.Loop
	public, room := overlay.Options{Log: h.log}, control.Options{Bot: h.setup, Backups: backups, Loss: loss, Log: h.log}
	if a != nil {
		public, loops = a.OverlayOptions(), a.Loops
		room.Channels, room.Conversation = loops, a.conversation
		if a.twitch.listeners != nil {
			room.Twitch = &a.twitch
		}
	}
	h.setup.use(loops)
	if h.site != nil {
		h.site.show(ctx, public, room, func(err error) { h.fail(hostFailure{err}) })
	}
}
