package twitch

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	tmi "github.com/gempir/go-twitch-irc/v4"

	"defusebot/bot/internal/twitch/auth"
)

const (
	// firstBackoff also keeps logins at half of Twitch's 20 in 10 s.
	firstBackoff = time.Second
	maxBackoff   = 30 * time.Second
	// maxRejections is how many logins in a row chat may reject.
	maxRejections = 3
)

var errRejected = errors.New("the token was turned down")

// redial is the state of trying to connect.
type redial struct {
	at, last   time.Time
	backoff    time.Duration
	rejections int
	rejected   string
}

func (c *Client) keepConnected(ctx context.Context, now time.Time) time.Time {
	if c.current != nil {
		return time.Time{}
	}
	if now.Before(c.redial.at) {
		return c.redial.at
	}
	c.redial.last = now
	c.current = c.connect(ctx, c.redial.rejected)
	return time.Time{}
}

// release gives up the current connection, and sets the time of the next.
func (c *Client) release(now time.Time) {
	c.current = nil
	r := &c.redial
	r.at = now.Add(max(r.backoff+rand.N(r.backoff/4+1), firstBackoff-now.Sub(r.last)))
	r.backoff = min(max(2*r.backoff, firstBackoff), maxBackoff)
}

func (c *Client) ended(conn *connection, err error, now time.Time) {
	err = cmp.Or(conn.closing, err)
	for _, p := range conn.pings {
		c.lost(p, now)
	}
	if conn == c.handover.from {
		c.endHandover()
	} else {
		c.release(now)
	}

	why := down("No connection to Twitch chat.", "The bot keeps trying; if this lasts, check the network and twitch.irc_url.")
	switch account, isAccount := errors.AsType[accountError](err); {
	case isAccount:
		if !errors.Is(account.error, auth.ErrUnreachable) {
			c.err = account.error
			return
		}
		c.options.Log.Debug().Err(err).Msg("cannot validate the token")
		why = down("Twitch's login service cannot be reached.", "The bot keeps trying; if this lasts, check the network and twitch.auth_url.")
	case errors.Is(err, io.EOF):
		why.Cause = "Twitch closed the connection."
	case errors.Is(err, errRejected) && c.options.Account != nil:
		why = down("Twitch chat turned the bot's token down.", "The bot checks the token, and renews it if it can.")
		c.redial.rejected = conn.self.Token
		c.redial.rejections++
		if c.redial.rejections >= maxRejections {
			c.err = c.options.Account.Rejection()
			return
		}
	default:
		why.Detail = err.Error()
	}
	for _, ch := range c.channels {
		if ch.via == conn || ch.via == nil && c.current == nil {
			ch.left(why, *conn.heard.Load())
		}
	}
}

const handoverFor = 10 * time.Second

var errHandedOver = errors.New("the server is restarting")

// handover follows a RECONNECT. The old connection is read until the new one has
// joined, so that nothing typed meanwhile is lost.
type handover struct {
	// from is the old connection, or nil with no handover under way.
	from     *connection
	deadline time.Time
	// draining means that from has been sent its last ping.
	draining bool
	// delayed is the new connection's chat, which must not overtake the old one's.
	delayed []event
}

func (c *Client) startHandover(now time.Time) {
	if c.handover.from != nil {
		c.current.close(errHandedOver)
		return
	}
	c.handover = handover{from: c.current, deadline: now.Add(handoverFor)}
	c.release(now)
}

// delay keeps an event that has to wait for the end of the handover, and reports whether it did.
func (h *handover) delay(e event) bool {
	if h.from == nil || e.from == h.from {
		return false
	}
	switch e.message.(type) {
	case *tmi.PrivateMessage, *tmi.ClearChatMessage, *tmi.ClearMessage:
		h.delayed = append(h.delayed, e)
		return true
	}
	return false
}

func (c *Client) stepHandover(now time.Time) time.Time {
	h := &c.handover
	if h.from == nil || h.from.closing != nil {
		return time.Time{}
	}
	if !h.draining && !slices.ContainsFunc(c.channels, func(ch *channel) bool { return ch.via == h.from }) {
		h.draining = true
		h.from.writeAndPing("", ping{})
	}
	if now.Before(h.deadline) && (!h.draining || len(h.from.pings) > 0) {
		return h.deadline
	}
	h.from.close(errHandedOver)
	return time.Time{}
}

func (c *Client) endHandover() {
	delayed := c.handover.delayed
	c.handover = handover{}
	for _, e := range delayed {
		c.handle(e)
	}
}

// endSessions closes every connection, for a token that was revoked. The next try renews the token, or ends Run.
func (c *Client) endSessions(ctx context.Context) {
	end := func() {
		for _, conn := range []*connection{c.current, c.handover.from} {
			if conn != nil {
				conn.close(errors.New("the token was revoked"))
			}
		}
	}
	select {
	case c.jobs <- end:
	case <-ctx.Done():
	}
}
