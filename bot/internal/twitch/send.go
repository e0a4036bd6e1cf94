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
	// pongLimit ends a connection that still delivers chat but answers no ping.
	pongLimit = 30 * time.Second

	// Twitch allows 20 JOINs in 10 s.
	joinLimit = 20
	joinSpan  = 11 * time.Second
)

var errSilent = errors.New("the server stopped answering")

// ping follows everything that the bot writes. Twitch reads in order, so its PONG
// shows that it has read those messages, and that all earlier chat has been heard.
type ping struct {
	sent time.Time
	// busy is the connection's busy time when the ping was sent.
	busy     time.Duration
	messages []*outbox.Message
	confirms []confirmation
}

// confirmation counts a channel's calls of Confirm. An outage after them cancels them.
type confirmation struct {
	channel        *channel
	count, outages int
}

func (conn *connection) writeAndPing(lines string, p ping) {
	p.sent, p.busy = time.Now(), conn.busy
	conn.pings = append(conn.pings, p)
	conn.write(lines + "PING :defusebot\r\n")
}

// send writes the JOINs, messages and ping that are due, and returns when more will be.
func (c *Client) send(conn *connection, now time.Time) time.Time {
	var lines strings.Builder
	var p ping
	next := c.join(conn, &lines, now)
	for _, ch := range c.channels {
		if ch.via == conn && c.handover.from == nil && ch.confirms.Load() > 0 {
			p.confirms = append(p.confirms, confirmation{ch, int(ch.confirms.Swap(0)), ch.outages})
		}
	}
	for {
		message, again := c.outbox.Next(now)
		if message == nil {
			next = sooner(next, again)
			break
		}
		p.messages = append(p.messages, message)
		c.byName[message.Channel].flight = flight{message: message, via: conn}
		lines.WriteString("PRIVMSG #" + message.Channel + " :" + message.Text + "\r\n")
	}
	if lines.Len() > 0 {
		c.saveAllowance()
	}
	idle := len(conn.pings) == 0 && now.Sub(*conn.heard.Load()) >= pingAfter
	if lines.Len() > 0 || len(p.confirms) > 0 || idle {
		conn.writeAndPing(lines.String(), p)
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
		if !now.Before(ch.joinAt) && c.joins.Allow(now, joinLimit) {
			ch.joinAt, ch.answerBy = now.Add(rejoinAfter), now.Add(joinTimeout)
			lines.WriteString("JOIN #" + ch.name + "\r\n")
		}
		if now.Before(ch.joinAt) {
			next = sooner(sooner(next, ch.joinAt), ch.answerBy)
		} else {
			next = sooner(next, c.joins.Next(joinLimit))
		}
	}
	return next
}

func (c *Client) ponged(conn *connection, now time.Time) {
	if len(conn.pings) == 0 {
		return
	}
	p := conn.pings[0]
	conn.pings = conn.pings[1:]
	for _, message := range p.messages {
		if f := &c.byName[message.Channel].flight; f.message == message {
			f.giveUpAt = now.Add(answerWait)
		}
	}
	for _, asked := range p.confirms {
		if ch := asked.channel; ch.outages == asked.outages && ch.link.Up {
			for range asked.count {
				ch.notify(func() { ch.listener.Confirmed() })
			}
		}
	}
}

// lost queues the messages and confirmations of an unanswered ping again.
func (c *Client) lost(p ping, now time.Time) {
	for _, message := range p.messages {
		if f := &c.byName[message.Channel].flight; f.message == message {
			*f = flight{}
			message.Lost(now)
		}
	}
	for _, asked := range p.confirms {
		if asked.channel.outages == asked.outages {
			asked.channel.confirms.Add(int32(asked.count))
		}
	}
}

// watchSilence ends a connection whose answer is overdue, and returns when to look again.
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
