// Package e2e tests and measures the whole bot: the real binary, or all its parts on a
// virtual clock, with a stand-in for Twitch and with Chromium.
package e2e

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience only ends a test that has failed, so it allows for a busy machine.
var patience = time.Minute

var long = flag.Bool("long", false, "run every seed of the property tests, and the tests that must wait in real time")

// longOr picks a count for -long, or else the one for a quick run.
func longOr(full, quick int) int {
	if *long {
		return full
	}
	return quick
}

// onlyIfLong is for a test that takes many seconds of the real binary's or the browser's time.
func onlyIfLong(t *testing.T) {
	if !*long {
		t.Skip("it is slow: add -long")
	}
}

// binaryDir holds the real binary once a test has asked for it.
var binaryDir string

// TestMain seeds the property tests, unless the command line says otherwise. Most tests wait for
// another process, so more run at once than there are cores.
func TestMain(m *testing.M) {
	flag.DurationVar(&patience, "patience", patience, "how long a test waits for the real binary or the browser")
	if err := errors.Join(flag.Set("test.parallel", "4"), flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "40"), flag.Set("rapid.nofailfile", "true")); err != nil {
		panic(err)
	}
	binaryDir = must(os.MkdirTemp("", "defusebot"))
	defer func() { _ = os.RemoveAll(binaryDir) }()
	m.Run()
	stopChromium()
}

var buildBinary = sync.OnceValues(func() (string, error) {
	// go test reuses a result until a file that the test itself looked at has changed.
	for _, pattern := range []string{"*.go", "bot/*.go", "bot/internal/*/*.go"} {
		for _, source := range must(filepath.Glob("../../../" + pattern)) {
			must(os.Stat(source))
		}
	}
	path := filepath.Join(binaryDir, "defusebot.exe")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "defusebot").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return path, nil
})

// binaryCommand prepares the real binary, with no token and with an empty folder of
// its own as its working and config directory. It is killed when the test ends.
func binaryCommand(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	path, err := buildBinary()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), path, args...)
	command.Dir = t.TempDir()
	command.Env = append(os.Environ(), "DEFUSEBOT_TOKEN=")
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		command.Env = append(command.Env, name+"="+command.Dir)
	}
	return command
}

// runScript is "play --script". Nothing that it is given should reach the log.
func runScript(t *testing.T, config string, lines ...string) string {
	t.Helper()
	out, log, status := finish(t, binaryCommand(t, "play", "--script", "--config", config), strings.Join(lines, "\n")+"\n")
	if status != 0 || log != "" {
		t.Fatalf("status %d, log:\n%s", status, log)
	}
	return out
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func readFile(path string) string { return string(must(os.ReadFile(path))) }

// saveConfig writes config.toml in a folder, and returns its path.
func saveConfig(dir, text string) string {
	path := filepath.Join(dir, "config.toml")
	return must(path, os.WriteFile(path, []byte(text), 0o600))
}
