// Package app connects the store, the channels and the overlay to a chat, and runs them.
package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/store"
	"defusebot/bot/internal/twitch"
	"defusebot/commands"
	"defusebot/config"
	"defusebot/modules/catalog"
)

// App is what "play" and "run" have in common. Only their chat differs.
type App struct {
	Config config.Config
	Log    zerolog.Logger
	Store  *store.Store
	Loops  []*channel.Loop
	// overlay is nil if the config wants none.
	overlay   *overlay.Server
	heartbeat channel.Heartbeat
}

// Open locks the database and binds the overlay's port. The caller must close it.
func Open(cfg config.Config, database string, log zerolog.Logger) (*App, error) {
	db, err := store.Open(database, cfg.Game.KeepBombs)
	if err != nil {
		return nil, err
	}
	db.LogTo(log)
	a := &App{Config: cfg, Log: log, Store: db}
	if cfg.Overlay.Listen != "" {
		if a.overlay, err = overlay.Listen(cfg.Overlay.Listen); err != nil {
			return nil, errors.Join(err, db.Close())
		}
	}
	return a, nil
}

// Close releases the database and the port.
func (a *App) Close() error {
	if a.overlay != nil {
		// Serving has usually closed the port already.
		_ = a.overlay.Close()
	}
	return a.Store.Close()
}

// ChannelOptions turns the config into the options of one channel.
func ChannelOptions(name string, cfg config.Config, db channel.Store, log zerolog.Logger) channel.Options {
	return channel.Options{Name: name, Config: cfg, Store: db, Log: log}
}

// AddChannel loads a channel's stored game, for Run to play.
func (a *App) AddChannel(name string, place channel.Place) (*channel.Loop, error) {
	session, err := channel.Open(ChannelOptions(name, a.Config, a.Store, a.Log))
	if err != nil {
		return nil, err
	}
	place.Heartbeat = &a.heartbeat
	loop := channel.NewLoop(session, place)
	a.Loops = append(a.Loops, loop)
	return loop, nil
}

// PrintOverlayAddress prints nothing if there is no overlay.
func (a *App) PrintOverlayAddress(out io.Writer) {
	if a.overlay != nil {
		_, _ = fmt.Fprintln(out, "Overlay, for a browser or an OBS browser source:", a.overlay.URL())
	}
}

// Run plays until ctx ends or chat returns. Chat's context ends only after the
// channels have stopped, so that their last replies can still go out.
func (a *App) Run(ctx context.Context, chat func(context.Context) error) error {
	chatCtx, endChat := context.WithCancel(context.WithoutCancel(ctx))
	defer endChat()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var running sync.WaitGroup
	var chatErr, overlayErr error
	running.Go(func() {
		defer stop()
		chatErr = chat(chatCtx)
	})
	if a.overlay != nil {
		running.Go(func() {
			defer stop()
			overlayErr = a.overlay.Serve(ctx, a.overlay.Handler(a.OverlayOptions()), a.Log)
		})
	}
	saveErr := channel.RunAll(ctx, a.Loops, a.Store)
	endChat()
	running.Wait()
	return errors.Join(chatErr, overlayErr, saveErr)
}

// OverlayOptions is what the overlay shows: the channels added so far, and the enabled commands.
func (a *App) OverlayOptions() overlay.Options {
	o := overlay.Options{Archive: a.Store, Kinds: catalog.Kinds(), PublicURL: a.Config.Overlay.PublicURL, Log: a.Log}
	o.Commands = slices.DeleteFunc(commands.Table(), func(spec commands.Spec) bool {
		return !commands.Enabled(spec.Name, a.Config.Chat.Disabled)
	})
	for _, loop := range a.Loops {
		o.Channels = append(o.Channels, loop)
	}
	return o
}

// NewLog returns a log of plain lines for a person to read.
func NewLog(out io.Writer) zerolog.Logger {
	writer := zerolog.ConsoleWriter{Out: zerolog.SyncWriter(out), NoColor: true, TimeFormat: time.TimeOnly}
	return zerolog.New(writer).Level(zerolog.InfoLevel).With().Timestamp().Logger()
}

const listenOnlyNotice = `Listening only: the bot has no login, so it answers here and on the overlay, not in chat. "defusebot login" changes that.`

// RunOnTwitch is Run with Twitch as the chat. With no account, it prints the replies to out.
func (a *App) RunOnTwitch(ctx context.Context, o twitch.Options, out io.Writer) error {
	client, listeners := twitch.New(o), map[string]chat.Listener{}
	out = console.Printable(out)
	for _, name := range o.Channels {
		place := channel.Place{Speaker: client.Speaker(name), CommandsPer10s: a.Config.Chat.CommandsPer10s, Delayed: true, ListenOnly: o.Account == nil}
		if place.ListenOnly {
			place.Speaker = listenOnlySpeaker{place.Speaker, out, "[#" + name + "] "}
		}
		loop, err := a.AddChannel(name, place)
		if err != nil {
			return err
		}
		listeners[name] = loop
	}
	a.PrintOverlayAddress(out)
	if o.Account == nil {
		_, _ = fmt.Fprintln(out, listenOnlyNotice)
	}
	return a.Run(ctx, func(ctx context.Context) error { return client.Run(ctx, listeners) })
}

// listenOnlySpeaker prints what the bot would have said in chat.
type listenOnlySpeaker struct {
	chat.Speaker
	out    io.Writer
	prefix string
}

func (s listenOnlySpeaker) Say(replies []chat.Reply, _ string) {
	_ = console.PrintReplies(s.out, s.prefix, replies)
}
