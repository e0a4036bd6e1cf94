// Package render words a game's events, and picks the priority of each reply. Nothing
// else in the bot makes a sentence for chat, and nothing reads one back.
package render

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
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

// bombEvent words the events of the whole bomb.
func (w *writer) bombEvent(e event.Event) {
	switch e := e.(type) {
	case *event.BombStarted:
		w.started(e)
	case *event.BombEnded:
		w.ended(e)
	case *event.Paused:
		if w.Player.ID != "" {
			w.urgent("", "Bomb paused by "+w.Player.Name()+", until a mod types !bomb resume | "+Status(w.Status))
		} else if w.Status.Pause != 0 {
			w.urgent("", "Bomb paused: "+WhyPaused(w.Status.Pause)+" | "+Status(w.Status))
		}
	case *event.Resumed:
		how := " by " + w.Player.Name()
		if e.Lifted != 0 {
			how = ": " + whyResumed[e.Lifted]
		}
		w.urgent("", "Bomb resumed"+how+" | "+Status(w.Status))
	case *event.TimeAdded:
		w.urgent("", minutes(e.Time)+" added by "+w.Player.Name()+" | "+Status(w.Status))
	case *event.StrikeRemoved:
		status := "the bomb's result stands"
		if w.Status.Live() {
			status = Status(w.Status)
		}
		w.urgent("", fmt.Sprintf("Strike removed by %s: %s gets %d points back | %s", e.By, w.Player.Name(), e.Points, status))
	case *event.Stopped:
		w.news(chat.Reply{Text: fmt.Sprintf("Stopped by %s: %s and %s dropped", w.Player.Name(), chat.Count(e.Waiting, "waiting move"), chat.Count(e.Queued, "queued move"))})
	case *event.NextCalledOff:
		w.answer(chat.Reply{Text: "The next bomb is called off. " + howToStart(w.Status), Priority: chat.MustSend})
	case *event.Erased:
		w.out.Erase = &e.Removal
	case *event.Stopping:
		w.urgent("", "The bot is stopping. The bomb is saved, and comes back paused")
	}
}

var whyResumed = map[event.Pause]string{
	event.ChatPause: "chat is back. Type again any move that got no answer",
	event.DiskPause: "the disk can be written again",
}

func (w *writer) started(e *event.BombStarted) {
	limit := "no strike limit"
	if w.Status.StrikeLimit > 0 {
		limit = chat.Count(w.Status.StrikeLimit, "strike")
	}
	heading := fmt.Sprintf("Bomb started: %s, %s, %s | ", chat.Count(len(e.Modules), "module"), minutes(w.Status.Clock), limit)
	w.news(chat.Reply{Text: listModules(heading, e.Modules, kindName, kindName) + modeField(w.Status), Urgent: true, StartsBomb: true})
	w.news(chat.Reply{Title: "Edgework", Text: e.Edgework.String()})
	if e.Mission == nil {
		return
	}
	// A module shows its own settings, so the overrides are left out.
	words := strings.Fields(e.Mission.Description)
	if i := slices.IndexFunc(words, isOverride); i >= 0 {
		words = words[:i]
	}
	if len(words) > 0 {
		w.news(chat.Reply{Text: fit("Mission "+e.Mission.Name+": ", words, " ")})
	}
}

func isOverride(word string) bool {
	return slices.ContainsFunc(catalog.Kinds(), func(kind *modules.Kind) bool {
		return kind.Settings != nil && strings.HasPrefix(strings.ToLower(word), strings.ToLower(kind.Settings.OverrideTag))
	})
}

func (w *writer) ended(e *event.BombEnded) {
	text, tone := Status(w.Status), chat.Bad
	w.out.Report = &record.Report{Heading: record.Heading{Result: text}, Edgework: e.Edgework.String()}
	for _, m := range e.Modules {
		w.out.Report.Modules = append(w.out.Report.Modules, record.ModuleReport{
			Name: m.Kind.Name, SolvedBy: m.SolvedBy, Display: display(m.Display), Working: m.Working, Strikes: m.Strikes,
		})
	}
	if w.Status.Result.Outcome == event.Defused {
		tone = chat.Good
	}
	if w.Status.NextIn > 0 {
		text += " | next bomb in " + minutes(w.Status.NextIn)
	}
	w.urgent(tone, text)
}
