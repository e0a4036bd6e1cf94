package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"sync"

	"github.com/pkg/browser"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/console"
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
	cfg, choices, err := call.loadConfig(backup.Twitch)
	if err != nil {
		return err
	}
	if address := app.FindRunning(ctx, cfg); address != "" {
		_, _ = fmt.Fprintln(call.Out, "The bot is already running. Control room:", address)
		call.browse(address)
		return nil
	}
	err = call.withHost(cfg, choices, func(host *app.Host, plan app.Plan, out io.Writer) error {
		host.Browse = call.browse
		host.Ask = func(ctx context.Context, question string) (string, error) { return ask(ctx, question, lines(), out) }
		return host.Run(ctx, plan)
	})
	if errors.Is(err, app.ErrNoChannel) {
		return UsageError{err}
	}
	return err
}

// ask fails if ctx or the input ends before a line is typed.
func ask(ctx context.Context, question string, lines <-chan string, out io.Writer) (string, error) {
	_, _ = fmt.Fprint(out, question)
	select {
	case typed, open := <-lines:
		if open {
			return typed, nil
		}
	case <-ctx.Done():
	}
	_, _ = fmt.Fprintln(out)
	return "", io.EOF
}

// browse opens an address for a person, with or without a terminal, but never for a script that reads through a pipe.
func (c Call) browse(address string) {
	out, isFile := c.Out.(*os.File)
	if !isFile {
		return
	}
	if info, err := out.Stat(); err == nil && info.Mode()&os.ModeNamedPipe == 0 && !info.Mode().IsRegular() {
		browser.Stdout, browser.Stderr = nil, nil
		// With no browser the printed address has to do.
		go func() { _ = browser.OpenURL(address) }()
	}
}
