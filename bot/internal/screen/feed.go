package screen

import (
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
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

// ShowCommand adds a command to the feed, unless it is a move. To keep a viewer's own words off the
// stream, it shows only the command's name.
func (s *Screen) ShowCommand(line chat.Line, command commands.Command) {
	if command.Name != commands.Move && command.Problem == "" {
		text := "!" + strings.Replace(string(command.Name), "1", strconv.Itoa(max(command.Number, 1)), 1)
		s.addLine(feedLine{FeedLine: scene.FeedLine{Player: line.From.Name(), Text: text}, userID: line.From.ID, messageID: line.ID})
	}
}

// showMoves shows each move under its author, whoever's command made it run.
func (s *Screen) showMoves(moves []render.Move) {
	for _, move := range moves {
		s.addLine(feedLine{FeedLine: scene.FeedLine{Player: move.Player.Name(), Text: move.Text}, userID: move.Player.ID, messageID: move.MessageID})
	}
}

func (s *Screen) showReplies(replies []chat.Reply) {
	for _, reply := range replies {
		// A party's question has its card, and a desk is not part of the show.
		if reply.Cue && reply.Module != 0 || reply.Desk {
			continue
		}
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
