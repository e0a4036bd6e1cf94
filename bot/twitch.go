package bot

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/config"
)

// Run plays on Twitch until ctx ends. A channel, unless empty, takes the place of
// the config's.
func Run(ctx context.Context, call Call, channelName string) error {
	cfg, err := call.loadConfig()
	if err != nil {
		return err
	}
	if channelName != "" {
		name, err := config.Channel(channelName)
		if err != nil {
			return UsageError{fmt.Errorf("--channel: %w", err)}
		}
		cfg.Twitch.Channels = []string{name}
	}
	if len(cfg.Twitch.Channels) == 0 {
		return UsageError{errors.New("no channel to join: add --channel NAME, or set twitch.channels in config.toml")}
	}
	return runOnTwitch(ctx, call, cfg)
}

func authOptions(cfg config.Config, log zerolog.Logger) auth.Options {
	return auth.Options{URL: cfg.Twitch.AuthURL, ClientID: cfg.Twitch.ClientID, DataDir: cfg.DataDir, Token: os.Getenv("DEFUSEBOT_TOKEN"), Log: log}
}

func runOnTwitch(ctx context.Context, call Call, cfg config.Config) (err error) {
	out, logs := console.NewQueue(call.Out), console.NewQueue(call.Err)
	defer out.Close()
	defer logs.Close()
	call.printConfigFile(out)
	log := app.NewLog(logs)
	// The store comes first: a second process must not get to refresh the first one's token.
	a, err := app.Open(cfg, filepath.Join(cfg.DataDir, twitchDatabase), log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	account, err := auth.Open(ctx, authOptions(cfg, log))
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	o := twitch.Options{URL: cfg.Twitch.IRCURL, Channels: cfg.Twitch.Channels, Account: account, DataDir: cfg.DataDir, Log: log}
	return a.RunOnTwitch(ctx, o, out)
}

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

// Login authorises the bot's account.
func Login(ctx context.Context, call Call) error {
	cfg, err := call.loadConfig()
	if err != nil {
		return err
	}
	err = auth.Login(ctx, authOptions(cfg, app.NewLog(call.Err)), call.Out)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil && cfg.Twitch.ClientID == "":
		return UsageError{err}
	}
	return err
}
