// Package irc reads Twitch's dialect of IRC, and skips broken lines.
package irc

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	tmi "github.com/gempir/go-twitch-irc/v4"

	"defusebot/commands"
)

// MaxLine is twice what IRCv3's 8 KiB of tags and a full message can take.
const MaxLine = 20 << 10

// Reader splits a stream into lines, in constant memory.
type Reader struct{ buffer *bufio.Reader }

// NewReader reads lines from r.
func NewReader(r io.Reader) Reader { return Reader{bufio.NewReaderSize(r, MaxLine)} }

// Next returns a line without its end, valid until the next call. It skips a line
// over MaxLine, and one that the stream's end cuts off: half of a right move can
// be a wrong one.
func (r Reader) Next() ([]byte, error) {
	overlong := false
	for {
		line, err := r.buffer.ReadSlice('\n')
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			overlong = true
		case err != nil:
			return nil, err
		case overlong:
			overlong = false
		default:
			return bytes.TrimRight(line, "\r\n"), nil
		}
	}
}

// Parse returns the message on a line, or nil if it is broken or of no use to the
// bot. Most of chat is no command, and is skipped without an allocation. Chat
// from the account named self is always parsed, since it spends the bot's allowance.
// So is a text of which mayAnswer says that its channel is waiting for it.
func Parse(line []byte, self string, mayAnswer func(channel, text []byte) bool) tmi.Message {
	var tags, source []byte
	rest := line
	if bytes.HasPrefix(rest, []byte("@")) {
		tags, rest = cutWord(rest)
	}
	if bytes.HasPrefix(rest, []byte(":")) {
		source, rest = cutWord(rest[1:])
	}
	verb, rest := cutWord(rest)
	switch string(verb) {
	case "PRIVMSG":
		channel, text := cutWord(rest)
		text = bytes.TrimPrefix(bytes.TrimPrefix(text, []byte(":")), []byte("\x01ACTION "))
		login, _, isUser := bytes.Cut(source, []byte("!"))
		if !isUser || string(login) != self && !isWanted(tags, text, self, func(text []byte) bool { return commands.Opens(text) || mayAnswer(channel, text) }) {
			return nil
		}
		return parseChat(tags, login, rest)
	case "001", "PING", "PONG", "RECONNECT", "NOTICE", "ROOMSTATE", "USERSTATE", "PART", "CLEARCHAT", "CLEARMSG":
	default:
		return nil
	}
	return parseOrSkip(string(line))
}

// parseChat hands the library only what the bot uses. Parsing the other tags and the source would cost
// more than all else that a message needs, and the bot would keep them in memory with each ID.
func parseChat(tags, login, parameters []byte) tmi.Message {
	line, separator := make([]byte, 0, 512), byte('@')
	for tag := range bytes.SplitSeq(bytes.TrimPrefix(tags, []byte("@")), []byte(";")) {
		key, value, _ := bytes.Cut(tag, []byte("="))
		switch string(key) {
		case "id", "user-id", "display-name", "badges", "mod", "emotes", "room-id", "source-room-id", "reply-parent-display-name", "reply-parent-user-login":
			if len(value) > 0 && string(tag) != "mod=0" {
				line, separator = append(append(line, separator), tag...), ';'
			}
		}
	}
	line = append(append(line, " PRIVMSG "...), parameters...)
	message, parsed := parseOrSkip(string(bytes.TrimPrefix(line, []byte(" ")))).(*tmi.PrivateMessage)
	if !parsed {
		return nil
	}
	message.User.Name = string(login)
	return message
}

func parseOrSkip(line string) tmi.Message {
	defer func() { _ = recover() }() // The library panics on malformed tags.
	return tmi.ParseMessage(line)
}

// isWanted looks past the name with which a reply or a mention of the bot starts.
func isWanted(tags, text []byte, self string, wanted func(text []byte) bool) bool {
	if word, rest := cutWord(text); mentions(word, self) {
		return wanted(rest)
	}
	if !bytes.HasPrefix(text, []byte("@")) {
		return wanted(text)
	}
	_, name, isReply := bytes.Cut(tags, []byte("reply-parent-display-name="))
	if !isReply {
		return false
	}
	name, _, _ = bytes.Cut(name, []byte(";"))
	for range 1 + bytes.Count(name, []byte(`\s`)) {
		_, text = cutWord(text)
		if wanted(text) {
			return true
		}
	}
	return false
}

func cutWord(text []byte) (word, rest []byte) {
	word, rest, _ = bytes.Cut(text, []byte(" "))
	return word, rest
}
