package console

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"

	"defusebot/bot/internal/chat"
)

// parrot answers a line with its author and its text, and a wait with its length.
type parrot struct{}

func (parrot) Hear(line chat.Line) []chat.Reply {
	return []chat.Reply{{Text: "from " + line.From.Login}, {Text: line.Text}}
}

func (parrot) Pass(wait time.Duration) []chat.Reply {
	return []chat.Reply{{Text: wait.String() + " later"}}
}

func played(t *testing.T, script string) string {
	t.Helper()
	var out strings.Builder
	if err := RunScript(iotest.OneByteReader(strings.NewReader(script)), &out, parrot{}); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestScriptsAsPeopleSaveThem(t *testing.T) {
	const (
		script     = "zoë: !1 view\n# a remark\n\n/wait 20s\n!help\n"
		transcript = "> zoë: !1 view\nfrom zoë\n!1 view\n> # a remark\n> \n> /wait 20s\n20s later\n> !help\nfrom streamer\n!help\n"
	)
	crlf := strings.ReplaceAll(script, "\n", "\r\n")
	utf16 := func(order unicode.Endianness) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(crlf)
		same(t, "error", err, nil)
		return encoded
	}
	for name, saved := range map[string]string{
		"clean":           script,
		"no last newline": strings.TrimSuffix(script, "\n"),
		"CRLF":            crlf,
		"BOM":             "\ufeff" + crlf,
		"UTF-16 LE":       utf16(unicode.LittleEndian),
		"UTF-16 BE":       utf16(unicode.BigEndian),
	} {
		same(t, name, played(t, saved), transcript)
	}
	same(t, "empty", played(t, ""), "")
	same(t, "only a BOM", played(t, "\ufeff"), "")
}

func TestBareCarriageReturnsAreNamed(t *testing.T) {
	same(t, "transcript", played(t, "!run\r!help\r"),
		"> !run!help\nline skipped: it holds a bare carriage return; save the script with Windows or Unix line endings\n")
}

func TestWaits(t *testing.T) {
	const refusal = "/wait needs a time from 0s to 1000h, such as 20s or 1m30s; the clock has not moved"
	for line, want := range map[string]string{
		"/wait 1m30s":      "1m30s later",
		" /WAIT  1M 30S ":  "1m30s later",
		"/wait\t1.5s":      "1.5s later",
		"/wait 5 minutes":  "5m0s later",
		"/wait 0":          "0s later",
		"/wait 1000h":      "1000h0m0s later",
		"/wait":            refusal,
		"/wait 20":         refusal,
		"/wait 1 30s":      refusal,
		"/wait -5s":        refusal,
		"/wait 1000h 1ns":  refusal,
		"/wait 9999999h":   refusal,
		"alice: /wait 20s": "from alice\n/wait 20s",
	} {
		same(t, line, played(t, line), "> "+line+"\n"+want+"\n")
	}
}

func TestALongLineIsSkippedAndTheNextIsPlayed(t *testing.T) {
	longest := "# " + strings.Repeat("x", maxLine-2)
	same(t, "the longest line", played(t, longest+"\r\n"), "> "+longest+"\n")
	skipped := errLongLine.Error() + "\n"
	for _, over := range []int{1, 2, 3, maxLine + 4, 1 << 20} {
		line := longest + strings.Repeat("x", over)
		same(t, "amid others", played(t, line+"\n# next\n"), skipped+"> # next\n")
		same(t, "at the end", played(t, line), skipped)
	}
}

func TestControlCharactersAreShownAndNotObeyed(t *testing.T) {
	const shown = "a�[2Jb�c�d�"
	same(t, "transcript", played(t, "a\x1b[2Jb\x00c\u202ed\xff"), "> "+shown+"\nfrom streamer\n"+shown+"\n")
}

func TestEachLineIsAnsweredBeforeTheNextArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, typing := io.Pipe()
		var out strings.Builder
		go func() { same(t, "error", RunScript(in, &out, parrot{}), nil) }()
		for _, wait := range []string{"1s", "2s"} {
			out.Reset()
			_, _ = io.WriteString(typing, "/wait "+wait+"\n")
			synctest.Wait()
			same(t, "so far", out.String(), "> /wait "+wait+"\n"+wait+" later\n")
		}
		same(t, "closing", typing.Close(), nil)
	})
}

func TestAFailureToReadOrPrintEndsTheScript(t *testing.T) {
	var out strings.Builder
	cutShort := io.MultiReader(strings.NewReader("!1 cut"), iotest.ErrReader(io.ErrNoProgress))
	same(t, "reading", errors.Is(RunScript(cutShort, &out, parrot{}), io.ErrNoProgress), true)
	same(t, "played of half a line", out.String(), "")

	reader, closed := io.Pipe()
	same(t, "closing", reader.Close(), nil)
	same(t, "printing", errors.Is(RunScript(strings.NewReader("!help\n"), closed, parrot{}), io.ErrClosedPipe), true)
}
