package twitch

import (
	"errors"
	"slices"
	"time"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

const handoverFor = 10 * time.Second

var errHandedOver = errors.New("the server is restarting")

// handover is the answer to RECONNECT. The old connection is heard until the new one
// has joined, so that nothing typed meanwhile is lost.
type handover struct {
	// from is the old connection, or nil with no handover under way.
	from *connection
	by   time.Time
	// draining means that from has been sent its last ping.
	draining bool
	// held is the new connection's chat, which must not overtake the old one's.
	held []event
}

func (c *Client) startHandover(now time.Time) {
	if c.handover.from != nil {
		c.current.close(errHandedOver)
		return
	}
	c.handover = handover{from: c.current, by: now.Add(handoverFor)}
	c.release(now)
}

// holds reports whether the event has to wait for the end of the handover.
func (h *handover) holds(e event) bool {
	if h.from == nil || e.from == h.from {
		return false
	}
	switch e.message.(type) {
	case *tmi.PrivateMessage, *tmi.ClearChatMessage, *tmi.ClearMessage:
		h.held = append(h.held, e)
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
	if now.Before(h.by) && (!h.draining || len(h.from.pings) > 0) {
		return h.by
	}
	h.from.close(errHandedOver)
	return time.Time{}
}

func (c *Client) endHandover() {
	held := c.handover.held
	c.handover = handover{}
	for _, e := range held {
		c.handle(e)
	}
}
