package bot

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
)

// binaryDir holds the real binary once a test has asked for it.
var binaryDir string

func TestMain(m *testing.M) {
	// Property tests are seeded, unless the command line says otherwise.
	err := errors.Join(flag.Set("rapid.seed", "1"), flag.Set("rapid.checks", "40"), flag.Set("rapid.nofailfile", "true"))
	if err != nil {
		panic(err)
	}
	if binaryDir, err = os.MkdirTemp("", "defusebot"); err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(binaryDir) }()
	m.Run()
}

var buildBinary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binaryDir, "defusebot.exe")
	if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", path, "..").CombinedOutput(); err != nil {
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
	command.Env = append(os.Environ(), tokenVariable+"=")
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		command.Env = append(command.Env, name+"="+command.Dir)
	}
	return command
}
