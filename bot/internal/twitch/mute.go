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

	// A running bot does not notice "defusebot login".
	anotherAccount = "Log out under Set-up in the control room, and get a new code with another account."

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
	// ofJoin means that a JOIN which succeeds lifts it.
	ofJoin bool
	// At tryAt the bot tries one message. If that arrives, the mute ends at liftAt.
	tryAt, liftAt time.Time
	trying        bool
}

// mutes holds the causes by the longest start of their NOTICE's msg-id. BOT stands for the bot's login.
var mutes = map[string]mute{
	"msg_timedout":                 {link: down("The bot is timed out.", "Wait, or type /untimeout BOT and /mod BOT in chat.")},
	"msg_banned":                   {link: down("The bot is banned from this channel.", "Type /unban BOT and /mod BOT in chat.")},
	"msg_banned_":                  {link: down("An account that shares the bot's email address or phone number is banned from this channel.", "Unban that account. Or log out under Set-up in the control room, and get a new code with an account that shares neither.")},
	"msg_channel_blocked":          {link: down("Twitch does not let the bot's account chat in this channel.", "Log in to Twitch as BOT and see what it asks for. Failing that: "+anotherAccount)},
	"msg_warned":                   {link: down("A moderator has warned the bot.", "Open this chat in a browser as BOT, and acknowledge the warning.")},
	"msg_user_has_consequence":     {link: down("Twitch has restricted the bot's account.", "Log in to Twitch as BOT and see what it asks for. Failing that: "+anotherAccount)},
	"msg_channel_has_consequence":  {link: down("Twitch has restricted this channel's chat.", "Check the channel's standing with Twitch.")},
	"msg_concurrent_channel_limit": {ofJoin: true, link: down("The bot's account is in the 100 chats that Twitch allows.", "Close other chats of BOT's, list fewer channels, or type /mod BOT in chat.")},
	"msg_channel_suspended":        {link: down("The channel is suspended or closed.", "Check the channel's name and its standing with Twitch.")},
	"msg_suspended":                {link: down("The bot's account is suspended.", anotherAccount)},
	"msg_ratelimit":                {link: down("Twitch says that the bot's account sends too much.", "Stop any other program that chats as BOT, and type /mod BOT in chat.")},
	"msg_verified_email":           {link: down("Chat needs a verified email address.", "Verify BOT's address in its Twitch settings, or type /mod BOT in chat.")},
	"msg_requires_verified":        {link: down("Chat needs a verified phone number.", "Verify BOT's number in its Twitch settings, or type /mod BOT in chat.")},
	"msg_emoteonly":                {mode: emoteOnly, link: down("Chat is in emote-only mode.", "Type /emoteonlyoff or /mod BOT in chat.")},
	"msg_subsonly":                 {mode: subsOnly, link: down("Chat is in subscribers-only mode.", "Type /subscribersoff or /mod BOT in chat.")},
	"msg_followersonly":            {mode: followersOnly, link: down("Chat is in followers-only mode.", "Type /followersoff or /mod BOT in chat.")},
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
	for end := range len(id) {
		if m, known := mutes[id[:len(id)-end]]; known {
			ch.queue.Retry(now, 0)
			ch.setMute(m, wait, now)
			if ch.via == nil {
				ch.left(ch.mute.link, now) // The notice is the answer to a JOIN.
			}
			return
		}
	}
	// An unknown ID may be about the words too, unless it refuses the bot's own apology.
	if !strings.HasPrefix(id, "msg_rejected") && ch.queue.RetractApology(now) {
		ch.setMute(mute{link: down("Twitch refuses all of the bot's messages, with the code "+id+".",
			"Open this chat in a browser as BOT, and send a message to see why.")}, 0, now)
		return
	}
	if ch.mute == nil {
		ch.log.Warn().Str("notice", id).Msg(ch.named("Twitch held back a message: if that was the chat filter, type /mod BOT in chat"))
	}
	ch.answerHellos(problem(ch.named("Twitch held the message back, with the code " + id + ". If that was the chat filter, type /mod BOT in chat.")))
	ch.queue.Filtered(now)
}

// setMute mutes the channel. The next try comes after wait, if that is known and short.
func (ch *channel) setMute(m mute, wait time.Duration, now time.Time) {
	if wait <= 0 || wait > tryEvery {
		wait = tryEvery
	}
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
		ch.setMute(mutes["msg_emoteonly"], 0, now)
	case ch.modes[subsOnly] && !ch.subscriber:
		ch.setMute(mutes["msg_subsonly"], 0, now)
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
