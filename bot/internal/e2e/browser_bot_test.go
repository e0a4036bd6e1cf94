package e2e

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

// servedBot is the real binary, with its overlay on a free port of loopback.
type servedBot struct {
	testing.TB
	args    []string
	dataDir string
	// settings are further tables of its config.
	settings string

	// address is the overlay's host and port, which a restart keeps.
	address string
	input   io.Writer
	output  chan string
	log     screen
	kill    func()
}

func newServedBot(t testing.TB, args ...string) *servedBot {
	return &servedBot{TB: t, args: args, dataDir: t.TempDir(), address: "127.0.0.1:0"}
}

// servedPlay is "defusebot play", once it has started the default mission.
func servedPlay(t testing.TB) *servedBot {
	b := newServedBot(t, "play")
	b.start()
	b.await("Bomb started")
	return b
}

func (b *servedBot) start() {
	b.Helper()
	config := filepath.Join(b.TempDir(), "config.toml")
	text := fmt.Sprintf("data_dir = '%s'\n[overlay]\nlisten = %q\n%s", b.dataDir, b.address, b.settings)
	b.must(os.WriteFile(config, []byte(text), 0o600))
	b.launch(binaryCommand(b.TB, append(b.args, "--config", config)...))
	_, url, _ := strings.Cut(b.await("http://"), "http://")
	b.address = strings.TrimSuffix(url, "/overlay")
}

func (b *servedBot) launch(command *exec.Cmd) {
	b.Helper()
	input, err := command.StdinPipe()
	b.must(err)
	printed, err := command.StdoutPipe()
	b.must(err)
	command.Stderr = io.MultiWriter(b.Output(), &b.log)
	b.must(command.Start())

	// The buffer holds all that a test leaves unread.
	output := make(chan string, 1<<16)
	go func() {
		defer close(output)
		for lines := bufio.NewScanner(printed); lines.Scan(); {
			output <- lines.Text()
		}
	}()
	b.input, b.output = input, output
	b.kill = sync.OnceFunc(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	b.Cleanup(b.kill)
}

func (b *servedBot) must(err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b *servedBot) say(line string) {
	b.Helper()
	_, err := fmt.Fprintln(b.input, line)
	b.must(err)
}

// await returns the next printed line that holds the text.
func (b *servedBot) await(text string) string {
	b.Helper()
	var skipped []string
	for deadline := time.After(patience); ; {
		select {
		case line, running := <-b.output:
			if !running {
				b.Fatalf("the bot ended before it said %q, after %q", text, skipped)
			}
			if strings.Contains(line, text) {
				return line
			}
			skipped = append(skipped, line)
		case <-deadline:
			b.Fatalf("the bot did not say %q, only %q", text, skipped)
		}
	}
}

// replaceBomb ends the live bomb, and starts one as in "!run 5 vanilla".
func (b *servedBot) replaceBomb(arguments string) {
	b.Helper()
	b.say("!bomb explode")
	b.await("Bomb exploded")
	b.say("!run " + arguments)
	b.await("Bomb started")
}
