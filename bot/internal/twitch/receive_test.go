package twitch_test

import (
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/irc"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"

	"github.com/rs/zerolog"
)

const fromAlice = " :alice!alice@alice.tmi.twitch.tv PRIVMSG #chan :"

func TestChatAsItReallyArrives(t *testing.T) {
	alice := viewer.Player{ID: "7", Login: "alice"}
	plain := func(text string) []chat.Line { return []chat.Line{{From: alice, Text: text}} }
	ranked := func(level commands.Level) []chat.Line {
		return []chat.Line{{From: alice, Level: level, Text: "!1 reset"}}
	}
	mod := ranked(commands.Mod)
	for name, c := range map[string]struct {
		tags, text string
		want       []chat.Line
	}{
		"viewer":            {"badges=;mod=0", "!1 reset", plain("!1 reset")},
		"mod by tag":        {"badges=;mod=1", "!1 reset", mod},
		"mod by badge":      {"badges=subscriber/12,moderator/1", "!1 reset", mod},
		"lead moderator":    {"badges=lead_moderator/1;mod=0", "!1 reset", mod},
		"broadcaster":       {"badges=broadcaster/1;mod=0", "!1 reset", ranked(commands.Broadcaster)},
		"VIP":               {"badges=vip/1;vip=1", "!1 reset", ranked(commands.Regular)},
		"a badge like mod":  {"badges=not-a-moderator/1", "!1 reset", plain("!1 reset")},
		"shared from there": {"badges=;room-id=1;source-room-id=2;source-badges=moderator/1", "!1 reset", nil},
		"shared from here":  {"badges=;room-id=1;source-room-id=1;source-badges=moderator/1", "!1 reset", plain("!1 reset")},
		"repeat mark":       {"badges=", "!1 view \u034f", plain("!1 view \u034f")},
		"invisible start":   {"badges=", "\u2800 \U000e0000!1  view", plain("\u2800 \U000e0000!1  view")},
		"reply":             {"reply-parent-display-name=BombBot", "@BombBot !1 view", plain("!1 view")},
		"reply to two words": {
			`reply-parent-display-name=Riot\sGames`, "@Riot Games !1 view", plain("!1 view"),
		},
		"reply by login": {
			"reply-parent-display-name=爆弾;reply-parent-user-login=bombbot", "@bombbot !1 view", plain("!1 view"),
		},
		"reply that is talk":   {"reply-parent-display-name=bob", "@bob try !1 view", nil},
		"mention":              {"badges=", "@bob !1 view", nil},
		"typed mention":        {"badges=", "@bombbot !2 view", plain("!2 view")},
		"mention and comma":    {"badges=", "@BombBot, !2 view", plain("!2 view")},
		"a longer name":        {"badges=", "@bombbot2 !2 view", nil},
		"emote after a move":   {"emotes=425618:13-15", "!1 move left LUL", plain("!1 move left")},
		"emotes and a mark":    {"emotes=25:12-16/425618:8-10,18-20", "!1 left LUL Kappa LUL \u034f", plain("!1 left")},
		"emote in a reply":     {"emotes=425618:12-14;reply-parent-display-name=爆弾", "@爆弾 !1 left LUL", plain("!1 left")},
		"emote in an action":   {"emotes=425618:8-10", "\x01ACTION !1 left LUL\x01", plain("!1 left")},
		"emote within a move":  {"emotes=425618:3-5", "!1 LUL d", plain("!1 LUL d")},
		"emote past the end":   {"emotes=425618:3-50", "!1 left", plain("!1 left")},
		"emote after a name":   {"emotes=425618:9-11", "!call !1 LUL", plain("!call !1")},
		"emote in a note":      {"emotes=425618:12-14", "!notes1 k=3 LUL", plain("!notes1 k=3 LUL")},
		"emote as the move":    {"emotes=425618:3-5", "!1 LUL", []chat.Line{{From: alice, Text: "!1 LUL", EmoteMove: true}}},
		"emote as queued move": {"emotes=425618:6-8", "!q !1 LUL", []chat.Line{{From: alice, Text: "!q !1 LUL", EmoteMove: true}}},
		"action":               {"badges=", "\x01ACTION !1 view\x01", plain("!1 view")},
		"talk":                 {"badges=", "hi !1 view", nil},
		"over 512 bytes":       {"flags=" + strings.Repeat("x", 8000), "!1 view", plain("!1 view")},
		"over any limit":       {"flags=" + strings.Repeat("x", 3*irc.MaxLine), "!1 view", nil},
		"broken badges":        {"badges=broken", "!1 view", nil},
		"broken emotes":        {"emotes=25:4-1", "!1 view", nil},
		"broken talk":          {"badges=broken;emotes=25:4-1", "hi", nil},
	} {
		t.Run(name, func(t *testing.T) {
			live(t, func(t *testing.T, r *rig) {
				r.server.Send("@" + c.tags + ";user-id=7" + fromAlice + c.text)
				r.server.Send("@user-id=7" + fromAlice + "!next")
				want(t, r.told().lines, append(c.want, plain("!next")...)...)
			})
		})
	}
}

