package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// call runs a subcommand on the bot's data to its end.
func (c *controlRoom) call(args ...string) (out, log string, status int) {
	return finish(c.t, binaryCommand(c.t, append(args, "--config", c.config)...), "")
}

// awaitExit waits for the bot to stop by itself, and returns its log.
func (c *controlRoom) awaitExit() string {
	c.t.Helper()
	for deadline := time.After(patience); ; {
		select {
		case _, running := <-c.output:
			if !running {
				c.kill()
				return c.log.String()
			}
		case <-deadline:
			c.t.Fatalf("the bot runs on:\n%s", &c.log)
		}
	}
}

// run is "defusebot run" on the channel that was chosen in the control room.
func (c *controlRoom) run() {
	c.launch(binaryCommand(c.t, "run", "--config", c.config))
	c.servedBot.await("Listening only")
	c.servedBot.await("Bomb paused")
}

func (c *controlRoom) answer(viewer, line, text string) {
	c.t.Helper()
	c.chat.Say(viewer, line)
	c.servedBot.await(text)
}

// playedChannel has a score, a benched viewer, a setting, a saved mission and a running bomb, and a backup of them.
func playedChannel(t *testing.T) *controlRoom {
	c := newControlRoom(t)
	c.doubleClick()
	streamer := c.streamer()
	c.fetch(streamer, "/control/live", "name=chan", http.StatusOK)
	c.fetch(streamer, "/control/mission", "name=duo&wires=2", http.StatusOK)
	for !strings.Contains(c.log.String(), "in chat") {
		time.Sleep(5 * time.Millisecond)
	}
	c.answer("chan", "!bomb set rotation duo", "Setting changed")
	c.answer("chan", "!run duo seed 1", "Bomb started")
	c.answer("ana", "!1 cut 1", "solved by ana")
	c.answer("chan", "!bench troll", "is benched")
	wantPhrases(t, c.fetch(streamer, "/control/backup", "-", http.StatusOK), filepath.Join(c.dataDir, "backups", "defusebot-"))
	return c
}

func (c *controlRoom) wantAllBack() {
	c.t.Helper()
	c.answer("ana", "!rank", "rank 1 | 2 points")
	c.answer("ana", "!modules", "#1 Wires (solved), #2 Wires")
	c.answer("ana", "!missions", "duo")
	c.answer("chan", "!bomb settings", "rotation = duo (set in chat)")
	c.answer("chan", "!unbench troll", "can play again")
}

var damages = map[string]func(path string, random *rand.Rand) error{
	"deleted": func(path string, _ *rand.Rand) error { return os.Remove(path) },
	"emptied": func(path string, _ *rand.Rand) error { return os.Truncate(path, 0) },
	"halved":  func(path string, _ *rand.Rand) error { return os.Truncate(path, must(os.Stat(path)).Size()/2) },
	"overwritten": func(path string, random *rand.Rand) error {
		return os.WriteFile(path, noise(random, int(must(os.Stat(path)).Size())), 0o600)
	},
	"replaced": func(path string, random *rand.Rand) error {
		must(0, os.WriteFile(path+".new", noise(random, 1+random.IntN(1<<16)), 0o600))
		return os.Rename(path+".new", path)
	},
}

func noise(random *rand.Rand, length int) []byte {
	content := make([]byte, length)
	for i := range content {
		content[i] = byte(random.Uint32())
	}
	return content
}

func TestOneRestoreUndoesAnyDamage(t *testing.T) {
	for damage, do := range damages {
		for _, file := range []string{"defusebot.db", "defusebot.db-wal"} {
			for _, running := range []bool{true, false} {
				t.Run(fmt.Sprint(file, " ", damage, " running=", running), func(t *testing.T) {
					t.Parallel()
					c := playedChannel(t)
					if !running {
						c.kill()
					}
					must(0, do(filepath.Join(c.dataDir, file), rand.New(rand.NewPCG(21, uint64(len(damage))))))
					if running {
						c.chat.Say("ben", "!2 cut 1")
						c.servedBot.await("while the bot ran")
						c.kill()
					}
					must(0, os.Remove(filepath.Join(c.dataDir, "control.toml")))
					if out, log, status := c.call("restore"); status != 0 || !strings.HasPrefix(out, "Restored ") {
						t.Fatalf("status %d: %s%s", status, out, log)
					}
					c.run()
					c.wantAllBack()
				})
			}
		}
	}
}

