package irc_test

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/irc"
	"defusebot/commands"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

const (
	fromAlice = " :alice!alice@alice.tmi.twitch.tv PRIVMSG #chan :"
	realTags  = "@badge-info=subscriber/14;badges=subscriber/12,premium/1;client-nonce=459e3142897c7a22b7d275178f2259e0;" +
		"color=#1E90FF;display-name=Alice;emotes=;first-msg=0;flags=;id=885196de-cb67-427a-baa8-82f9b0fcd05f;mod=0;" +
		"returning-chatter=0;room-id=713936733;subscriber=1;tmi-sent-ts=1643904084794;turbo=0;user-id=481516234;user-type="
	talk = realTags + fromAlice + "no way they get the second cipher in time"
)

// trickle hands over a few bytes at a time, as a network can.
type trickle struct {
	io.Reader
	size int
}

func (t trickle) Read(p []byte) (int, error) { return t.Reader.Read(p[:min(len(p), t.size)]) }

// wholeLines is what a Reader must return, worked out with the whole stream in hand.
func wholeLines(stream string) (lines []string) {
	for line := range strings.Lines(stream) {
		if strings.HasSuffix(line, "\n") && len(line) <= irc.MaxLine {
			lines = append(lines, strings.TrimRight(line, "\r\n"))
		}
	}
	return lines
}

func noAnswer(_, _ []byte) bool { return false }

func command(message tmi.Message) chat.Line {
	if m, ok := message.(*tmi.PrivateMessage); ok {
		if line, _ := irc.Line(m, "bombbot"); commands.Opens([]byte(line.Text)) {
			return line
		}
	}
	return chat.Line{}
}

// FuzzReader sends a stream in pieces, with padding bytes after its first, so that
// short inputs reach the limit of a line.
func FuzzReader(f *testing.F) {
	for _, stream := range []string{
		talk + "\r\n" + realTags + fromAlice + "!1 press 12\r\n" + realTags + fromAlice + "!1 press 1",
		`@reply-parent-display-name=Riot\sGames;reply-parent-user-login=riot` + fromAlice + "@Riot Games !1 view\n",
		"@room-id=1;source-room-id=2" + fromAlice + "\x01ACTION \u034f!1 view\x01\r\n",
		"@badges=broken" + fromAlice + "!hi\r\n@emotes=25:4-1" + fromAlice + "!1 view\r\n:tmi.twitch.tv PRIVMSG\r\n",
		"@ban-duration=61;target-user-id=7 :tmi.twitch.tv CLEARCHAT #chan :alice\r\n:tmi.twitch.tv 001 bot :Hi\r\nPING :x\r\n",
		"@slow=3 :tmi.twitch.tv ROOMSTATE #chan\r\n@badges=vip/1 :tmi.twitch.tv USERSTATE #chan\r\n",
	} {
		f.Add(stream, uint16(0), uint8(6))
	}
	for padding := range 3 {
		f.Add("@\r\nPING\r\n", uint16(irc.MaxLine-4+padding), uint8(255))
	}
	f.Fuzz(func(t *testing.T, stream string, padding uint16, piece uint8) {
		if stream != "" {
			stream = stream[:1] + strings.Repeat("x", int(padding)) + stream[1:]
		}
		reader := irc.NewReader(trickle{strings.NewReader(stream), 1 + int(piece)})
		var got []string
		for line, err := reader.Next(); err == nil; line, err = reader.Next() {
			got = append(got, string(line))
			checkParse(t, line)
		}
		if want := wholeLines(stream); !slices.Equal(got, want) {
			t.Errorf("read %q, want %q", got, want)
		}
	})
}

func checkParse(t *testing.T, line []byte) {
	message := irc.Parse(line, "bombbot", noAnswer)
	if raw, ok := message.(*tmi.RawMessage); ok && raw.RawType != "001" {
		t.Errorf("%q passes for the welcome", line)
	}
	heard := command(message)
	if heard != (chat.Line{}) && (heard.From.ID == "" || !commands.Opens([]byte(heard.Text)) || !bytes.Contains(line, []byte(heard.Text))) {
		t.Errorf("%q is heard as %+v", line, heard)
	}
}

// The quick look at a line must never turn away what a full parse would hear.
func TestNoCommandIsMistakenForTalk(t *testing.T) {
	for _, tags := range []string{realTags, realTags + `;reply-parent-display-name=Riot\sGames;reply-parent-user-login=riot`} {
		for _, wrapping := range []string{"%", "\x01ACTION %\x01"} {
			for _, start := range []string{"", " ", "\u034f", "@riot ", "@Riot Games ", "@Riot Games  \u2800", "@riot no ", "@bob ", "@BombBot, ", "@ "} {
				for _, text := range []string{"!1 view", "！1 view", "hello", ""} {
					line := tags + fromAlice + strings.Replace(wrapping, "%", start+text, 1)
					if got, want := command(irc.Parse([]byte(line), "bombbot", noAnswer)), command(tmi.ParseMessage(line)); got != want {
						t.Errorf("%q: heard %+v, want %+v", line, got, want)
					}
				}
			}
		}
	}
}

func TestTalkCostsNoAllocation(t *testing.T) {
	line := []byte(talk)
	if allocations := testing.AllocsPerRun(10, func() { irc.Parse(line, "bombbot", noAnswer) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// endless repeats one line for ever.
type endless struct {
	line string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.line[e.at:])
	e.at = (e.at + n) % len(e.line)
	return n, nil
}

// BenchmarkTalk sets the whole cost of a line that is no command, reading included,
// beside the library's parse of it.
func BenchmarkTalk(b *testing.B) {
	b.Run("defusebot", func(b *testing.B) {
		reader := irc.NewReader(&endless{line: talk + "\r\n"})
		for b.Loop() {
			if line, err := reader.Next(); err != nil || irc.Parse(line, "bombbot", noAnswer) != nil {
				b.Fatalf("%q: %v", line, err)
			}
		}
	})
	b.Run("ParseMessage", func(b *testing.B) {
		for b.Loop() {
			tmi.ParseMessage(talk)
		}
	})
}
