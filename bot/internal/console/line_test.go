package console

import (
	"testing"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func TestWhoTypedALine(t *testing.T) {
	from := func(login, display string, level viewer.Level, text string) chat.Line {
		return chat.Line{From: viewer.Player{ID: login, Login: login, Display: display}, Level: level, Text: text}
	}
	for typed, want := range map[string]chat.Line{
		"alice: !1 view":           from("alice", "alice", viewer.Newcomer, "!1 view"),
		"  Alice :!1  View ":       from("alice", "Alice", viewer.Newcomer, "!1  View"),
		"@bob: !1 reset":           from("bob", "bob", viewer.Mod, "!1 reset"),
		"Zoë_9: !help":             from("zoë_9", "Zoë_9", viewer.Newcomer, "!help"),
		"alice:":                   from("alice", "alice", viewer.Newcomer, ""),
		"alice: @bob: !1 reset":    from("alice", "alice", viewer.Newcomer, "@bob: !1 reset"),
		"!1 view":                  from("streamer", "streamer", viewer.Broadcaster, "!1 view"),
		"Streamer: !1 reset":       from("streamer", "Streamer", viewer.Broadcaster, "!1 reset"),
		"!notes1 code: 8223":       from("streamer", "streamer", viewer.Broadcaster, "!notes1 code: 8223"),
		"alice: !1 submit at 4:05": from("alice", "alice", viewer.Newcomer, "!1 submit at 4:05"),
	} {
		same(t, typed, ParseLine(typed), want)
	}
}
