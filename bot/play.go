package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/store"
	"defusebot/config"
)

const playWelcome = `You are the streamer: type !help, or !1 rules. "alice: !1 view" comes from a viewer, "@bob: !1 reset" from a mod. Ctrl-C stops.`

// Play is chat in the terminal, on the real clock, until ctx or the input ends.
func Play(ctx context.Context, call Call) (err error) {
	cfg, choices, err := call.loadConfig(backup.Play)
	if err != nil {
		return err
	}
	terminal, err := console.Open(call.In, call.Out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, terminal.Close()) }()
	out, logs := console.NewQueue(terminal), console.NewQueue(terminal.Beside(call.Err))
	defer out.Close()
	defer logs.Close()
	host := app.NewHost(cfg, choices, out, app.NewLog(logs))
	host.Fixed = "To go live, stop the bot and start it with a double-click, or with no subcommand."
	_, _ = fmt.Fprintln(out, playWelcome)
	call.printConfigFile(out)
	lines := readChat(ctx, terminal)
	return host.Run(ctx, app.Plan{Here: func(ctx context.Context, listener chat.Listener) error {
		for {
			select {
			case <-ctx.Done():
				return nil
			case line := <-lines:
				if errors.Is(line.err, io.EOF) {
					return nil
				} else if line.err != nil {
					return fmt.Errorf("reading the terminal: %w", line.err)
				}
				listener.Heard(console.ParseLine(line.text))
			}
		}
	}})
}

type typedLine struct {
	text string
	err  error
}

// readChat reads the terminal for one game after another, since a restore starts the game anew.
func readChat(ctx context.Context, terminal *console.Terminal) <-chan typedLine {
	lines := make(chan typedLine)
	go func() {
		for line := (typedLine{}); line.err == nil; {
			line.text, line.err = terminal.ReadLine()
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// Script plays the input on a virtual clock, and prints the transcript.
func Script(ctx context.Context, call Call) (err error) {
	cfg := config.Default()
	if call.Config != "" {
		cfg, err = call.readConfig()
		if err != nil {
			return err
		}
	}
	log := app.NewLog(call.Err)
	db, backup, closeStore, err := openScriptStore(ctx, cfg, log)
	if err != nil {
		return err
	}
	defer func() { err = closeStore(err) }()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	db.OnLoss(stop)
	session, err := channel.Open(channel.Options{Name: app.ConsoleChannel, Config: cfg, Store: db, Log: log, Backup: backup})
	if err != nil {
		return err
	}
	_ = console.PrintReplies(call.Out, "", session.Greet())

	game := &scriptedGame{session: session, store: db, stopping: ctx.Err}
	err = console.UntilDone(ctx, func() error { return console.RunScript(call.In, call.Out, game) })
	return errors.Join(err, game.stop())
}

// openScriptStore also returns what writes a backup, and what closes the store, given the error that ended the script.
func openScriptStore(ctx context.Context, cfg config.Config, log zerolog.Logger) (*store.Store, func() error, func(error) error, error) {
	if cfg.DataDir == "" {
		db, err := store.OpenMemory(cfg.Game.KeepBombs)
		return db, nil, func(err error) error { return errors.Join(err, db.Close()) }, err
	}
	// A script plays without the control room's choices, and leaves them out of its backups.
	open, err := app.DataOf(cfg, backup.Play).Open(ctx, func() []byte { return nil }, log)
	if err != nil {
		return nil, nil, nil, err
	}
	return open.Store, open.SeasonBackup, open.Close, nil
}

// mostWakes keeps one line of a script from running for minutes.
const mostWakes = 20_000

// scriptedGame saves the clock after each wait, and can be stopped between lines and within a wait.
type scriptedGame struct {
	mu sync.Mutex
	// session is nil once stopped.
	session  *channel.Session
	store    *store.Store
	stopping func() error
}

func (g *scriptedGame) Hear(line chat.Line) (replies []chat.Reply) {
	g.unlessStopped(func() { replies = g.session.Hear(line) })
	return replies
}

func (g *scriptedGame) Pass(d time.Duration) (replies []chat.Reply) {
	g.unlessStopped(func() {
		for more, start := true, g.session.Wakes(); more; more = d > 0 && g.stopping() == nil {
			if g.session.Wakes()-start > mostWakes {
				replies = append(replies, chat.Reply{Text: fmt.Sprintf("/wait stopped %v early: one wait holds at most %d events", d, mostWakes)})
				break
			}
			step := min(d, time.Minute)
			replies, d = append(replies, g.session.Pass(step)...), d-step
		}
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
	g.session.Flush()
	return g.store.SaveClocks([]record.Clock{g.session.Clock()})
}
