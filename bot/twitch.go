package bot

import (
	"context"
	"errors"
	"fmt"
	"io"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/backup"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/config"
)

// Run plays on Twitch until ctx ends. A channel, unless empty, takes the place of
// the config's.
func Run(ctx context.Context, call Call, channelName string) error {
	cfg, choices, err := call.loadConfig(backup.Twitch)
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
	// The backup may know the channel.
	if err := app.DataOf(cfg, backup.Twitch).CheckPresent(); err != nil {
		return err
	}
	if len(choices.Under(cfg).Twitch.Channels) == 0 {
		return UsageError{errors.New("no channel to join: add --channel NAME, or set twitch.channels in config.toml")}
	}
	return call.withHost(cfg, choices, func(host *app.Host, plan app.Plan, _ io.Writer) error { return host.Run(ctx, plan) })
}

// withHost gives run a Host whose output never blocks, and the channels that are known so far.
func (c Call) withHost(cfg config.Config, choices app.Choices, run func(*app.Host, app.Plan, io.Writer) error) error {
	out, logs := console.NewQueue(c.Out), console.NewQueue(c.Err)
	defer out.Close()
	defer logs.Close()
	c.printConfigFile(out)
	host := app.NewHost(cfg, choices, out, app.NewLog(logs))
	if len(cfg.Twitch.Channels) > 0 {
		host.Fixed = "The channel comes from the config or from --channel, so change it there."
	}
	return run(host, app.Plan{Channels: choices.Under(cfg).Twitch.Channels}, out)
}

// Login authorises the bot's account.
func Login(ctx context.Context, call Call) error {
	cfg, choices, err := call.loadConfig(backup.Twitch)
	if err != nil {
		return err
	}
	cfg = choices.Under(cfg)
	err = auth.Login(ctx, app.AuthOptions(cfg, app.NewLog(call.Err)), call.Out)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil && cfg.Twitch.ClientID == "":
		return UsageError{err}
	}
	return err
}
