package bot

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// rows is every row of a database as text.
func rows(t *testing.T, path string) (text string) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = db.Close() }()
	for table, columns := range map[string]string{
		"player": "id || login || display", "gain": "player", "part": "name || CAST(state AS TEXT)",
		"entry": "text || move || user_id", "report": "heading || body",
	} {
		var all sql.NullString
		if err := db.QueryRow(fmt.Sprintf("SELECT group_concat(%s, char(10)) FROM %s", columns, table)).Scan(&all); err != nil {
			t.Fatal(err)
		}
		text += all.String + "\n"
	}
	return text
}

// The release stored v2-teams.db, with a finished bomb and a live one of teams. Four minutes of a bench of ten had passed.
func TestAViewerIsForgottenInBombsFromTheRelease(t *testing.T) {
	dir := t.TempDir()
	config, database := saveFile(t, filepath.Join(dir, "config.toml"), "data_dir = '.'\n[game]\nguard_rails = true"), filepath.Join(dir, "play.db")
	saveFile(t, database, readFile(t, "testdata/migrated/v2-teams.db"))
	played := runScript(t, config, "!bench", "!bomb resume", "zelda_q: !forgetme yes", "red: !forgetme yes", "!3 solve", "!4 solve", "!1 view")
	for _, want := range []string{"troll for 0", "forever for good", "once this bomb is over", "your team's win earns you"} {
		if !strings.Contains(played, want) {
			t.Errorf("%q is not in:\n%s", want, played)
		}
	}
	for line := range strings.Lines(rows(t, database)) {
		if strings.Contains(strings.ToLower(line), "zelda") || strings.Contains(line, "by red") || strings.Contains(line, "red +") {
			t.Errorf("a row has %s", line)
		}
	}
	if kept := rows(t, database); !strings.Contains(kept, "2 red") || !strings.Contains(kept, "solved by ben") {
		t.Errorf("too much is gone:\n%s", kept)
	}
	if again := runScript(t, config, "!top", "!1 explain"); !strings.Contains(again, "Top: 1. ben") && !strings.Contains(again, "Top: nobody") {
		t.Errorf("after a restart:\n%s", again)
	}
}
