package twitch

import (
	"context"
	"errors"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/outbox"
)

// helloTimeout allows for a whole window of the allowance.
const helloTimeout = 40 * time.Second

// Role is the bot's rank in a channel. With any, it may send five times as much.
type Role string

// The roles.
const (
	NoRole      Role = ""
	VIP         Role = "VIP"
	Moderator   Role = "moderator"
	Broadcaster Role = "broadcaster"
)

// Health is how the bot is doing in one channel.
type Health struct {
	Channel string
	// Link is down, with no Cause, until the first try to connect has ended.
	Link chat.Link
	// Login is the bot's account. It is empty until connected, and if the bot only listens.
	Login string
	Role  Role
	// Warning is for the streamer: something is wrong, though the link is up.
	Warning string
	outbox.Load
}

// Health reports on each channel, in the order of the Options. It never waits, and
// can be called on any goroutine.
func (c *Client) Health() []Health {
	all := make([]Health, len(c.channels))
	for i, ch := range c.channels {
		all[i] = *ch.health.Load()
		all[i].Load = ch.queue.Load(time.Now())
		if account := c.options.Account; account != nil && account.Problem() != nil {
			all[i].Warning = "The bot will stop when Twitch next ends its connection, since " + account.Problem().Error() + "."
		}
	}
	return all
}

func (ch *channel) publishHealth() {
	health := Health{Channel: ch.name, Link: ch.link, Role: ch.role}
	if !ch.listenOnly() {
		health.Login = ch.self
	}
	if ch.unanswered >= maxUnanswered {
		health.Warning = ch.named(vanishing)
	}
	ch.health.Store(new(health))
}

// Hello says a text in a channel, at once even if the bot is muted there. It returns nil
// if Twitch took the bot's next message, or else an error in sentences for the streamer.
func (c *Client) Hello(ctx context.Context, channel, text string) error {
	ch := c.byName[strings.ToLower(channel)]
	switch {
	case ch == nil:
		return problem("The bot is not in #" + channel + ".")
	case ch.listenOnly():
		return problem("The bot has no login, so it only listens.")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, helloTimeout, problem("The message is still waiting for its turn."))
	defer cancel()
	verdict := make(chan error, 1)
	select {
	case c.jobs <- func() { ch.hello(text, verdict) }:
	case <-ctx.Done():
	}
	select {
	case err := <-verdict:
		return err
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (ch *channel) hello(text string, verdict chan<- error) {
	if ch.via == nil {
		verdict <- problem("The bot is not in chat.", ch.link.Cause, ch.link.Cure)
		return
	}
	if ch.mute != nil {
		ch.mute.tryAt = time.Now()
	}
	ch.hellos = append(ch.hellos, verdict)
	ch.Say([]chat.Reply{{Text: text, Priority: chat.Answer}}, "")
}

// answerHellos tells those who wait in Hello whether Twitch took a message.
func (ch *channel) answerHellos(err error) {
	for _, verdict := range ch.hellos {
		verdict <- err
	}
	ch.hellos = nil
}

func problem(sentences ...string) error {
	return errors.New(strings.TrimSpace(strings.Join(sentences, " ")))
}
