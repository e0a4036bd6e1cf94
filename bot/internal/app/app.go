// Package app connects the store, the channels, the overlay and the control room to a chat, and runs them.
package app

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/store"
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

	heartbeat channel.Heartbeat
	twitch    connection
	// conversation is nil on Twitch.
	conversation *console.Conversation
	// A Host sets these. started is called once every channel is added.
	login   *login
	started func()
	backup  func() error
}

// AddChannel loads a channel's stored game, for Run to play.
func (a *App) AddChannel(name string, public bool, place channel.Place) (*channel.Loop, error) {
	session, err := channel.Open(channel.Options{Name: name, Config: a.Config, Store: a.Store, Log: a.Log, Public: public, Backup: a.backup})
	if err != nil {
		return nil, err
	}
	place.Heartbeat = &a.heartbeat
	loop := channel.NewLoop(session, place)
	a.Loops = append(a.Loops, loop)
	return loop, nil
}

// Run plays until ctx ends or chat returns. Chat's context ends only after the
// channels have stopped, so that their last replies can still go out.
func (a *App) Run(ctx context.Context, chat func(context.Context) error) error {
	if a.started != nil {
		a.started()
	}
	chatCtx, endChat := context.WithCancel(context.WithoutCancel(ctx))
	defer endChat()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	var running sync.WaitGroup
	var chatErr error
	running.Go(func() {
		defer stop()
		chatErr = chat(chatCtx)
	})
	saveErr := channel.RunAll(ctx, a.Loops, a.Store)
	endChat()
	running.Wait()
	return errors.Join(chatErr, saveErr)
}

// OverlayOptions is what the overlay shows, with the channels added so far.
func (a *App) OverlayOptions() overlay.Options {
	o := overlay.Options{Archive: a.Store, Commands: commands.Table(), Kinds: catalog.Kinds(), PublicURL: a.Config.Overlay.PublicURL, Log: a.Log}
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
