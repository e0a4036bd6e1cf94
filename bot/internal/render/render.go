// Package render words a game's events, and picks the priority of each reply. Nothing
// else in the bot makes a sentence for chat, and nothing reads one back.
package render

import (
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/commands"
)

// Renderer words the events of one channel.
type Renderer struct {
	// Disabled are the commands that the streamer has left to other bots.
	Disabled []commands.Name
}

// Output is what chat and the store get of some events.
type Output struct {
	Replies  []chat.Reply
	Timeline []record.Entry
	// Report is set if the bomb ended. Its number and date are the caller's to fill in.
	Report *record.Report
	// Erase is set if a mod deleted messages, whose moves must leave the timeline.
	Erase *chat.Removal
}

// Render words events in order.
func (r Renderer) Render(events ...event.Event) Output {
	w := writer{Renderer: r}
	for _, e := range events {
		w.Header = e.Head()
		w.bombEvent(e)
		w.moduleEvent(e)
		w.sharingEvent(e)
		w.answerEvent(e)
	}
	return w.out
}

// Enabled reports whether the bot answers a command.
func (r Renderer) Enabled(name commands.Name) bool { return !slices.Contains(r.Disabled, name) }

// writer adds the words of one event, whose header it holds, to an output.
type writer struct {
	Renderer
	*event.Header
	out Output
}

// answer adds a reply for the event's player. A module's owner must get theirs.
func (w *writer) answer(reply chat.Reply) {
	reply.To, reply.Module = w.Player.ID, w.Module.Number
	if w.ToOwner {
		reply.Priority = chat.MustSend
	}
	w.out.Replies = append(w.out.Replies, reply)
}

// mention adds an answer that starts with the player's name.
func (w *writer) mention(priority chat.Priority, text string) {
	w.answer(chat.Reply{Mention: w.Player.Name(), Text: text, Priority: priority})
}

// fact adds an answer that is the same for whoever asks.
func (w *writer) fact(text string) { w.answer(chat.Reply{Text: text, Priority: chat.Answer}) }

// news adds a reply for all of chat, which is never dropped and goes into the timeline.
func (w *writer) news(reply chat.Reply) {
	reply.Priority, reply.Module = chat.MustSend, w.Module.Number
	w.out.Replies = append(w.out.Replies, reply)
	w.out.Timeline = append(w.out.Timeline, record.Entry{Timer: w.Status.Clock, Text: reply.String()})
}

// urgent adds news that goes ahead of any backlog.
func (w *writer) urgent(tone chat.Tone, text string) {
	w.news(chat.Reply{Text: text, Urgent: true, Tone: tone})
}
