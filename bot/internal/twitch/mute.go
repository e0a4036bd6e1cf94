package twitch

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
)

const (
	// Twitch announces no follow, unban or lifted time-out, so a muted bot has to try.
	tryEvery = 30 * time.Second
	// settleFor is how long the bot waits for a refusal before a try counts as a success.
	settleFor = time.Second
	// A second "too fast" within tooFastFor means that the account is locked out.
	tooFastFor = 10 * time.Second
	retryAfter = 2 * time.Second

	// ROOMSTATE's names of the modes that can mute the bot.
	emoteOnly     = "emote-only"
	subsOnly      = "subs-only"
	followersOnly = "followers-only"
)

// mute is a state in which Twitch does not let the bot speak in a channel.
type mute struct {
	link chat.Link
	// mode is the chat mode whose end lifts it, if any.
	mode string
	// At tryAt the bot tries one message. If that arrives, the mute ends at liftAt.
	tryAt, liftAt time.Time
	trying        bool
}

// mutes holds the causes by the start of their NOTICE's msg-id. BOT stands for the bot's login.
var mutes = map[string]mute{
	"msg_timedout":          {link: down("The bot is timed out.", "Wait, or type /untimeout BOT and /mod BOT in chat.")},
	"msg_banned":            {link: down("The bot is banned from this channel.", "Type /unban BOT and /mod BOT in chat.")},
	"msg_channel_suspended": {link: down("The channel is suspended or closed.", "Check the channel's name and its standing with Twitch.")},
	"msg_suspended":         {link: down("The bot's account is suspended.", "Run defusebot login with another account.")},
	"msg_ratelimit":         {link: down("Twitch says that the bot's account sends too much.", "Stop any other program that chats as BOT, and wait: it can take an hour.")},
	"msg_verified_email":    {link: down("Chat needs a verified email address.", "Verify BOT's address in its Twitch settings, or type /mod BOT in chat.")},
	"msg_requires_verified": {link: down("Chat needs a verified phone number.", "Verify BOT's number in its Twitch settings, or type /mod BOT in chat.")},
	"msg_emoteonly":         {mode: emoteOnly, link: down("Chat is in emote-only mode.", "Type /emoteonlyoff or /mod BOT in chat.")},
	"msg_subsonly":          {mode: subsOnly, link: down("Chat is in subscribers-only mode.", "Type /subscribersoff or /mod BOT in chat.")},
	"msg_followersonly":     {mode: followersOnly, link: down("Chat is in followers-only mode.", "Type /followersoff or /mod BOT in chat.")},
}

var secondsLeft = regexp.MustCompile(`(\d{1,7}) (?:more )?second`)

// noticed reacts to a NOTICE. Those whose ID starts with msg_ mean a dropped message.
func (ch *channel) noticed(id, text string, now time.Time) {
	var wait time.Duration
	if found := secondsLeft.FindStringSubmatch(text); found != nil {
		seconds, _ := strconv.Atoi(found[1])
		wait = time.Duration(seconds+1) * time.Second
	}
	if !strings.HasPrefix(id, "msg_") {
		return
	}
	ch.flight, ch.unanswered = flight{}, 0
	switch {
	case id == "msg_slowmode":
		ch.privileged = false
		ch.queue.Retry(now, max(wait, retryAfter))
	case id == "msg_ratelimit" && ch.mute == nil && now.Sub(ch.tooFastAt) > tooFastFor+ch.slow:
		ch.tooFastAt, ch.privileged = now, false
		ch.queue.Retry(now, retryAfter)
	case id == "msg_duplicate" || id == "msg_r9k":
		ch.queue.RetryMarked(now)
	default:
		ch.refused(id, wait, now)
		return
	}
	ch.log.Debug().Str("notice", id).Msg("a message was dropped, and will go again")
}

func (ch *channel) refused(id string, wait time.Duration, now time.Time) {
	for cause := range mutes {
		if strings.HasPrefix(id, cause) {
			ch.queue.Retry(now, 0)
			ch.setMute(cause, wait, now)
			if ch.via == nil {
				ch.left(ch.mute.link, now) // The notice is the answer to a JOIN.
			}
			return
		}
	}
	ch.log.Warn().Str("notice", id).Msg("the channel's chat filter held back a message: type /mod " + ch.self + " in chat")
	ch.answerHellos(problem(ch.named("The channel's chat filter held back the message. Type /mod BOT in chat.")))
	ch.queue.Filtered(now)
}

// setMute mutes the channel. The next try comes after wait, if that is known and short.
func (ch *channel) setMute(cause string, wait time.Duration, now time.Time) {
	if wait <= 0 || wait > tryEvery {
		wait = tryEvery
	}
	m := mutes[cause]
	m.link.Cure, m.tryAt = ch.named(m.link.Cure), now.Add(wait)
	ch.mute = &m
	ch.answerHellos(problem(m.link.Cause, m.link.Cure))
	ch.report(now)
}

func (ch *channel) modesChanged(modes map[string]int, now time.Time) {
	tried := ch.modes[followersOnly]
	for mode, value := range modes {
		ch.modes[mode] = value > 0 || mode == followersOnly && value == 0
		if ch.mute != nil && ch.mute.mode == mode && !ch.modes[mode] {
			ch.mute = nil
		}
	}
	ch.applyModes(!tried, now)
}

// applyModes mutes the bot without waiting for a refusal, where that is certain.
// In followers-only mode it can only find out by sending a message.
func (ch *channel) applyModes(try bool, now time.Time) {
	switch {
	case ch.privileged || ch.mute != nil:
	case ch.modes[emoteOnly]:
		ch.setMute("msg_emoteonly", 0, now)
	case ch.modes[subsOnly] && !ch.subscriber:
		ch.setMute("msg_subsonly", 0, now)
	case ch.modes[followersOnly] && try:
		ch.queue.SayIfIdle("The bot can speak in this chat.", now)
	}
}

func (ch *channel) stepMute(now time.Time) time.Time {
	m := ch.mute
	switch {
	case !m.liftAt.IsZero() && now.Before(m.liftAt):
		return m.liftAt
	case !m.liftAt.IsZero():
		ch.mute = nil
		ch.report(now)
		return time.Time{}
	case !now.Before(m.tryAt):
		m.trying, m.tryAt = true, now.Add(tryEvery)
		ch.queue.SayIfIdle("The bot can speak again.", now)
	}
	return m.tryAt
}
