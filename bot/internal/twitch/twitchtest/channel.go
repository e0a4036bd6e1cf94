package twitchtest

import (
	"fmt"
	"hash/crc32"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// Channel is one chat room. Its broadcaster has the channel's name.
type Channel struct {
	server     *Server
	name, room string
	badges     map[string]string
	modes      map[string]int

	banned        bool
	timedOutUntil time.Time
	refusal       func(text string) string
	joinRefusal   string
	noticeLag     time.Duration

	// partners share its chat.
	partners []*Channel

	last    Message
	said    []Message
	arrived chan struct{}
}

// Channel returns a channel, which exists from the first call on. A JOIN to any
// other gets no answer.
func (s *Server) Channel(name string) *Channel {
	defer s.lock()()
	if s.channels[name] == nil {
		s.channels[name] = &Channel{
			server:  s,
			name:    name,
			room:    UserID(name),
			badges:  map[string]string{name: "broadcaster"},
			modes:   map[string]int{"emote-only": 0, "followers-only": -1, "r9k": 0, "slow": 0, "subs-only": 0},
			arrived: make(chan struct{}, 1),
		}
	}
	return s.channels[name]
}

// UserID is the user-id of a login.
func UserID(login string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(login))), 10)
}

func source(login string) string { return ":" + login + "!" + login + "@" + login + ".tmi.twitch.tv" }

// Say has a viewer type a message, and returns its ID. A client that is not in the
// channel at this moment never gets it.
func (ch *Channel) Say(login, text string) (id string) {
	defer ch.server.lock()()
	if login == Bot { // A person on the bot's account spends its allowance.
		ch.server.checkLimit(&ch.server.messages, privilegedLimit)
	}
	line, id := ch.line(login, text)
	ch.post(line, nil)
	return id
}

// Line returns what Say would send, with a new ID and tags of a real size.
func (ch *Channel) Line(login, text string) string {
	defer ch.server.lock()()
	line, _ := ch.line(login, text)
	return line
}

func (ch *Channel) line(login, text string) (line, id string) {
	ch.server.serial++
	id = fmt.Sprintf("885196de-cb67-427a-baa8-%012x", ch.server.serial)
	return fmt.Sprintf("@%s;client-nonce=459e3142897c7a22b7d275178f2259e0;emotes=%s;first-msg=0;flags=;id=%s;returning-chatter=0;room-id=%s;tmi-sent-ts=%d;turbo=0;user-id=%s %s PRIVMSG #%s :%s",
		ch.userTags(login), emotes(text), id, ch.room, time.Now().UnixMilli(), UserID(login), source(login), ch.name, text), id
}

// emotes is the tag of a text. LUL is the one emote there is.
func emotes(text string) string {
	var places []string
	at := 0
	for word := range strings.SplitSeq(text, " ") {
		if word == "LUL" {
			places = append(places, fmt.Sprint(at, "-", at+2))
		}
		at += utf8.RuneCountInString(word) + 1
	}
	if places == nil {
		return ""
	}
	return "425618:" + strings.Join(places, ",")
}

// Share starts a shared chat: what is said in either channel shows in the other too.
func (ch *Channel) Share(partner *Channel) {
	defer ch.server.lock()()
	ch.partners, partner.partners = append(ch.partners, partner), append(partner.partners, ch)
}

// post sends a chat line to the channel, and to its partners under IDs of their own.
func (ch *Channel) post(line string, author *session) {
	if ch.partners != nil {
		line = "@source-room-id=" + ch.room + ";" + line[1:]
	}
	ch.broadcast(line, author)
	for _, p := range ch.partners {
		there := strings.NewReplacer(";room-id="+ch.room, ";room-id="+p.room, ";id=", ";id="+p.room, " PRIVMSG #"+ch.name, " PRIVMSG #"+p.name)
		p.broadcast(there.Replace(line), nil)
	}
}

func (ch *Channel) userTags(login string) string {
	badges, mod := "premium/1", "0"
	if badge := ch.badges[login]; badge != "" {
		badges = badge + "/1," + badges
	}
	if ch.badges[login] == "moderator" {
		mod = "1"
	}
	return "badge-info=;badges=" + badges + ";color=#1E90FF;display-name=" + login + ";mod=" + mod + ";subscriber=0;user-type="
}

