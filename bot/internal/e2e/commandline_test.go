package e2e

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/store"
	"defusebot/modules/catalog"
)

// finish runs a command to its end.
func finish(t *testing.T, command *exec.Cmd, input string) (out, errOut string, status int) {
	t.Helper()
	var stdout, stderr bytes.Buffer
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(input), &stdout, &stderr
	defer time.AfterFunc(patience, func() { _ = command.Process.Kill() }).Stop()
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return stdout.String(), stderr.String(), command.ProcessState.ExitCode()
}

// offline keeps a bot that wrongly gets as far as connecting on this machine.
const offline = "[twitch]\nirc_url = 'irc://127.0.0.1:1'\nauth_url = 'http://127.0.0.1:1'\n"

func TestABadCallEndsWithOneLineAndStatus2(t *testing.T) {
	for name, c := range map[string]struct{ args, config, want string }{
		"unknown subcommand": {"fly", offline, "see defusebot --help"},
		"unknown flag":       {"play --fast", offline, "--fast"},
		"no channel":         {"run", offline, "--channel NAME"},
		"bad channel":        {"run --channel a.b", offline, "twitch.tv/NAME"},
		"no client ID":       {"login", offline, "client_id"},
		"missing config":     {"play --script --config nothing.toml", offline, "nothing.toml"},
		"unknown key":        {"play", offline + "colour = 1", "config.toml: "},
		"bad value":          {"run", offline + "[game]\nclaim_limit = 0", "game.claim_limit"},
		"unknown kind":       {"explain bomb", offline, "omegadestroyer, "},
		"nobody to ask":      {"", offline + "[overlay]\nlisten = ''", "--channel NAME"},
	} {
		t.Run(name, func(t *testing.T) {
			command := binaryCommand(t, strings.Fields(c.args)...)
			saveConfig(command.Dir, c.config)
			if _, message, status := finish(t, command, ""); status != 2 || strings.Count(message, "\n") != 1 || !strings.Contains(message, c.want) {
				t.Errorf("status %d and %q, want status 2 and one line with %q", status, message, c.want)
			}
		})
	}
}

func TestADoubleClickAsksAgainAndKeepsItsErrorOnScreen(t *testing.T) {
	command := binaryCommand(t)
	saveConfig(command.Dir, "data_dir = 'config.toml'\n[overlay]\nlisten = '127.0.0.1:0'\n"+offline)
	out, message, status := finish(t, command, "my channel\r\n#MyChannel\r\n\r\n")
	if status != 1 || strings.Count(out, "Which Twitch channel") != 2 || !strings.HasSuffix(out, "Press Enter to close.\n") || !strings.Contains(message, "data_dir") {
		t.Errorf("status %d, output %q, error %q", status, out, message)
	}
}

func TestVersionNamesTheBuild(t *testing.T) {
	if out, _, status := finish(t, binaryCommand(t, "version"), ""); status != 0 || !strings.HasPrefix(out, "defusebot (devel) go1.") {
		t.Errorf("status %d and %q", status, out)
	}
}

func TestPlayStartsTheDefaultMissionAndResumesIt(t *testing.T) {
	first := binaryCommand(t, "play")
	saveConfig(first.Dir, "[overlay]\nlisten = '127.0.0.1:0'")
	second := binaryCommand(t, "play")
	second.Dir, second.Env = first.Dir, first.Env

	out, log, status := finish(t, first, "\ufeffalice: !4 CLAIM\r\n")
	for _, want := range []string{"http://127.0.0.1:", "Bomb started: 6 modules, 97:00", "@alice #4 Wires is yours", "The bomb is saved"} {
		if status != 0 || !strings.Contains(out, want) {
			t.Fatalf("status %d, want %q in\n%s%s", status, want, out, log)
		}
	}
	out, log, _ = finish(t, second, "bob: !bomb resume\nbob: !claims\n")
	for _, want := range []string{"Bomb paused: the bot has restarted", "Bomb resumed by bob", "Claims: #4 Wires (alice)"} {
		if !strings.Contains(out, want) {
			t.Errorf("want %q in\n%s%s", want, out, log)
		}
	}
}

