package irc

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

// Mods use a time-out of up to this many seconds just to delete messages.
const longTimeout = 60

// Line returns a viewer's line if it was typed in this channel, rather than in one that
// shares its chat. Self is the bot's login.
func Line(m *tmi.PrivateMessage, self string) (chat.Line, bool) {
	if source := m.Tags["source-room-id"]; source != "" && source != m.RoomID {
		return chat.Line{}, false
	}
	if m.User.Name == "" || HasBadge(m.User, "bot-badge") && m.User.Name != self {
		return chat.Line{}, false
	}
	text, emoteMove := withoutEmotes(withoutAddressee(m, self), m)
	// A viewer's ID is kept for long, and without a copy it would keep the whole line in memory.
	viewerID := strings.Clone(cmp.Or(m.User.ID, m.User.Name))
	return chat.Line{
		ID:        m.ID,
		From:      viewer.Player{ID: viewerID, Login: m.User.Name, Display: m.User.DisplayName},
		Level:     Level(m.Tags, m.User),
		Text:      text,
		EmoteMove: emoteMove,
	}, true
}

func withoutAddressee(m *tmi.PrivateMessage, self string) string {
	if word, rest, _ := strings.Cut(m.Message, " "); mentions([]byte(word), self) {
		return rest
	}
	text, addressed := strings.CutPrefix(m.Message, "@")
	if !addressed {
		return text
	}
	for _, tag := range []string{"reply-parent-display-name", "reply-parent-user-login"} {
		name := m.Tags[tag] + " "
		if len(name) > 1 && len(text) >= len(name) && strings.EqualFold(text[:len(name)], name) {
			return text[len(name):]
		}
	}
	return m.Message
}

// mentions reports whether a word is the bot's name, with or without the marks that people type around it.
func mentions(word []byte, self string) bool {
	return bytes.EqualFold(bytes.TrimRight(bytes.TrimPrefix(word, []byte("@")), ",:"), []byte(self))
}

// Level is the one that the user's badges in this channel give.
func Level(tags map[string]string, user tmi.User) commands.Level {
	switch {
	case HasBadge(user, "broadcaster"):
		return commands.Broadcaster
	case tags["mod"] == "1" || HasBadge(user, "moderator", "lead_moderator"):
		return commands.Mod
	case HasBadge(user, "vip"):
		return commands.Regular
	}
	return commands.Newcomer
}

// HasBadge reports whether the user has any of these badges in this channel.
func HasBadge(user tmi.User, names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool {
		_, has := user.Badges[name]
		return has
	})
}

// Removal returns what a ban, a time-out or a cleared chat removes. Without its
// tags a ban names nobody, and must not pass for a cleared chat.
func Removal(m *tmi.ClearChatMessage) chat.Removal {
	target := cmp.Or(m.TargetUserID, m.TargetUsername)
	return chat.Removal{UserID: target, Long: target != "" && (m.BanDuration == 0 || m.BanDuration > longTimeout)}
}
