package twitch

import (
	"cmp"
	"fmt"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/irc"
	"defusebot/bot/internal/twitch/outbox"
	"defusebot/commands"

	tmi "github.com/gempir/go-twitch-irc/v4"
	"github.com/rs/zerolog"
)

const (
	joinTimeout = 10 * time.Second
	rejoinAfter = 30 * time.Second
)

// down returns a link that is down.
func down(cause, cure string) chat.Link { return chat.Link{Cause: cause, Cure: cure} }

// channel is the bot's state in one channel, and its Speaker.
type channel struct {
	client   *Client
	name     string
	queue    *outbox.ChannelQueue
	log      zerolog.Logger
	floodLog zerolog.Logger
	// confirms counts the calls of Confirm that still need a ping.
	confirms atomic.Int32
	health   atomic.Pointer[Health]
	// afterCues is the last function that AfterCues was given, until it is called.
	afterCues atomic.Pointer[func()]

	listener chat.Listener
	link     chat.Link
	outages  int
	// self is the bot's login.
	self string
	room string

	// via is the connection that is in the channel. With none, absence says why.
	via              *connection
	absence          chat.Link
	joinAt, answerBy time.Time

	flight flight
	// unanswered counts the messages in a row that Twitch neither took nor refused.
	unanswered int
	hellos     []chan<- error

	role                   Role
	privileged, subscriber bool
	slow                   time.Duration
	modes                  map[string]bool
	mute                   *mute
	// tooFastAt is when Twitch last said that the bot speaks too fast.
	tooFastAt time.Time
}

func newChannel(c *Client, name string) *channel {
	log := c.options.Log.With().Str("channel", name).Logger()
	ch := &channel{
		client:   c,
		name:     name,
		queue:    c.outbox.AddChannel(name),
		log:      log,
		modes:    map[string]bool{},
		floodLog: log.Sample(&zerolog.BurstSampler{Burst: 1, Period: time.Minute}),
	}
	ch.publishHealth()
	return ch
}

func (ch *channel) listenOnly() bool { return ch.client.options.Account == nil }

// Say implements chat.Speaker.
func (ch *channel) Say(replies []chat.Reply, summary string) {
	if ch.listenOnly() || len(replies) == 0 {
		return
	}
	lost, sooner := ch.queue.Say(replies, summary, time.Now())
	if lost > 0 {
		ch.floodLog.Warn().Int("dropped", lost).Msg("far more is happening than Twitch lets the bot say")
	}
	if sooner {
		ch.client.wakeUp()
	}
}

// Confirm implements chat.Speaker.
func (ch *channel) Confirm() {
	ch.confirms.Add(1)
	ch.client.wakeUp()
}

// AfterCues implements chat.SlowSpeaker.
func (ch *channel) AfterCues(sent func()) {
	ch.afterCues.Store(&sent)
	ch.client.wakeUp()
}

// step does what is due, tells the outbox the rules, and returns when more is due.
func (ch *channel) step(now time.Time) time.Time {
	if !ch.answerBy.IsZero() && !now.Before(ch.answerBy) {
		ch.left(down("Twitch did not answer the request to join #"+ch.name+".",
			"Check the spelling of "+ch.name+": it must be the name in the channel's twitch.tv address."), now)
	}
	joined := ch.via != nil && ch.via == ch.client.current
	next := ch.stepFlight(now)
	if joined && ch.mute != nil {
		next = sooner(next, ch.stepMute(now))
	}
	ch.queue.SetRules(outbox.Rules{Open: joined && (ch.mute == nil || ch.mute.trying), Privileged: ch.privileged, Slow: ch.slow})
	if sent := ch.afterCues.Load(); sent != nil && !ch.queue.HoldsCue() && ch.afterCues.CompareAndSwap(sent, nil) {
		ch.notify(*sent)
	}
	ch.publishHealth()
	return sooner(next, ch.answerBy)
}

// report tells the Listener if the link has changed. If it has gone down, it
// worked until since.
func (ch *channel) report(since time.Time) {
	link := ch.absence
	if ch.via != nil && ch.mute != nil {
		link = ch.mute.link
	}
	link.Up, link.Since, link.Room = ch.via != nil && ch.mute == nil, ch.link.Since, ch.room
	if link == ch.link {
		return
	}
	if link.Up || ch.link.Up {
		link.Since = since
		ch.outages++
		ch.confirms.Store(0)
	}
	ch.link = link
	if link.Up {
		ch.log.Info().Msg("in chat")
	} else {
		ch.log.Warn().Msg(strings.TrimSpace(link.Cause + " " + link.Cure + " " + link.Detail))
	}
	ch.notify(func() { ch.listener.Linked(link) })
}

// notify calls the Listener, unless the game has stopped reading its inbox. It
// recovers a panic, so that a fault in one channel does not end the others.
func (ch *channel) notify(call func()) {
	if ch.listener == nil || ch.client.stopped() != nil {
		return
	}
	defer func() {
		if fault := recover(); fault != nil {
			ch.log.Error().Str("panic", fmt.Sprint(fault)).Str("stack", string(debug.Stack())).Msg("contained a fault in the bot")
		}
	}()
	call()
}

func (ch *channel) removed(removal chat.Removal) {
	ch.notify(func() { ch.listener.Removed(removal) })
	ch.queue.DropQuotes()
}

func (ch *channel) left(why chat.Link, since time.Time) {
	ch.via, ch.absence, ch.answerBy = nil, why, time.Time{}
	ch.answerHellos(problem(why.Cause, why.Cure))
	ch.report(since)
}

// parted handles a PART, which Twitch sends when it bans the bot.
func (ch *channel) parted(now time.Time) {
	why := down("Twitch took the bot out of #"+ch.name+".", "The bot keeps trying to join again.")
	if ch.mute != nil {
		why = ch.mute.link
	}
	ch.left(why, now)
}

// roomChanged handles a ROOMSTATE, the first of which answers the JOIN.
func (ch *channel) roomChanged(conn *connection, m *tmi.RoomStateMessage, now time.Time) {
	ch.room = cmp.Or(m.RoomID, ch.room)
	if conn == ch.client.current && ch.via != conn {
		ch.via, ch.absence, ch.answerBy = conn, chat.Link{}, time.Time{}
		ch.client.redial.backoff = 0
		if ch.listenOnly() || ch.mute != nil && ch.mute.ofJoin {
			ch.mute = nil
		} else if ch.mute != nil {
			ch.mute.tryAt = now
		}
	}
	if seconds, ok := m.State["slow"]; ok {
		ch.slow = time.Duration(seconds) * time.Second
	}
	if !ch.listenOnly() {
		ch.modesChanged(m.State, now)
	}
	ch.report(now)
}

func (ch *channel) roleChanged(m *tmi.UserStateMessage) {
	ch.role = map[commands.Level]Role{commands.Regular: VIP, commands.Mod: Moderator, commands.Broadcaster: Broadcaster}[irc.Level(m.Tags, m.User)]
	privileged := ch.role != NoRole
	subscriber := irc.HasBadge(m.User, "subscriber", "founder")
	if ch.mute != nil && (privileged && !ch.privileged || subscriber && ch.mute.mode == subsOnly) {
		ch.mute = nil
	}
	demoted := ch.privileged && !privileged
	ch.privileged, ch.subscriber = privileged, subscriber
	if demoted {
		ch.applyModes(true, time.Now())
	}
	ch.report(time.Now())
}
