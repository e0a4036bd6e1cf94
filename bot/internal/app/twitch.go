package app

import (
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	"defusebot/bot/internal/channel"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
	"defusebot/bot/internal/twitch"
)

const listenOnlyNotice = `Listening only: the bot has no login, so it answers here and on the overlay, not in chat. The control room or "defusebot login" changes that.`

// deadLogin is the link while the bot waits for the streamer to log it in again.
var deadLogin = chat.Link{Cause: "The bot's Twitch login no longer works.", Cure: "Log it in again under Set-up in the control room, or log it out there."}

// RunOnTwitch is Run with Twitch as the chat. With no account, it prints the replies to out.
func (a *App) RunOnTwitch(ctx context.Context, o twitch.Options, out io.Writer) error {
	c := &a.twitch
	c.options, c.out, c.listeners, c.login = o, console.Printable(out), map[string]chat.Listener{}, a.login
	c.client.Store(twitch.New(o))
	for _, name := range o.Channels {
		loop, err := a.AddChannel(name, true, channel.Place{Speaker: c.speaker(name), CommandsPer10s: a.Config.Chat.CommandsPer10s, ListenOnly: o.Account == nil})
		if err != nil {
			return err
		}
		c.listeners[name] = loop
	}
	return a.Run(ctx, func(ctx context.Context) error { return c.run(ctx, a.Loops) })
}

// connection keeps channels on Twitch. When the login changes it swaps the client, and the games go on.
type connection struct {
	options   twitch.Options
	out       io.Writer
	listeners map[string]chat.Listener
	// login is nil if it cannot change.
	login  *login
	client atomic.Pointer[twitch.Client]
}

func (c *connection) run(ctx context.Context, loops []*channel.Loop) error {
	var changed <-chan struct{}
	if c.login != nil {
		changed = c.login.changed
	}
	for {
		clientCtx, hangUp := context.WithCancel(ctx)
		ended := make(chan error, 1)
		go func() { ended <- c.runClient(clientCtx) }()
		select {
		case err := <-ended:
			hangUp()
			return err
		case <-changed:
			hangUp()
			if err := <-ended; err != nil {
				c.options.Log.Warn().Err(err).Msg("the old login's connection ended badly")
			}
		}
		// The old client has ended, so no two accounts can spend one refresh token.
		var err error
		c.options.Account, err = c.login.open(ctx)
		if err != nil {
			return err
		}
		c.client.Store(twitch.New(c.options))
		for _, loop := range loops {
			loop.SetSpeaker(c.speaker(loop.Name()), c.options.Account == nil)
		}
	}
}

// runClient waits with every bomb paused, if the login is dead and the browser can renew it.
func (c *connection) runClient(ctx context.Context) error {
	if !c.login.isDead() {
		if c.options.Account == nil {
			_, _ = fmt.Fprintln(c.out, listenOnlyNotice)
		}
		if err := c.client.Load().Run(ctx, c.listeners); err == nil || c.options.Account == nil || !c.login.outlives(err) {
			return err
		}
	}
	link := deadLogin
	link.Since = time.Now()
	for _, listener := range c.listeners {
		listener.Linked(link)
	}
	<-ctx.Done()
	return nil
}

func (c *connection) speaker(name string) chat.Speaker {
	speaker := c.client.Load().Speaker(name)
	if c.options.Account == nil {
		return listenOnlySpeaker{speaker, c.out, "[#" + name + "] "}
	}
	return speaker
}

// Health implements control.Twitch.
func (c *connection) Health() []twitch.Health {
	all := c.client.Load().Health()
	if c.login.isDead() {
		for i := range all {
			all[i] = twitch.Health{Channel: all[i].Channel, Link: deadLogin}
		}
	}
	return all
}

// Hello implements control.Twitch.
func (c *connection) Hello(ctx context.Context, channel, text string) error {
	return c.client.Load().Hello(ctx, channel, text)
}

// listenOnlySpeaker prints what the bot would have said in chat.
type listenOnlySpeaker struct {
	chat.Speaker
	out    io.Writer
	prefix string
}

func (s listenOnlySpeaker) Say(replies []chat.Reply, _ string) {
	_ = console.PrintReplies(s.out, s.prefix, replies)
}
