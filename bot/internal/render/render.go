// Package render words a game's events, and picks the priority of each reply. Nothing
// else in the bot makes a sentence for chat, and nothing reads one back.
package render

import (
	"strconv"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/commands"
)

// Renderer words the events of one channel.
type Renderer struct {
	// Disabled are the commands that the streamer has left to other bots.
	Disabled []commands.Name
	// PublicURL is where viewers can reach the pages of Channel, or empty.
	PublicURL, Channel string
}

// Output is what chat and the store get of some events.
type Output struct {
	Replies  []chat.Reply
	Timeline []record.Entry
	// Report is set if the bomb ended. Its number and date are the caller's to fill in.
	Report *record.Report
	// Revived says that a finished bomb is live again.
	Revived bool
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
		w.channelEvent(e)
		w.practiceEvent(e)
	}
	return w.out
}

// Enabled reports whether the bot answers a command.
func (r Renderer) Enabled(name commands.Name) bool { return commands.Enabled(name, r.Disabled) }

// advice returns a clause, unless it names a command that is switched off.
func (r Renderer) advice(clause string) string {
	for i := 0; i < len(clause) && len(r.Disabled) > 0; i++ {
		if clause[i] != '!' {
			continue
		}
		if command, ours := commands.Parse(clause[i:]); ours && !r.Enabled(command.Name) {
			return ""
		}
	}
	return clause
}

// link is a field with the address of one of the channel's pages, if viewers can reach them.
func (r Renderer) link(page string) string {
	if r.PublicURL == "" {
		return ""
	}
	return " | " + r.PublicURL + "/c/" + r.Channel + "/" + page
}

func (r Renderer) bombLink(bomb record.Heading) string {
	if bomb.Untouched {
		return ""
	}
	return r.link("bombs/" + strconv.FormatInt(bomb.Bomb, 10))
}

// withLink leaves the link out of a text that has no room for it.
func withLink(text, link string) string {
	if !fits(text + link) {
		return text
	}
	return text + link
}

// writer adds the words of one event, whose header it holds, to an output.
type writer struct {
	Renderer
	*event.Header
	out Output
	// moved means that an earlier event was a move.
	moved bool
}

// answer adds a reply for the event's player. A module's owner must get theirs.
func (w *writer) answer(reply chat.Reply) {
	reply.To, reply.Module = w.Player.ID, w.Module.Number
	reply.Prompt = w.ToOwner || w.moved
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
