package twitch

import (
	"strings"
	"time"

	"defusebot/bot/internal/twitch/outbox"
)

const (
	// answerWait is how long after Twitch has read a message its USERSTATE or NOTICE may take.
	answerWait = 2 * time.Second
	// After maxUnanswered messages in a row with neither, the streamer is warned.
	maxUnanswered = 3

	vanishing = "Twitch does not confirm the bot's messages, so chat may not see them. " +
		"If it does not, stop any other program that chats as BOT, and type /mod BOT in chat."
)

// flight is a message that Twitch has neither taken nor refused. A channel has one
// at a time, since Twitch's answer does not name the message.
type flight struct {
	message *outbox.Message
	via     *connection
	// giveUpAt is zero until a PONG shows that Twitch has read the message.
	giveUpAt time.Time
}

// taken handles a USERSTATE, with which Twitch answers a message that it took.
func (ch *channel) taken(conn *connection, now time.Time) {
	if ch.flight.via != conn {
		return
	}
	ch.flight.message.Delivered(now)
	ch.flight, ch.unanswered = flight{}, 0
	ch.answerHellos(nil)
	if m := ch.mute; m != nil && m.trying {
		m.trying, m.liftAt = false, now.Add(settleFor)
	}
}

// stepFlight gives up on an answer that is overdue. The message is not sent again:
// it may well have arrived.
func (ch *channel) stepFlight(now time.Time) time.Time {
	if due := ch.flight.giveUpAt; due.IsZero() || now.Before(due) {
		return due
	}
	ch.flight.message.Delivered(ch.flight.giveUpAt.Add(-answerWait))
	ch.flight = flight{}
	ch.answerHellos(problem(ch.named(vanishing)))
	if ch.mute != nil {
		ch.mute.trying = false
	}
	ch.unanswered++
	if ch.unanswered == maxUnanswered {
		ch.log.Warn().Msg(ch.named(vanishing))
	}
	return time.Time{}
}

// named puts the bot's login in the place of BOT.
func (ch *channel) named(text string) string { return strings.ReplaceAll(text, "BOT", ch.self) }
