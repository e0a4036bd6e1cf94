package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
)

const consoleChannel = "console"

const playWelcome = `You are the streamer: type !help, or !1 view. "alice: !1 view" comes from a viewer, "@bob: !1 reset" from a mod. Ctrl-C stops.`

// Play is chat in the terminal, on the real clock, until ctx or the input ends.
func Play(ctx context.Context, call Call) (err error) {
	cfg, err := call.loadConfig()
	if err != nil {
		return err
	}
	terminal, err := console.Open(call.In, call.Out)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, terminal.Close()) }()
	a, err := app.Open(cfg, filepath.Join(cfg.DataDir, playDatabase), app.NewLog(terminal.Beside(call.Err)))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()

	speaker := &terminalSpeaker{out: terminal}
	loop, err := a.AddChannel(consoleChannel, channel.Place{Speaker: speaker, StartsBomb: true})
	if err != nil {
		return err
	}
	speaker.listener = loop
	_, _ = fmt.Fprintln(terminal, playWelcome)
	a.PrintOverlayAddress(terminal)
	loop.Linked(chat.Link{Up: true})
	return a.Run(ctx, func(ctx context.Context) error {
		return console.UntilDone(ctx, func() error { return readChat(terminal, loop) })
	})
}

func readChat(terminal *console.Terminal, listener chat.Listener) error {
	for {
		typed, err := terminal.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("reading the terminal: %w", err)
		}
		listener.Heard(console.ParseLine(typed))
	}
}

// terminalSpeaker prints replies. Its link is never down, so it confirms at once.
type terminalSpeaker struct {
	out      io.Writer
	listener chat.Listener
}

func (t *terminalSpeaker) Say(replies []chat.Reply, _ string) {
	_ = console.PrintReplies(t.out, "", replies)
}

func (t *terminalSpeaker) Confirm() { go t.listener.Confirmed() }
