package bot

import (
	"context"
	"errors"
	"fmt"

	"defusebot/bot/internal/console"
	"defusebot/config"
)

// Launch is Run for a double-click. It asks for a channel if none is configured.
// Its window closes when it returns, so it prints its own error and waits for Enter.
func Launch(ctx context.Context, call Call) error {
	asker := console.NewAsker(call.In, call.Out)
	err := launch(ctx, call, asker)
	if err != nil {
		_, _ = fmt.Fprintln(call.Err, "defusebot:", err)
		if ctx.Err() == nil {
			_, _ = asker.Ask(ctx, "Press Enter to close.\n")
		}
	}
	return err
}

func launch(ctx context.Context, call Call, asker console.Asker) error {
	cfg, err := call.loadConfig()
	if err != nil {
		return err
	}
	for len(cfg.Twitch.Channels) == 0 {
		typed, err := asker.Ask(ctx, "Which Twitch channel should the bot join? ")
		if ctx.Err() != nil {
			return nil
		}
		if err != nil {
			return UsageError{errors.New(`no channel to join: use "defusebot run --channel NAME", or set twitch.channels in config.toml`)}
		}
		if name, err := config.Channel(typed); err == nil {
			cfg.Twitch.Channels = []string{name}
		} else {
			_, _ = fmt.Fprintf(call.Out, "That is no channel: %v.\n", err)
		}
	}
	return runOnTwitch(ctx, call, cfg)
}
