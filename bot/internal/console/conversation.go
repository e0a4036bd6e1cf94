package console

import (
	"slices"
	"sync"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
)

const keptMessages = 300

// Conversation is the chat of a game on this computer, which the terminal and the browser
// share. It passes their lines on to its Listener, and keeps the latest of what was said.
type Conversation struct {
	chat.Listener
	// hearing gives the Listener one line at a time. It can be held while replies are recorded.
	hearing sync.Mutex

	mu       sync.Mutex
	messages []Message
	serial   int
}

// Message is a typed line or, with Typed empty, a reply.
type Message struct {
	Serial int
	// Typed is as ParseLine would read it.
	Typed string
	Reply chat.Reply
}

// Heard implements chat.Listener.
func (c *Conversation) Heard(line chat.Line) {
	c.hearing.Lock()
	defer c.hearing.Unlock()
	if line.Text != "" {
		c.add(Message{Typed: formatLine(line)})
	}
	c.Listener.Heard(line)
}

// Record keeps the bot's replies.
func (c *Conversation) Record(replies []chat.Reply) {
	for _, reply := range replies {
		c.add(Message{Reply: reply})
	}
}

func (c *Conversation) add(m Message) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.serial++
	m.Serial = c.serial
	c.messages = append(c.messages[max(len(c.messages)+1-keptMessages, 0):], m)
}

// Messages are oldest first.
func (c *Conversation) Messages() []Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.messages)
}

// formatLine is the reverse of ParseLine.
func formatLine(line chat.Line) string {
	switch line.Level {
	case commands.Broadcaster:
		return line.Text
	case commands.Mod:
		return "@" + line.From.Display + ": " + line.Text
	default:
		return line.From.Display + ": " + line.Text
	}
}
