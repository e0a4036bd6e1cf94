package channel

import (
	"slices"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/scene"
	"defusebot/commands"
)

const (
	feedLength = 24
	keptSounds = 8
)

// screen is what the overlay shows beside the bomb. None of it is stored.
type screen struct {
	// revision is that of the last scene.
	revision uint64
	// outdated belongs to the last scene, and is nil once it is closed.
	outdated chan struct{}

	feed   []feedLine
	serial uint64
	sounds []sound

	top      []record.Standing
	topKnown bool
}

type feedLine struct {
	scene.FeedLine
	// userID is the author of a command, or whom a reply answers.
	userID, messageID string
	quotes            bool
}

type sound struct {
	name     string
	revision uint64
}

func (sc *screen) outdate() {
	if sc.outdated != nil {
		close(sc.outdated)
		sc.outdated = nil
	}
}

func (sc *screen) show(line feedLine) {
	sc.serial++
	line.Serial = sc.serial
	if len(sc.feed) == 2*feedLength {
		sc.feed = slices.Delete(sc.feed, 0, feedLength)
	}
	sc.feed = append(sc.feed, line)
	sc.outdate()
}

// showCommand keeps a viewer's own words off the stream: it shows a move that its
// module accepted, and of any other command only the name.
func (sc *screen) showCommand(line chat.Line, command commands.Command, move string) {
	if move == "" {
		if command.Name == commands.Move || command.Problem != "" {
			return
		}
		move = "!" + strings.Replace(string(command.Name), "1", strconv.Itoa(command.Number), 1)
	}
	sc.show(feedLine{FeedLine: scene.FeedLine{Player: line.From.Name(), Text: move}, userID: line.From.ID, messageID: line.ID})
}

func (sc *screen) showReplies(replies []chat.Reply) {
	for _, reply := range replies {
		line := scene.FeedLine{Text: reply.String(), Urgent: reply.Urgent, Mention: reply.Mention, Title: reply.Title, Tone: reply.Tone}
		sc.show(feedLine{FeedLine: line, userID: reply.To, quotes: reply.Quotes})
	}
}

func (sc *screen) remove(removal chat.Removal) {
	sc.feed = slices.DeleteFunc(sc.feed, func(line feedLine) bool {
		return line.quotes || removal.Covers(line.userID, line.messageID)
	})
	sc.outdate()
}

func (sc *screen) play(names []string) {
	for _, name := range names {
		sc.sounds = append(sc.sounds[max(len(sc.sounds)+1-keptSounds, 0):], sound{name, sc.revision + 1})
	}
}

// Scene is that of a scene.Source, without the link.
func (s *Session) Scene(since uint64) scene.Scene {
	sc := &s.screen
	sc.revision++
	if sc.outdated == nil {
		sc.outdated = make(chan struct{})
	}
	top, err := s.best()
	if err != nil {
		s.log.Error().Err(err).Send()
	}
	drawn := scene.Scene{Revision: sc.revision, Outdated: sc.outdated, Top: top}
	for _, line := range sc.feed[max(len(sc.feed)-feedLength, 0):] {
		drawn.Feed = append(drawn.Feed, line.FeedLine)
	}
	for _, sound := range sc.sounds {
		if since > 0 && sound.revision > since {
			drawn.Sounds = append(drawn.Sounds, sound.name)
		}
	}
	s.game.Draw(&drawn, since)
	s.logFaults(s.game.Take())
	return drawn
}