func TestRunStopsWithTheCureAndNeverStartsAfreshUnasked(t *testing.T) {
	t.Parallel()
	c := playedChannel(t)
	c.kill()
	c.run()
	if _, log, status := c.call("restore"); status != 1 || !strings.Contains(log, "the bot is running") {
		t.Errorf("a restore under a running bot: status %d, %s", status, log)
	}
	database := filepath.Join(c.dataDir, "defusebot.db")
	must(0, os.Remove(database+"-wal"))
	c.chat.Say("ana", "!bomb resume")
	wantPhrases(t, c.awaitExit(), "while the bot ran", `Run "defusebot restore"`)
	_, log, status := c.call("run")
	if status != 1 {
		t.Errorf("status %d", status)
	}
	wantPhrases(t, log, database, filepath.Join(c.dataDir, "backups", "defusebot-"), `"defusebot restore"`, `"defusebot restore --afresh"`)
	if out, _, _ := c.call("restore", "--afresh"); !strings.HasPrefix(out, "Started afresh") {
		t.Errorf("--afresh says %q", out)
	}
	c.launch(binaryCommand(t, "run", "--config", c.config))
	c.servedBot.await("Listening only")
}

func TestADoubleClickOffersTheBackup(t *testing.T) {
	t.Parallel()
	c := playedChannel(t)
	c.kill()
	must(0, os.Remove(filepath.Join(c.dataDir, "defusebot.db")))
	c.doubleClick()
	wantPhrases(t, c.fetch(c.streamer(), "/control", "", http.StatusOK), "is missing", "Restore", "Start afresh")
	c.say("restore")
	c.servedBot.await("Bomb paused")
	c.wantAllBack()
}

func TestABackupThatIsRenamedBringsItsMissions(t *testing.T) {
	t.Parallel()
	c := playedChannel(t)
	c.kill()
	backups := must(filepath.Glob(filepath.Join(c.dataDir, "backups", "*.db")))
	must(0, os.Remove(filepath.Join(c.dataDir, "control.toml")))
	must(0, os.Rename(backups[len(backups)-1], filepath.Join(c.dataDir, "defusebot.db")))
	c.run()
	c.wantAllBack()
}

func TestBrowserSavesAndRestoresABackup(t *testing.T) {
	onlyIfLong(t)
	t.Parallel()
	c := playedChannel(t)
	tab := c.openDock()
	tab.follow("nav", "Health", "/control/health")
	tab.press("#backup", "Save a backup")
	tab.sees("#toast", "Saved as "+c.dataDir)
	tab.fits("backups")
	c.answer("chan", "!resetuser ana", "back at 0")
	tab.press("#backup", "Restore")
	tab.press("#ask", "Restore")
	tab.sees("#toast", "What it replaced is in")
	c.servedBot.await("Bomb paused")
	c.wantAllBack()
}

func TestADownloadOfTheReleaseRestoresAndADamagedOneChangesNothing(t *testing.T) {
	t.Parallel()
	c := newControlRoom(t)
	c.config = saveConfig(t.TempDir(), fmt.Sprintf("data_dir = '%s'\n[overlay]\nlisten = ''\n%schannels = ['chan']", c.dataDir, c.settings))
	download, content := filepath.Join(c.dataDir, "defusebot-2026-12-30-2015.db"), []byte(readFile("../../testdata/downloads/v2.db"))
	must(0, os.WriteFile(download, content[:len(content)/2], 0o600))
	if _, log, status := c.call("restore"); status != 1 || !strings.Contains(log, "is damaged") || len(must(os.ReadDir(c.dataDir))) != 1 {
		t.Errorf("status %d, and data_dir holds %v: %s", status, must(os.ReadDir(c.dataDir)), log)
	}
	must(0, os.WriteFile(download, content, 0o600))
	if _, log, status := c.call("run"); status != 1 || !strings.Contains(log, download) {
		t.Errorf("status %d: %s", status, log)
	}
	c.call("restore")
	c.run()
	c.answer("ana", "!rank", "rank 1 | 2 points")
	c.answer("ana", "!teams", "good: ana, cy | evil: ben")
	c.answer("ana", "!bomb resume", "Bomb resumed")
	c.answer("ben", "!3 cut 3", "not counted")
	c.answer("ana", "!call", "#2 Wires solved by cy")
}

func TestPagesPastKeepBombsAreBackedUpBeforeTheyGo(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	runScript(t, saveConfig(dir, "data_dir = '.'"), strings.Repeat("!run wires seed 1\n!1 cut 1\n", 5)+"!run wires\n!bomb explode")
	config := saveConfig(dir, "data_dir = '.'\n[game]\nkeep_bombs = 2")
	_, log, _ := finish(t, binaryCommand(t, "play", "--script", "--config", config), "")
	wantPhrases(t, log, "pages=3", must(filepath.Glob(filepath.Join(dir, "backups", "play-*-all-pages.db")))[0])
	runScript(t, config, "!log")
}
