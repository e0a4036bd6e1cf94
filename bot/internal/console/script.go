package console

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
)

// maxWait keeps one line from overflowing the game's clock.
const maxWait = 1000 * time.Hour

// Game is a channel on a virtual clock.
type Game interface {
	Hear(chat.Line) []chat.Reply
	// Pass advances the clock, and runs all that falls due, the last instant included.
	Pass(time.Duration) []chat.Reply
}

// RunScript plays each line as it arrives, until the input ends. It prints "> "
// and the line, then the replies. A line that it cannot play gets a message in
// their place; only a failure to read or write is an error.
func RunScript(in io.Reader, out io.Writer, game Game) error {
	lines, out := newLineReader(in), Printable(out)
	for {
		line, err := lines.read()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case errors.Is(err, errLongLine):
			_, err = fmt.Fprintln(out, err)
		case err != nil:
			return fmt.Errorf("reading the script: %w", err)
		default:
			_, err = fmt.Fprintln(out, "> "+line)
			if err == nil {
				err = PrintReplies(out, "", play(line, game))
			}
		}
		if err != nil {
			return fmt.Errorf("printing the transcript: %w", err)
		}
	}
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
	wait, ok := commands.ParseDuration(typed)
	if !ok || wait > maxWait {
		return []chat.Reply{{Text: "/wait needs a time from 0s to 1000h, such as 20s or 1m30s; the clock has not moved"}}
	}
	return game.Pass(wait)
}
