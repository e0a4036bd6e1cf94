package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/pkg/browser"
	"golang.org/x/term"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/console"
	"defusebot/config"
)

// Launch is Run for a double-click. If no channel is known, it asks for one in the terminal
// and in the browser. Its window closes when it returns, so it prints its own error and waits
// for Enter.
func Launch(ctx context.Context, call Call) error {
	lines := sync.OnceValue(func() <-chan string { return readLines(ctx, call.In) })
	err := launch(ctx, call, lines)
	if err != nil {
		_, _ = fmt.Fprintln(call.Err, "defusebot:", err)
		if ctx.Err() == nil {
			_, _ = fmt.Fprintln(call.Out, "Press Enter to close.")
			select {
			case <-lines():
			case <-ctx.Done():
			}
		}
	}
	return err
}

// readLines lets a question be given up without losing the line that is typed next.
func readLines(ctx context.Context, in io.Reader) <-chan string {
	lines := make(chan string)
	go func() {
		defer close(lines)
		for asker := console.NewAsker(in, io.Discard); ; {
			line, err := asker.Ask(ctx, "")
			if err != nil {
				return
			}
			select {
			case lines <- line:
			case <-ctx.Done():
			}
		}
	}()
	return lines
}

func launch(ctx context.Context, call Call, lines func() <-chan string) error {
	cfg, choices, err := call.loadConfig()
	if err != nil {
		return err
	}
	return call.withHost(cfg, choices, func(host *app.Host, plan app.Plan, out io.Writer) error {
		host.Browse = call.browse
		// A port that is taken is reported once there is a channel.
		if plan.Channels == nil && host.Listen() == nil && host.ControlURL() != "" {
			_, _ = fmt.Fprintf(out, "Control room: %s\nSet the bot up there, or answer here.\n", host.ControlURL())
			call.browse(host.ControlURL())
		}
		return host.Run(ctx, plan, func(ctx context.Context) (string, error) { return askChannel(ctx, lines(), out) })
	})
}

// askChannel returns no name and no error if ctx ends first.
func askChannel(ctx context.Context, lines <-chan string, out io.Writer) (string, error) {
	for {
		_, _ = fmt.Fprint(out, "Which Twitch channel should the bot join? ")
		select {
		case <-ctx.Done():
			_, _ = fmt.Fprintln(out)
			return "", nil
		case typed, open := <-lines:
			if !open && ctx.Err() == nil {
				return "", UsageError{errors.New(`no channel to join: use "defusebot run --channel NAME", or set twitch.channels in config.toml`)}
			}
			name, err := config.Channel(typed)
			if err == nil || !open {
				return name, nil
			}
			_, _ = fmt.Fprintf(out, "That is no channel: %v.\n", err)
		}
	}
}

// browse opens an address only for a person at a terminal, never for a script or a pipe.
func (c Call) browse(address string) {
	in, _ := c.In.(*os.File)
	out, _ := c.Out.(*os.File)
	if in != nil && out != nil && term.IsTerminal(int(in.Fd())) && term.IsTerminal(int(out.Fd())) {
		browser.Stdout, browser.Stderr = nil, nil
		// With no browser the printed address has to do.
		go func() { _ = browser.OpenURL(address) }()
	}
}
