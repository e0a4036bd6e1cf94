package twitch

import (
	"errors"
	"slices"
	"time"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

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
