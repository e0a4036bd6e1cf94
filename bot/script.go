package bot

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"time"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

// Script plays the input on a virtual clock, and prints the transcript.
func Script(ctx context.Context, call Call) (err error) {
	cfg := config.Default()
	if call.Config != "" {
		if cfg, err = call.readConfig(); err != nil {
			return err
		}
	}
	db, err := openScriptStore(cfg)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	session, err := channel.Open(app.ChannelOptions(consoleChannel, cfg, db, app.NewLog(call.Err)))
	if err != nil {
		return err
	}
	_ = console.PrintReplies(call.Out, "", session.Greet())

	game := &scriptedGame{session: session, store: db}
	err = console.UntilDone(ctx, func() error { return console.RunScript(call.In, call.Out, game) })
	return errors.Join(err, game.stop())
}

func openScriptStore(cfg config.Config) (*store.Store, error) {
	if cfg.DataDir == "" {
		return store.OpenMemory(cfg.Game.KeepBombs)
	}
	return store.Open(filepath.Join(cfg.DataDir, playDatabase), cfg.Game.KeepBombs)
}

// scriptedGame saves the clock after each wait, and can be stopped between lines.
type scriptedGame struct {
	mu sync.Mutex
	// session is nil once stopped.
	session *channel.Session
	store   *store.Store
}

func (g *scriptedGame) Hear(line chat.Line) (replies []chat.Reply) {
	g.unlessStopped(func() { replies = g.session.Hear(line) })
	return replies
}

func (g *scriptedGame) Pass(d time.Duration) (replies []chat.Reply) {
	g.unlessStopped(func() {
		replies = g.session.Pass(d)
		if err := g.saveClock(); err != nil {
			replies = append(replies, g.session.ClockNotSaved(err)...)
		}
	})
	return replies
}

func (g *scriptedGame) stop() (err error) {
	g.unlessStopped(func() { err, g.session = g.saveClock(), nil })
	return err
}

func (g *scriptedGame) unlessStopped(job func()) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.session != nil {
		job()
	}
}

func (g *scriptedGame) saveClock() error {
	return g.store.SaveClocks([]record.Clock{g.session.Clock()})
}
