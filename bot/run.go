package bot

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/config"
)

const tokenVariable = "DEFUSEBOT_TOKEN"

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

func authOptions(cfg config.Config, dir string, log zerolog.Logger) auth.Options {
	return auth.Options{URL: cfg.Twitch.AuthURL, ClientID: cfg.Twitch.ClientID, DataDir: dir, Token: os.Getenv(tokenVariable), Log: log}
}

func runOnTwitch(ctx context.Context, call Call, cfg config.Config) (err error) {
	dir, err := dataDir(cfg)
	if err != nil {
		return err
	}
	log := app.NewLog(call.Err)
	// The store comes first: a second process must not get to refresh the first one's token.
	a, err := app.Open(cfg, filepath.Join(dir, twitchDatabase), log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, a.Close()) }()
	account, err := auth.Open(ctx, authOptions(cfg, dir, log))
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	o := twitch.Options{URL: cfg.Twitch.IRCURL, Channels: cfg.Twitch.Channels, Account: account, DataDir: dir, Log: log}
	return a.RunOnTwitch(ctx, o, call.Out)
}
