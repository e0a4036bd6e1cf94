package bot

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/config"
)

const tokenVariable = "DEFUSEBOT_TOKEN"

const listenOnlyNotice = `Listening only: the bot has no login, so it answers here and on the overlay, not in chat. "defusebot login" changes that.`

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
	return broadcast(ctx, call, cfg)
}

func authOptions(cfg config.Config, dir string, log zerolog.Logger) auth.Options {
	return auth.Options{URL: cfg.Twitch.AuthURL, ClientID: cfg.Twitch.ClientID, DataDir: dir, Token: os.Getenv(tokenVariable), Log: log}
}

func broadcast(ctx context.Context, call Call, cfg config.Config) (err error) {
	dir, err := dataDir(cfg)
	if err != nil {
		return err
	}
	log := newLog(call.Err)
	// The store comes first: a second process must not get to refresh the first one's token.
	s, err := openStage(cfg, filepath.Join(dir, twitchDatabase), log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.close()) }()
	account, err := auth.Open(ctx, authOptions(cfg, dir, log))
	if ctx.Err() != nil {
		return nil
	}
	if err != nil {
		return err
	}
	o := twitch.Options{URL: cfg.Twitch.IRCURL, Channels: cfg.Twitch.Channels, Account: account, DataDir: dir, Log: log}
	return s.performOnTwitch(ctx, o, call.Out)
}

func (s *stage) performOnTwitch(ctx context.Context, o twitch.Options, out io.Writer) error {
	client, listeners := twitch.New(o), map[string]chat.Listener{}
	out = console.Printable(out)
	for _, name := range o.Channels {
		place := channel.Place{Speaker: client.Speaker(name), CommandsPer10s: s.config.Chat.CommandsPer10s, Delayed: true, ListenOnly: o.Account == nil}
		if place.ListenOnly {
			place.Speaker = mutedSpeaker{place.Speaker, out, "[#" + name + "] "}
		}
		loop, err := s.addChannel(name, place)
		if err != nil {
			return err
		}
		listeners[name] = loop
	}
	s.printOverlayAddress(out)
	if o.Account == nil {
		_, _ = fmt.Fprintln(out, listenOnlyNotice)
	}
	return s.perform(ctx, func(ctx context.Context) error { return client.Run(ctx, listeners) })
}

// mutedSpeaker prints what the bot would have said in chat.
type mutedSpeaker struct {
	chat.Speaker
	out    io.Writer
	prefix string
}

func (m mutedSpeaker) Say(replies []chat.Reply, _ string) { printReplies(m.out, m.prefix, replies) }
