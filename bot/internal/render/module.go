package render

import (
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
)

// moduleEvent words what happens on one module.
func (w *writer) moduleEvent(e event.Event) {
	switch e := e.(type) {
	case *event.Moved:
		w.moved = true
		w.out.Timeline = append(w.out.Timeline, record.Entry{
			Timer: w.Status.Clock, Text: w.Player.Name(), Move: Move(e), UserID: w.Player.ID, MessageID: e.MessageID,
		})
	case *event.Solved:
		text := title(w.Module) + " solved" + w.byline(e.Points)
		if e.Won > 0 {
			text += " | " + minutes(e.Won) + " won"
		}
		w.urgent(chat.Good, text+w.healthFields())
	case *event.Awarded:
		w.urgent(chat.Good, title(w.Module)+" "+e.What+w.byline(e.Points)+w.healthFields())
	case *event.Struck:
		w.urgent(chat.Bad, w.strike(e))
	case *event.Reset:
		w.urgent("", title(w.Module)+" reset by "+w.Player.Name())
	case *event.Posted:
		w.news(chat.Reply{Title: title(w.Module), Text: e.Text, Urgent: e.Urgent})
	case *event.PressDropped:
		// A removed player cannot answer, and their name may be the offence.
		if e.Reason == event.AuthorRemoved {
			w.news(chat.Reply{Text: title(w.Module) + " has no waiting press any more: a mod removed its author"})
		} else {
			w.mention(chat.MustSend, "your waiting press on "+tag(w.Module)+" was dropped: "+w.whyDropped(e.Drop))
		}
	case *event.Shown:
		// By the module contract, a post that starts with the display stands in for it.
		if text := display(e.Display); e.Posted == "" || !strings.HasPrefix(e.Posted, text) {
			w.show(text, e.Page, e.Once)
		}
	case *event.Looked:
		w.show(e.Text, e.Page, e.Page == "")
	}
}

func (w *writer) strike(e *event.Struck) string {
	text := " on " + title(w.Module) + w.byline(e.Points)
	if e.Lockout > 0 {
		text = "Strike" + text + " | not counted, and " + w.Player.Name() + " cannot move for " + minutes(e.Lockout)
	} else {
		text = "Strike " + strikeCount(w.Status) + text
	}
	if e.Lost > 0 {
		text += " | " + minutes(e.Lost) + " lost"
	}
	if e.Cause != "" {
		text += " | " + e.Cause
	}
	return text + w.healthFields()
}

func (w *writer) healthFields() string {
	if !w.Status.Versus {
		return ""
	}
	return " | " + health(w.Status)
}

// show adds a display, which a newer one may replace unless it is shown only once.
func (w *writer) show(text, page string, once bool) {
	reply := chat.Reply{Title: title(w.Module), Text: text, Page: page, Priority: chat.View}
	if once {
		reply.Priority = chat.MustSend
	}
	w.answer(reply)
}

// Move is an accepted move as it was typed, such as "!1 cut 3".
func Move(e *event.Moved) string { return command(e.Module.Number, e.Text) }

func display(d event.Display) string {
	switch {
	case d.Solved:
		return d.Text + " | solved"
	case d.Waiting.Label != "":
		return d.Text + " | " + Waiting(d.Waiting)
	}
	return d.Text
}

// Waiting is "submit waits for 366 (alice)", or empty for no waiting press.
func Waiting(w event.Waiting) string {
	if w.Label == "" {
		return ""
	}
	return w.Label + " (" + w.Author.Name() + ")"
}

var dropReasons = map[event.DropReason]string{
	event.ModuleSolved:    "the module is solved",
	event.ModuleReset:     "the module was reset",
	event.MoveStruck:      "the move struck first",
	event.ClockJumped:     "the clock jumped past its time",
	event.ClockNeverShows: "the clock will not show its time",
	event.BombOver:        "the bomb is over",
	event.Replaced:        "your new one replaces it",
	event.ChangedHands:    "the module changed hands",
	event.OthersAtWork:    "another viewer is now working on the module",
}

func (w *writer) whyDropped(d event.Drop) string {
	switch d.Reason {
	case event.CannotRun:
		return w.refusal(d.Cause)
	case event.Interrupted:
		return d.Text
	case event.ModuleMovedOn:
		return "#" + strconv.Itoa(d.Module) + " has moved on since"
	case event.StoppedByMod:
		return "stopped by " + d.By.Name()
	case event.UnqueuedBy:
		return "unqueued by " + d.By.Name()
	case event.Cancelled:
		if d.By.ID == w.Player.ID {
			return "you cancelled it"
		}
		return d.By.Name() + " cancelled it"
	}
	return dropReasons[d.Reason]
}
