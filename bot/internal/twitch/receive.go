package twitch

import (
	"bytes"
	"cmp"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/irc"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

// handle processes an event, and reports whether the client has to step afterwards.
func (c *Client) handle(e event) bool {
	if c.handover.delay(e) {
		return false
	}
	conn, now := e.from, time.Now()
	defer func() { conn.busy += time.Since(now) }()
	switch m := e.message.(type) {
	case nil:
		if e.ended != nil {
			c.ended(conn, e.ended, now)
		} else {
			conn.opened = now
			conn.logIn()
		}
	case *tmi.PrivateMessage:
		c.heard(conn, m, now)
		return false
	case *tmi.RawMessage:
		c.welcomed(conn)
	case *tmi.PingMessage:
		_, token, _ := strings.Cut(m.Raw, "PING")
		conn.write("PONG" + strings.ReplaceAll(token, "\r", "") + "\r\n")
	case *tmi.PongMessage:
		c.ponged(conn, now)
	case *tmi.ReconnectMessage:
		if conn == c.current {
			c.startHandover(now)
		}
	case *tmi.NoticeMessage:
		if !conn.welcomed {
			conn.close(errRejected)
		}
		c.in(m.Channel, func(ch *channel) { ch.noticed(m.MsgID, m.Message, now) })
	case *tmi.RoomStateMessage:
		c.in(m.Channel, func(ch *channel) { ch.roomChanged(conn, m, now) })
	case *tmi.UserStateMessage:
		c.in(m.Channel, func(ch *channel) {
			ch.taken(conn, now)
			ch.roleChanged(m)
		})
	case *tmi.UserPartMessage:
		if m.User == conn.self.Login {
			c.in(m.Channel, func(ch *channel) { ch.parted(now) })
		}
	case *tmi.ClearChatMessage:
		c.in(m.Channel, func(ch *channel) {
			ch.removed(irc.Removal(m))
			if own := m.TargetUsername == conn.self.Login; own && m.BanDuration == 0 {
				ch.setMute(mutes["msg_banned"], 0, now)
			} else if own {
				ch.setMute(mutes["msg_timedout"], time.Duration(m.BanDuration+1)*time.Second, now)
			}
		})
	case *tmi.ClearMessage:
		if m.TargetMsgID != "" {
			c.in(m.Channel, func(ch *channel) { ch.removed(chat.Removal{MessageID: m.TargetMsgID}) })
		}
	}
	return true
}

// in does something in the named channel, if it is one of ours.
func (c *Client) in(name string, do func(*channel)) {
	if ch := c.byName[name]; ch != nil {
		do(ch)
	}
}

func (c *Client) welcomed(conn *connection) {
	if conn.welcomed {
		return
	}
	conn.welcomed = true
	c.redial.rejections, c.redial.rejected = 0, ""
	c.options.Log.Info().Str("as", conn.self.Login).Msg("connected to Twitch")
	for _, ch := range c.channels {
		ch.self, ch.joinAt, ch.answerBy = conn.self.Login, time.Time{}, time.Time{}
	}
}

// mayAnswer is for the goroutines that read the connections.
func (c *Client) mayAnswer(channel, text []byte) bool {
	ch := c.byName[string(bytes.TrimPrefix(channel, []byte("#")))]
	return ch != nil && ch.listener != nil && ch.listener.MayAnswer(text)
}

// heard needs no guard against the bot's own echo: nothing that it says is a
// command or an answer, so one from its account was typed by a person.
func (c *Client) heard(conn *connection, m *tmi.PrivateMessage, now time.Time) {
	ch := c.byName[m.Channel]
	if ch == nil || m.ID != "" && !c.seen.add(m.ID) {
		return
	}
	if m.User.Name == conn.self.Login && cmp.Or(m.Tags["source-room-id"], m.RoomID) == m.RoomID {
		ch.queue.CountOwn(m.Message, now)
		c.saveAllowance()
	}
	if line, ok := irc.Line(m, conn.self.Login); ok {
		ch.notify(func() { ch.listener.Heard(line) })
	}
}

// recentIDs remembers at least the last idMemory messages.
type recentIDs struct{ newer, older map[string]bool }

const idMemory = 4096

// add reports whether the ID is new.
func (r *recentIDs) add(id string) bool {
	if r.newer[id] || r.older[id] {
		return false
	}
	if len(r.newer) >= idMemory {
		clear(r.older)
		r.newer, r.older = r.older, r.newer
	}
	if r.newer == nil {
		r.newer = map[string]bool{}
	}
	r.newer[id] = true
	return true
}