func TestAScriptReadsNoConfigAndStoresNothingUnasked(t *testing.T) {
	command := binaryCommand(t, "play", "--script")
	saveConfig(command.Dir, "not TOML")
	out, _, status := finish(t, command, "!run starter")
	files, err := os.ReadDir(command.Dir)
	if status != 0 || !strings.HasPrefix(out, "> !run starter\nBomb started: 3 modules") || err != nil || len(files) != 1 {
		t.Errorf("status %d, files %v, %v, output\n%s", status, files, err, out)
	}
}

func TestAScriptResumesWithItsClock(t *testing.T) {
	configPath, _ := storingConfig(t)
	runScript(t, configPath, "!run starter", "/wait 64s")
	const want = "Bomb paused: the bot has restarted; anyone can type !bomb resume | Bomb: 03:56 | strikes 0/3 | solved 0/3 | paused\n> /wait 1h\n"
	if got := runScript(t, configPath, "/wait 1h"); got != want {
		t.Errorf("got %q", got)
	}
}

func TestASecondProcessIsRefused(t *testing.T) {
	configPath, database := storingConfig(t)
	first, err := store.Open(database, 1)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = first.Close() }()
	out, message, status := finish(t, binaryCommand(t, "play", "--script", "--config", configPath), "!run")
	if status != 1 || out != "" || !strings.Contains(message, "another") {
		t.Errorf("status %d, output %q, error %q", status, out, message)
	}
}

func TestExplainAnswersEveryVector(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		// Nobody has published answers for the needy kinds.
		if kind.Needy() {
			continue
		}
		t.Run(kind.ID, func(t *testing.T) {
			vectors := readFile(vectorPath(t, kind.ID))
			var want strings.Builder
			for line := range strings.Lines(vectors) {
				var vector struct{ Answer string }
				if err := json.Unmarshal([]byte(line), &vector); err != nil {
					t.Fatal(err)
				}
				want.WriteString(vector.Answer + "\n")
			}
			got, message, status := finish(t, binaryCommand(t, "explain", kind.ID, "--answers"), vectors)
			if got != want.String() || status != 0 || got == "" {
				t.Errorf("status %d, %s\n got %q\nwant %q", status, message, got, &want)
			}
		})
	}
}

func vectorPath(t *testing.T, kindID string) string {
	t.Helper()
	folder := strings.ReplaceAll(kindID, "-", "")
	mods, _ := filepath.Glob("../../../modules/" + folder + "/testdata/*.jsonl")
	grouped, _ := filepath.Glob("../../../modules/*/" + folder + "/testdata/*.jsonl")
	paths := slices.Concat(mods, grouped)
	if len(paths) != 1 {
		t.Fatalf("want one file of vectors, found %v", paths)
	}
	return paths[0]
}

func TestExplainNamesEachBadLineAndGoesOn(t *testing.T) {
	good, _, _ := strings.Cut(readFile(vectorPath(t, "omegadestroyer")), "\n")
	input := strings.Join([]string{"\ufeff" + good, "", "{", "[1]", `{"given": {}}`, "  " + good + " ", strings.Repeat("x", 1<<20)}, "\r\n")
	out, message, status := finish(t, binaryCommand(t, "explain", "OmegaDestroyer"), input)
	if status != 1 || strings.Count(out, "\nAnswer: ") != 2 || !strings.Contains(out, "OmegaDestroyer, line 6\n") {
		t.Errorf("status %d, output\n%s", status, out)
	}
	for _, want := range []string{"line 3: it is not JSON", `line 4: a line reads {"given"`, "line 5: ", "line 7: it is over 1024 KB"} {
		if !strings.Contains(message, want) {
			t.Errorf("want %q in\n%s", want, message)
		}
	}
}
