package conformance

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"defusebot/bot"
)

// maxMessage is the most characters that the bot puts in one chat message.
const maxMessage = 500

// game is a running "play --script" that a test feeds one line at a time.
type game struct {
	t        *testing.T
	in       *io.PipeWriter
	out, log bytes.Buffer
	ended    chan error
	script   []exchange
}

// exchange is a line of a script with its replies.
type exchange struct {
	line    string
	replies []string
}

// startGame takes the path of a config. Without one, the store is in memory.
func startGame(t *testing.T, config string) *game {
	reader, writer := io.Pipe()
	g := &game{t: t, in: writer, ended: make(chan error, 1)}
	go func() {
		err := bot.Script(t.Context(), bot.Call{Config: config, In: reader, Out: &g.out, Err: &g.log})
		reader.CloseWithError(err)
		g.ended <- err
	}()
	return g
}

func (g *game) stop() {
	g.in.Close()
	if err := <-g.ended; err != nil || g.log.Len() > 0 {
		g.t.Errorf("error %v, log:\n%s", err, &g.log)
	}
}

// say plays one line, and returns the replies.
func (g *game) say(line string) []string {
	g.t.Helper()
	// The empty write returns when the game reads again, which is after its replies.
	for _, text := range []string{line + "\n", ""} {
		if _, err := io.WriteString(g.in, text); err != nil {
			g.fail("the game has stopped: %v", err)
		}
	}
	printed := strings.Split(strings.TrimSuffix(g.out.String(), "\n"), "\n")
	g.out.Reset()
	echo := slices.IndexFunc(printed, func(text string) bool { return strings.HasPrefix(text, "> ") })
	replies := printed[echo+1:]
	g.script = append(g.script, exchange{line, replies})
	for _, reply := range replies {
		if length := utf8.RuneCountInString(reply); length > maxMessage {
			g.fail("a reply of %d characters is not one message", length)
		}
	}
	return replies
}

// fail ends the test with a message and the last lines of the transcript.
func (g *game) fail(format string, args ...any) {
	g.t.Helper()
	var transcript strings.Builder
	for _, e := range g.script[max(0, len(g.script)-40):] {
		fmt.Fprintf(&transcript, "> %s\n%s\n", e.line, strings.Join(e.replies, "\n"))
	}
	g.t.Fatalf("%s:\n%s", fmt.Sprintf(format, args...), &transcript)
}

// replayWithRestarts checks that a restart before every line changes no reply.
func (g *game) replayWithRestarts() {
	dir := g.t.TempDir()
	config := filepath.Join(dir, "config.toml")
	if err := os.WriteFile(config, fmt.Appendf(nil, "data_dir = %q\n", dir), 0o600); err != nil {
		g.t.Fatal(err)
	}
	for _, e := range g.script {
		again := startGame(g.t, config)
		again.say("passerby: !bomb resume")
		replies := again.say(e.line)
		again.stop()
		if !slices.Equal(replies, e.replies) {
			g.fail("after a restart, %q is answered with %q", e.line, replies)
		}
	}
}
