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
	case *event.ReportRevised:
		w.report(e.Report)
	case *event.Revived:
		w.out.Revived = true
		w.urgent(chat.Good, "Bomb revived by "+w.Player.Name()+". It earns no more points, and waits for a mod's !bomb resume | "+Status(w.Status))
	case *event.Warned:
		w.urgent("", "Bomb: "+minutes(e.Left)+" left | "+solvedCount(w.Status))
	case *event.Adjusted:
		w.urgent("", adjustments[e.What]+" by "+w.Player.Name()+" | "+Status(w.Status))
	case *event.StrikeRemoved:
		status := "the bomb's result stands"
		if w.Status.Live() {
			status = Status(w.Status)
		}
		refund := ""
		if e.Points > 0 {
			refund = fmt.Sprintf(": %s gets %d points back", w.Player.Name(), e.Points)
		}
		w.urgent("", "Strike removed by "+e.By+refund+" | "+status)
	case *event.Stopped:
		w.news(chat.Reply{Text: fmt.Sprintf("Stopped by %s: %s and %s dropped", w.Player.Name(), chat.Count(e.Waiting, "waiting move"), chat.Count(e.Queued, "queued move"))})
	case *event.NextCalledOff:
		w.answer(chat.Reply{Text: "The next bomb is called off" + w.howToStart(w.Status), Priority: chat.MustSend})
	case *event.Erased:
		w.out.Erase = &e.Removal
	case *event.Stopping:
		w.urgent("", "The bot is stopping. The bomb is saved, and comes back paused")
	}
}

var adjustments = map[event.Adjustment]string{
	event.TimeSet:        "Clock set",
	event.TimeRemoved:    "Time removed",
	event.StrikeAdded:    "Strike added",
	event.StrikeLimitSet: "Strike limit set",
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
	if w.Status.Practice {
		w.news(chat.Reply{Text: "Practice: nothing scores or expires" + w.advice(" | !1 view shows the puzzle") + w.advice(" | !1 steps lists the steps") +
			w.advice(" | !1 check STEP VALUE judges one") + w.advice(" | !1 hint helps") + w.advice(" | !practice stop ends it")})
	}
	if w.Status.Versus {
		w.news(chat.Reply{Text: "Teams: " + health(w.Status) + w.advice(" | !join good or !join evil, or just claim a module")})
	}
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

func (w *writer) report(report event.Report) {
	w.out.Report = &record.Report{Heading: record.Heading{Bomb: w.Status.Number, Result: Status(w.Status), Untouched: w.Status.Untouched}, Edgework: report.Edgework.String()}
	for _, m := range report.Modules {
		m.Record.Name, m.Record.Display = m.Kind.Name, display(m.Display)
		w.out.Report.Modules = append(w.out.Report.Modules, m.Record)
	}
}

var endTones = map[event.Outcome]chat.Tone{event.Defused: chat.Good, event.Exploded: chat.Bad}

func (w *writer) ended(e *event.BombEnded) {
	w.report(e.Report)
	text := Status(w.Status)
	if w.Status.NextIn > 0 {
		text += " | next bomb in " + minutes(w.Status.NextIn)
	}
	w.urgent(endTones[w.Status.Result.Outcome], withLink(text, w.bombLink(w.out.Report.Heading)))
}
