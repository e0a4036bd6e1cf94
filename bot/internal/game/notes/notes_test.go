package notes

import (
	"strings"
	"testing"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

func by(id string) viewer.Actor {
	return viewer.Actor{Player: viewer.Player{ID: id}, Level: commands.Regular}
}

func TestARefusedTextLeavesTheNote(t *testing.T) {
	var note Note
	if err := note.Set("k=7 || x", by("ana")); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{strings.Repeat("x ", 201), "you bitch"} {
		if note.Set(text, by("ben")) == nil || note.Append(text, by("ben")) == nil || note.String() != "k=7 | x" {
			t.Errorf("after %.20q the note is %q", text, note)
		}
	}
}

func TestErasingTakesOnlyThatViewersPieces(t *testing.T) {
	var notes Notes
	for _, author := range []string{"ana", "troll", "ben"} {
		if err := notes[2].Append(author+"'s", by(author)); err != nil {
			t.Fatal(err)
		}
	}
	notes.Erase(chat.Removal{UserID: "troll"})
	if notes[2].String() != "ana's ben's" {
		t.Errorf("the note is %q", notes[2])
	}
}
