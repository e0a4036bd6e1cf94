package render

import (
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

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
