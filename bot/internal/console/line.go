// Package console is chat in a terminal, typed by hand or read from a script.
package console

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

const broadcaster = "streamer"

// author matches "alice:" or "@bob:". A command starts with "!", so a colon
// within one never passes for the end of a name.
var author = regexp.MustCompile(`^(@?)([\pL\pM\pN_.-]{1,25})\s*:`)

// ParseLine reads "alice: TEXT" as a viewer's line, "@bob: TEXT" as a mod's, and
// anything else as the broadcaster's.
func ParseLine(typed string) chat.Line {
	name, text, level := broadcaster, strings.TrimSpace(typed), commands.Newcomer
	if match := author.FindStringSubmatch(text); match != nil {
		name, text = match[2], strings.TrimSpace(text[len(match[0]):])
		if match[1] != "" {
			level = commands.Mod
		}
	}
	login := strings.ToLower(name)
	if login == broadcaster {
		level = commands.Broadcaster
	}
	return chat.Line{From: viewer.Player{ID: login, Login: login, Display: name}, Level: level, Text: text}
}

// maxLine is the longest line in bytes: twice what a chat message can take up.
const maxLine = 4096

var errLongLine = fmt.Errorf("line skipped: it is over %d bytes, and a chat message holds 500 characters", maxLine)

// lineReader reads plain lines, in UTF-8 or in the encoding that a BOM names.
type lineReader struct{ in *bufio.Reader }

func newLineReader(in io.Reader) lineReader {
	decoded := transform.NewReader(in, &eagerDecoder{Transformer: textunicode.BOMOverride(textunicode.UTF8.NewDecoder())})
	return lineReader{bufio.NewReaderSize(decoded, maxLine+len("\r\n"))}
}

// eagerDecoder lets a bare Enter through as the first line, where BOMOverride
// would wait for a third byte.
type eagerDecoder struct {
	transform.Transformer
	begun bool
}

func (d *eagerDecoder) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	shortLine := !d.begun && len(src) < 3 && bytes.HasSuffix(src, []byte("\n"))
	written, read, err = d.Transformer.Transform(dst, src, atEOF || shortLine)
	d.begun = d.begun || read > 0
	return written, read, err
}

// read returns the next line without its ending. It skips one that is too long,
// and returns errLongLine in its place.
func (r lineReader) read() (string, error) {
	line, err := r.in.ReadSlice('\n')
	skipped := false
	for errors.Is(err, bufio.ErrBufferFull) {
		skipped = true
		_, err = r.in.ReadSlice('\n')
	}
	if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
		return "", err
	}
	line = bytes.TrimRight(line, "\r\n")
	if skipped || len(line) > maxLine {
		return "", errLongLine
	}
	return string(line), nil
}

// printable replaces whatever a terminal would obey instead of showing it.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\n' || r == '\t':
			return r
		case r == '\r':
			return -1
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
