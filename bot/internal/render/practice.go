package render

import (
	"cmp"
	"fmt"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
)

// practiceEvent words the steps of a practice module.
func (w *writer) practiceEvent(e event.Event) {
	switch e := e.(type) {
	case *event.StepsListed:
		w.answer(chat.Reply{Title: tag(w.Module) + " steps", Text: w.steps(e.Sheet), Priority: chat.Answer})
	case *event.Checked:
		w.answer(chat.Reply{Title: tag(w.Module) + " check " + e.Step, Text: Verdict(e) + offTime(e.OtherTime), Priority: chat.MustSend})
	case *event.Hinted:
		reply := chat.Reply{Title: tag(w.Module) + " hint", Text: w.nextMove(e.Move), Priority: chat.MustSend}
		if given := len(e.Step.Hints); given > 0 {
			reply.Title = fmt.Sprintf("%s %s (%d/%d)", reply.Title, e.Step.Name, given, event.HintsPerStep)
			if reply.Text = e.Step.Hints[given-1]; given == event.HintsPerStep {
				reply.Text = "it is " + reply.Text
				if e.Move != "" {
					reply.Text += " | " + w.nextMove(e.Move)
				}
			}
		}
		w.answer(reply)
	}
}

func (w *writer) nextMove(move string) string { return "now type " + command(w.Module.Number, move) }

func offTime(times string) string {
	if times == "" {
		return ""
	}
	return " | the move itself needs " + times
}

func (w *writer) steps(sheet event.Sheet) string {
	var names []string
	for _, step := range sheet.Steps {
		if step.Done {
			step.Name += " (done)"
		}
		names = append(names, step.Name)
	}
	list := cmp.Or(strings.Join(names, ", "), "none yet")
	if sheet.At != "" {
		list += " | at " + sheet.At
	}
	if sheet.OffTime {
		list += offTime(sheet.Times)
	}
	if sheet.Move != "" {
		return list + " | " + w.nextMove(sheet.Move)
	}
	return list + w.advice(" | "+command(w.Module.Number, "check STEP VALUE")+" judges one") + w.advice(" | "+command(w.Module.Number, "hint")+" helps")
}

// Verdict is "right", or "wrong" and what can be said of it.
func Verdict(e *event.Checked) string {
	switch {
	case e.Right:
		return "right"
	case e.Slip != "":
		return "wrong | " + e.Slip
	case e.Agrees == 0:
		return "wrong | it differs from the first character"
	}
	return "wrong | it agrees for " + chat.Count(e.Agrees, "character")
}
