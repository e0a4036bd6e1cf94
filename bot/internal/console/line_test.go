package console

import (
	"testing"

	"defusebot/bot/internal/chat"
)

func same[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %#v\nwant %#v", what, got, want)
	}
}

func TestWhoTypedALine(t *testing.T) {
	from := func(login, display string, mod bool, text string) chat.Line {
		return chat.Line{From: chat.Player{ID: login, Login: login, Display: display}, Mod: mod, Text: text}
	}
	for typed, want := range map[string]chat.Line{
		"alice: !1 view":           from("alice", "alice", false, "!1 view"),
		"  Alice :!1  View ":       from("alice", "Alice", false, "!1  View"),
		"@bob: !1 reset":           from("bob", "bob", true, "!1 reset"),
		"Zoë_9: !help":             from("zoë_9", "Zoë_9", false, "!help"),
		"alice:":                   from("alice", "alice", false, ""),
		"alice: @bob: !1 reset":    from("alice", "alice", false, "@bob: !1 reset"),
		"!1 view":                  from("streamer", "streamer", true, "!1 view"),
		"Streamer: !1 reset":       from("streamer", "Streamer", true, "!1 reset"),
		"!notes1 code: 8223":       from("streamer", "streamer", true, "!notes1 code: 8223"),
		"alice: !1 submit at 4:05": from("alice", "alice", false, "!1 submit at 4:05"),
	} {
		same(t, typed, ParseLine(typed), want)
	}
}
