package console

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
)

// maxWait keeps one line from overflowing the game's clock.
const maxWait = 1000 * time.Hour

// Game is a channel on a virtual clock.
type Game interface {
	Hear(chat.Line) []chat.Reply
	// Pass moves the clock on, through whatever falls due up to its very end.
	Pass(time.Duration) []chat.Reply
}

// RunScript plays each line as it arrives, until the input ends. It prints "> "
// and the line, then the replies. A line that it cannot play gets a message in
// their place; only a failure to read or write is an error.
func RunScript(in io.Reader, out io.Writer, game Game) error {
	lines := newLineReader(in)
	for {
		line, err := lines.read()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			err = printLine(out, err.Error())
		case err != nil:
			return fmt.Errorf("reading the script: %w", err)
		default:
			err = echoAndPlay(line, out, game)
		}
		if err != nil {
			return fmt.Errorf("printing the transcript: %w", err)
		}
	}
}

func echoAndPlay(line string, out io.Writer, game Game) error {
	if err := printLine(out, "> "+line); err != nil {
		return err
	}
	for _, reply := range play(line, game) {
		if err := printLine(out, reply.String()); err != nil {
			return err
		}
	}
	return nil
}

func play(line string, game Game) []chat.Reply {
	if strings.Contains(line, "\r") {
		return []chat.Reply{{Text: "line skipped: it holds a bare carriage return; save the script with Windows or Unix line endings"}}
	}
	words := strings.Fields(strings.ToLower(line))
	if len(words) == 0 || words[0] == "#" {
		return nil
	}
	typed, waits := strings.CutPrefix(strings.Join(words, " "), "/wait")
	if !waits {
		return game.Hear(ParseLine(line))
	}
	wait, ok := parseWait(strings.Fields(typed))
	if !ok {
		return []chat.Reply{{Text: "/wait needs a time from 0s to 1000h, such as 20s or 1m30s; the clock has not moved"}}
	}
	return game.Pass(wait)
}

// parseWait adds its words up, so that "1m 30s" is a time and "1 30s" is not.
func parseWait(words []string) (total time.Duration, ok bool) {
	for _, word := range words {
		wait, err := time.ParseDuration(word)
		if err != nil || wait < 0 || wait > maxWait-total {
			return 0, false
		}
		total += wait
	}
	return total, len(words) > 0
}

func printLine(out io.Writer, text string) error {
	_, err := io.WriteString(out, printable(text)+"\n")
	return err
}
