package twitch

import (
	"errors"
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/twitch/outbox"
)

const (
	pingAfter   = 10 * time.Second
	pongTimeout = 5 * time.Second
	// pongLimit ends a link that still brings chat, but takes nothing from us.
	pongLimit = 30 * time.Second

	// Twitch allows 20 JOINs in 10 s.
	joinLimit = 20
	joinSpan  = 11 * time.Second
)

var errSilent = errors.New("the server stopped answering")

// ping follows everything that the bot writes. Twitch reads in order, so its PONG
// shows that those messages arrived, and that all earlier chat has been heard.
type ping struct {
	sent time.Time
	// busy is the connection's when it was sent.
	busy     time.Duration
	messages []*outbox.Message
	confirms []confirmation
}

// confirmation is a Speaker's requests for proof, which an outage since then voids.
type confirmation struct {
	channel        *channel
	count, outages int
}

func (conn *connection) writeAndPing(lines string, proof ping) {
	proof.sent, proof.busy = time.Now(), conn.busy
	conn.pings = append(conn.pings, proof)
	conn.write(lines + "PING :defusebot\r\n")
}

// speak writes the JOINs, messages and ping that are due, and returns when more will be.
func (c *Client) speak(conn *connection, now time.Time) time.Time {
	var lines strings.Builder
	var proof ping
	next := c.join(conn, &lines, now)
	for _, ch := range c.channels {
		if ch.via == conn && c.handover.from == nil {
			if count := ch.confirms.Swap(0); count > 0 {
				proof.confirms = append(proof.confirms, confirmation{ch, int(count), ch.outages})
			}
		}
	}
	for {
		message, again := c.outbox.Next(now)
		if message == nil {
			next = sooner(next, again)
			break
		}
		proof.messages = append(proof.messages, message)
		lines.WriteString("PRIVMSG #" + message.Channel + " :" + message.Text + "\r\n")
	}
	idle := len(conn.pings) == 0 && now.Sub(*conn.heard.Load()) >= pingAfter
	if lines.Len() > 0 || len(proof.confirms) > 0 || idle {
		conn.writeAndPing(lines.String(), proof)
	}
	return next
}

// join asks for the channels that have waited longest, so that misspelt ones
// cannot use up the limit.
func (c *Client) join(conn *connection, lines *strings.Builder, now time.Time) (next time.Time) {
	var outside []*channel
	for _, ch := range c.channels {
		if ch.via != conn {
			outside = append(outside, ch)
		}
	}
	slices.SortStableFunc(outside, func(a, b *channel) int { return a.joinAt.Compare(b.joinAt) })
	for _, ch := range outside {
		if !now.Before(ch.joinAt) && !now.Before(c.joins.Free(joinLimit)) {
			c.joins.Spend(now)
			ch.askedToJoin(now)
			lines.WriteString("JOIN #" + ch.name + "\r\n")
		}
		if now.Before(ch.joinAt) {
			next = sooner(sooner(next, ch.joinAt), ch.answerBy)
		} else {
			next = sooner(next, c.joins.Free(joinLimit))
		}
	}
	return next
}

func (c *Client) ponged(conn *connection, now time.Time) {
	if len(conn.pings) == 0 {
		return
	}
	proof := conn.pings[0]
	conn.pings = conn.pings[1:]
	for _, message := range proof.messages {
		if message.Delivered(now) {
			c.byName[message.Channel].delivered(now)
		}
	}
	for _, asked := range proof.confirms {
		if ch := asked.channel; ch.outages == asked.outages && ch.link.Up {
			for range asked.count {
				ch.listener.confirmed()
			}
		}
	}
}

// lost hands back what an unanswered ping was to prove.
func (p ping) lost(now time.Time) {
	for _, message := range p.messages {
		message.Lost(now)
	}
	for _, asked := range p.confirms {
		if asked.channel.outages == asked.outages {
			asked.channel.confirms.Add(int32(asked.count))
		}
	}
}

// watchSilence ends a connection that owes an answer, and returns when to look again.
func (c *Client) watchSilence(conn *connection, now time.Time) time.Time {
	var deadline time.Time
	switch {
	case conn.opened.IsZero() || conn.closing != nil:
		return time.Time{}
	case !conn.welcomed:
		deadline = conn.opened.Add(loginTimeout)
	case len(conn.pings) == 0:
		return conn.heard.Load().Add(pingAfter)
	default:
		// A PONG can be stuck behind chat that is still arriving, or that a game is slow to take.
		oldest := conn.pings[0]
		stalled := conn.busy - oldest.busy
		deadline = oldest.sent.Add(stalled + min(max(0, conn.heard.Load().Sub(oldest.sent))+pongTimeout, pongLimit))
	}
	if now.Before(deadline) {
		return deadline
	}
	if len(c.events) > 0 {
		return now
	}
	conn.close(errSilent)
	return time.Time{}
}