func (ch *Channel) broadcast(line string, except *session) {
	for _, c := range ch.server.sessions {
		if c.joined[ch] && c != except {
			c.send(line)
		}
	}
}

// Joined reports whether the bot, by its account or anonymously, is in the channel.
func (ch *Channel) Joined() bool {
	defer ch.server.lock()()
	return slices.ContainsFunc(ch.server.sessions, func(c *session) bool {
		return c.joined[ch] && !c.dead && (c.login == Bot || c.anonymous())
	})
}

// RefuseJoins has each JOIN draw a NOTICE with this msg-id. The empty one ends that.
func (ch *Channel) RefuseJoins(msgID string) {
	defer ch.server.lock()()
	ch.joinRefusal = msgID
}

// Rename moves the channel to another name, and keeps its room-id.
func (ch *Channel) Rename(name string) {
	defer ch.server.lock()()
	delete(ch.server.channels, ch.name)
	ch.server.channels[name], ch.name, ch.badges[name] = ch, name, "broadcaster"
}

// SetBadge gives a login, which can be Bot, one badge such as "moderator", "vip" or
// "subscriber". The empty badge takes it away.
func (ch *Channel) SetBadge(login, badge string) {
	defer ch.server.lock()()
	ch.badges[login] = badge
	for _, c := range ch.server.sessions {
		if c.joined[ch] && c.login == login {
			ch.sendRole(c)
		}
	}
}

func (ch *Channel) privileged(login string) bool {
	return slices.Contains([]string{"moderator", "lead_moderator", "vip", "broadcaster"}, ch.badges[login])
}

func (ch *Channel) sendRole(c *session) {
	if !c.anonymous() {
		c.send("@" + ch.userTags(c.login) + ";emote-sets=0 :tmi.twitch.tv USERSTATE #" + ch.name)
	}
}

// SetMode sets a mode by its ROOMSTATE name: "slow" in seconds, "emote-only" and
// "subs-only" to 1 or 0, "followers-only" in minutes or to -1. The bot follows nobody.
func (ch *Channel) SetMode(mode string, value int) {
	defer ch.server.lock()()
	ch.modes[mode] = value
	ch.broadcast(ch.roomState(map[string]int{mode: value}), nil)
}

func (ch *Channel) roomState(modes map[string]int) string {
	var tags strings.Builder
	for _, mode := range slices.Sorted(maps.Keys(modes)) {
		fmt.Fprintf(&tags, "%s=%d;", mode, modes[mode])
	}
	return "@" + tags.String() + "room-id=" + ch.room + " :tmi.twitch.tv ROOMSTATE #" + ch.name
}

// TimeOut times out a login, which can be Bot.
func (ch *Channel) TimeOut(login string, duration time.Duration) {
	defer ch.server.lock()()
	ch.clearChat(login, fmt.Sprintf("ban-duration=%.0f;", duration.Seconds()))
	if login == Bot {
		ch.timedOutUntil = time.Now().Add(duration)
	}
}

// Ban bans a login. If it is Bot, that takes it out of the channel.
func (ch *Channel) Ban(login string) {
	defer ch.server.lock()()
	ch.clearChat(login, "")
	ch.banned = ch.banned || login == Bot
	for _, c := range ch.server.sessions {
		if c.joined[ch] && c.login == login {
			delete(c.joined, ch)
			c.send(source(login) + " PART #" + ch.name)
		}
	}
}

// Pardon lifts the bot's ban or time-out. Like Twitch, it tells nobody.
func (ch *Channel) Pardon() {
	defer ch.server.lock()()
	ch.banned, ch.timedOutUntil = false, time.Time{}
}

func (ch *Channel) clearChat(login, tags string) {
	ch.broadcast("@"+tags+"room-id="+ch.room+";target-user-id="+UserID(login)+" :tmi.twitch.tv CLEARCHAT #"+ch.name+" :"+login, nil)
}

// Delete deletes one message.
func (ch *Channel) Delete(id string) {
	defer ch.server.lock()()
	ch.broadcast("@room-id=;target-msg-id="+id+" :tmi.twitch.tv CLEARMSG #"+ch.name+" :deleted", nil)
}
