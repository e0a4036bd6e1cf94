// Package render words a game's news. Its Sink takes every reply, whether news or an answer, and
// gives it its priority.
package render

import (
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

// Sink gathers what one channel's game and handlers say, in order.
type Sink struct {
	// Disabled are the commands that the streamer has left to other bots.
	Disabled []commands.Name
	// PublicURL is where viewers can reach the pages of Channel, or empty.
	PublicURL, Channel string
	Output
}

// Output is what chat, the store and the overlay get of one command or wake.
type Output struct {
	Replies []chat.Reply
	// Change has the timeline and the report. Its other fields are the channel's to fill in.
	Change record.Change
	// Changed says that the game has changed, so that the replies must wait for the disk.
	Changed bool
	// Answered says that the command was this bot's, even if it has no reply.
	Answered bool
	// Struck and Refused end a chain of commands.
	Struck, Refused bool
	// Moves are those that modules accepted.
	Moves []Move
	// Readings are what a player has to copy down.
	Readings []Reading
	// NewBomb, Sounds and the modules that chat has TurnedTo are for the overlay.
	NewBomb  bool
	Sounds   []string
	TurnedTo []int
	Cards    []Card
	// Forgotten says that the screen must drop what it has shown of viewers.
	Forgotten bool
	Faults    []*event.Faulted
}

// Move is a command such as "!1 cut 3", with its author and the ID of their message.
type Move struct {
	Player          viewer.Player
	Text, MessageID string
}

// Reading is a module's text that its picture does not keep. A newer one replaces it if they have the same Page.
type Reading struct {
	Module     int
	Page, Text string
}

// Card asks the overlay to draw a module's rules, or those of one step.
type Card struct {
	Module  int
	Step    string
	ToOwner bool
}

// Take returns what was said since the last call.
func (s *Sink) Take() Output {
	out := s.Output
	s.Output = Output{}
	return out
}

// Words is a text without its advice about commands that are switched off.
func (s *Sink) Words(text chat.Text) string { return strings.Join(text.Words(s.Disabled), "") }

// WithLink appends the address of one of the public pages, if viewers can reach it and the message has room.
func (s *Sink) WithLink(text, path string) string {
	if linked := text + " | " + s.PublicURL + path; s.PublicURL != "" && path != "" && Fits(linked) {
		return linked
	}
	return text
}

// BombPath is that of a finished bomb's page, or empty if it has none.
func (s *Sink) BombPath(bomb record.Heading) string {
	if bomb.Untouched {
		return ""
	}
	return "/c/" + s.Channel + "/bombs/" + strconv.FormatInt(bomb.Bomb, 10)
}

// Voice says things to the player of a header, and about its module.
type Voice struct {
	*Sink
	*event.Header
}

// Reply adds an answer. A module's owner must get theirs.
func (v Voice) Reply(reply chat.Reply) {
	reply.To, reply.Module = v.Player.ID, v.Module.Number
	reply.Prompt = v.ToOwner || v.Moves != nil
	if v.ToOwner {
		reply.Priority = chat.MustSend
	}
	v.Replies = append(v.Replies, reply)
}

// Teach adds a long answer, which waits behind the answers to moves.
func (v Voice) Teach(title string, messages []string) {
	for i, text := range messages {
		v.Reply(chat.Reply{Title: title, Text: text, Priority: chat.Answer})
		v.Replies[len(v.Replies)-1].Prompt = false
		if i == 0 && title != "" {
			title += ", continued"
		}
	}
}

// Mention adds an answer that starts with the player's name.
func (v Voice) Mention(priority chat.Priority, text chat.Text) {
	v.Reply(chat.Reply{Mention: v.Player.Name(), Text: v.Words(text), Priority: priority})
}

// Refuse tells the player why their command changed nothing.
func (v Voice) Refuse(err error) {
	refusal := chat.AsRefusal(err)
	v.Mention(refusal.Priority, refusal.Text)
	v.Refused = true
}

// Announce adds a reply for all of chat, which is never dropped and goes into the timeline.
func (v Voice) Announce(reply chat.Reply) {
	reply.Priority, reply.Module = chat.MustSend, v.Module.Number
	v.Replies = append(v.Replies, reply)
	v.log(record.Entry{Text: reply.String()})
}

// urgent adds news that goes ahead of any backlog.
func (v Voice) urgent(tone chat.Tone, text string) {
	v.Announce(chat.Reply{Text: text, Urgent: true, Tone: tone})
}

func (v Voice) log(entry record.Entry) {
	entry.Timer = v.Status.Clock
	v.Change.Timeline = append(v.Change.Timeline, entry)
}

// News words an event.
func (s *Sink) News(e event.Event) {
	_, onlyShows := e.(*event.Shown)
	s.Changed = s.Changed || !onlyShows
	v := Voice{s, e.Head()}
	word := func() {
		v.bombNews(e)
		v.moduleNews(e)
	}
	if v.Desk != nil {
		s.AtDesk(*v.Desk, word)
	} else {
		word()
	}
}
