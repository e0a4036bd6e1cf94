package bot

import (
	"path/filepath"
	"strings"
	"testing"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/store"
)

// TestReleasedDatabasesOpenWhole takes a copy of each testdata/released/NAME.db, which
// holds a finished bomb and one in progress, and plays NAME.txt on it.
func TestReleasedDatabasesOpenWhole(t *testing.T) {
	released, _ := filepath.Glob("testdata/released/*.db")
	if released == nil {
		t.Fatal("no database to open")
	}
	for _, original := range released {
		t.Run(filepath.Base(original), func(t *testing.T) {
			database, played := playStored(t, original)
			if !strings.Contains(played, "\nBomb defused") || strings.Contains(played, "\nStrike") {
				t.Error("the moves that were right for the stored bomb no longer defuse it")
			}

			db, err := store.Open(database, 10)
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = db.Close() }()
			first, err := db.Bomb(app.ConsoleChannel, 1)
			if err != nil || first == nil {
				t.Fatalf("the finished bomb is gone: %v", err)
			}
			if wires := first.Modules[0]; len(first.Timeline) < 10 || wires.Working.Steps == nil || wires.Strikes[0].Entered != "cut 2" || first.Ended.IsZero() {
				t.Errorf("the finished bomb is %+v", first)
			}
		})
	}
}

// TestMigratedBombsPlayAsBefore has in each NAME.txt what the version that stored NAME.db
// printed for the same lines.
func TestMigratedBombsPlayAsBefore(t *testing.T) {
	for _, name := range []string{"v1-claims", "v1-ended"} {
		database, _ := playStored(t, "testdata/migrated/"+name+".db")
		// A SQLite file has its user_version at offset 60.
		if aside := readFile(t, database+".v1"); aside[60:64] != "\x00\x00\x00\x01" {
			t.Errorf("the copy of %s is not of version 1", name)
		}
	}
}

// playStored plays NAME.txt on a copy of NAME.db, and expects the whole of it back.
func playStored(t *testing.T, original string) (database, played string) {
	t.Helper()
	dir := t.TempDir()
	configPath, database := saveFile(t, filepath.Join(dir, "config.toml"), `data_dir = "."`), filepath.Join(dir, "play.db")
	saveFile(t, database, readFile(t, original))
	transcript := strings.TrimSuffix(original, ".db") + ".txt"
	played = runScript(t, configPath, transcriptInput(t, transcript)...)
	checkFile(t, transcript, played)
	return database, played
}