func TestSkipsBrokenLines(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		for _, verb := range strings.Fields("PRIVMSG NOTICE ROOMSTATE USERSTATE CLEARCHAT CLEARMSG PART PONG HOSTTARGET") {
			r.server.Send(":tmi.twitch.tv " + verb)
		}
		for _, line := range []string{"", " ", "@", ":", "@a=b", "\xff\x00", ":alice!alice@alice PRIVMSG #other :!1 view"} {
			r.server.Send(line)
		}
		id := r.chat.Say("alice", "!1 view")
		alice := viewer.Player{ID: twitchtest.UserID("alice"), Login: "alice", Display: "alice"}
		want(t, r.told().lines, chat.Line{ID: id, From: alice, Text: "!1 view"})
		want(t, r.told().removals)
		r.wantUp()
	})
}

func TestARepeatedLineIsOneMove(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		line := r.chat.Line("alice", "!1 press 1")
		r.server.Send(line)
		r.server.Send(line)
		r.server.Drop()
		pass(5 * time.Second)
		r.server.Send(line)
		r.chat.Say("alice", "!1 press 1")
		want(t, r.heard(), "!1 press 1", "!1 press 1")
	})
}

func TestHalfALineIsNoMove(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.server.DropAfter(strings.TrimSuffix(r.chat.Line("alice", "!1 press 12"), "2"))
		pass(5 * time.Second)
		r.chat.Say("alice", "!1 view")
		want(t, r.heard(), "!1 view")
	})
}

func TestPassesOnWhatModsRemove(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.chat.TimeOut("alice", 60*time.Second)
		r.chat.TimeOut("alice", 61*time.Second)
		r.chat.Ban("alice")
		r.chat.Delete("abc")
		r.server.Send("@room-id=1 :tmi.twitch.tv CLEARCHAT #chan")
		alice := twitchtest.UserID("alice")
		want(t, r.told().removals,
			chat.Removal{UserID: alice}, chat.Removal{UserID: alice, Long: true}, chat.Removal{UserID: alice, Long: true},
			chat.Removal{MessageID: "abc"}, chat.Removal{})
		r.wantUp()
	})
}

func TestDoesNotRepeatWhatAModHasSinceDeleted(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.say("first")
		pass(0)
		r.speaker.Say([]chat.Reply{{Text: "Notes 1: rude", Priority: chat.Answer, Quotes: true}, {Text: "a view", Priority: chat.View}}, "")
		r.chat.Delete("abc")
		pass(time.Minute)
		want(t, r.replies(), "first", "a view")
	})
}

func TestAListenerThatPanicsCostsOneLine(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		var log strings.Builder
		r.options.Log = zerolog.New(&log)
		r.start()
		r.onHeard = func(chat.Line) { panic("a fault") }
		r.chat.Say("alice", "!1 view")
		r.chat.Say("alice", "!2 view")
		want(t, r.heard(), "!1 view", "!2 view")
		if !strings.Contains(log.String(), `"channel":"chan","panic":"a fault"`) {
			t.Errorf("logged %s", &log)
		}
	})
}

func TestHearsAStreamerWhoUsesTheBotsAccount(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.chat.Say(twitchtest.Bot, "!run")
		want(t, r.heard(), "!run")
	})
}

func TestListensWithoutAnAccount(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		r.options.Account = nil
		r.chat.SetMode("emote-only", 1)
		r.start()
		r.chat.Say("alice", "!run")
		r.say("Bomb started")
		r.speaker.Confirm()
		pass(time.Minute)
		r.wantUp()
		want(t, r.heard(), "!run")
		want(t, r.replies())
		if got := r.told().confirmed; got != 1 {
			t.Errorf("confirmed %d times", got)
		}
	})
}
