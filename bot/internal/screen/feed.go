package screen

import (
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
)

// FeedLength is how many lines of the feed a scene has.
const FeedLength = 24

type feedLine struct {
	scene.FeedLine
	// userID is the author of a command, or whom a reply answers.
	userID, messageID string
	quotes            bool
}

func (s *Screen) addLine(line feedLine) {
	s.serial++
	line.Serial = s.serial
	if len(s.feed) == 2*FeedLength {
		s.feed = slices.Delete(s.feed, 0, FeedLength)
	}
	s.feed = append(s.feed, line)
	s.Outdate()
}

// ShowCommand adds a command to the feed, given the events that it caused. To keep a
// viewer's own words off the stream, it shows a move only if its module accepted it,
// and of any other command only the name.
func (s *Screen) ShowCommand(line chat.Line, command commands.Command, events []event.Event) {
	var text string
	if command.Name != commands.Move && command.Problem == "" {
		text = "!" + strings.Replace(string(command.Name), "1", strconv.Itoa(command.Number), 1)
	}
	for _, e := range events {
		if moved, ok := e.(*event.Moved); ok && command.Name == commands.Move {
			text = render.Move(moved)
		}
	}
	if text != "" {
		s.addLine(feedLine{FeedLine: scene.FeedLine{Player: line.From.Name(), Text: text}, userID: line.From.ID, messageID: line.ID})
	}
}

// ShowReplies adds the bot's replies to the feed.
func (s *Screen) ShowReplies(replies []chat.Reply) {
	for _, reply := range replies {
		line := scene.FeedLine{Text: reply.String(), Urgent: reply.Urgent, Mention: reply.Mention, Title: reply.Title, Tone: reply.Tone}
		s.addLine(feedLine{FeedLine: line, userID: reply.To, quotes: reply.Quotes})
	}
}

// Remove takes what a mod deleted off the feed, with every reply that may repeat it.
func (s *Screen) Remove(removal chat.Removal) {
	s.feed = slices.DeleteFunc(s.feed, func(line feedLine) bool {
		return line.quotes || removal.Covers(line.userID, line.messageID)
	})
	s.Outdate()
}
