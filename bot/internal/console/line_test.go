package console

import (
	"testing"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func TestWhoTypedALine(t *testing.T) {
	from := func(login, display string, level commands.Level, text string) chat.Line {
		return chat.Line{From: viewer.Player{ID: login, Login: login, Display: display}, Level: level, Text: text}
	}
	for typed, want := range map[string]chat.Line{
		"alice: !1 view":           from("alice", "alice", commands.Newcomer, "!1 view"),
		"  Alice :!1  View ":       from("alice", "Alice", commands.Newcomer, "!1  View"),
		"@bob: !1 reset":           from("bob", "bob", commands.Mod, "!1 reset"),
		"Zoë_9: !help":             from("zoë_9", "Zoë_9", commands.Newcomer, "!help"),
		"alice:":                   from("alice", "alice", commands.Newcomer, ""),
		"alice: @bob: !1 reset":    from("alice", "alice", commands.Newcomer, "@bob: !1 reset"),
		"!1 view":                  from("streamer", "streamer", commands.Broadcaster, "!1 view"),
		"Streamer: !1 reset":       from("streamer", "Streamer", commands.Broadcaster, "!1 reset"),
		"!notes1 code: 8223":       from("streamer", "streamer", commands.Broadcaster, "!notes1 code: 8223"),
		"alice: !1 submit at 4:05": from("alice", "alice", commands.Newcomer, "!1 submit at 4:05"),
	} {
		same(t, typed, ParseLine(typed), want)
	}
}
