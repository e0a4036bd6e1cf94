package render

import (
	"fmt"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
)

// sharingEvent words the events of claims, the queue and notes.
func (w *writer) sharingEvent(e event.Event) {
	m := w.Module
	switch e := e.(type) {
	case *event.Claimed:
		w.mention(chat.MustSend, title(m)+" is yours. A move looks like "+command(m.Number, m.Kind.Example))
	case *event.Reserved:
		w.mention(chat.MustSend, tag(m)+" is kept for that login, which has not played here yet. If it was a typo, assign it again")
	case *event.Released:
		w.fact(title(m) + " is free to claim")
	case *event.TakeAsked:
		w.mention(chat.MustSend, fmt.Sprintf("%s wants %s. Type !%d mine or make a move within %s to keep it", e.Taker, title(m), m.Number, minutes(e.Wait)))
	case *event.TakeUnopposed:
		w.mention(chat.MustSend, tag(m)+" is yours in "+minutes(e.Wait)+", unless its owner turns up")
	case *event.TakeAnswered:
		w.mention(chat.Answer, e.Owner+" keeps "+tag(m))
	case *event.Queued:
		w.mention(chat.Answer, fmt.Sprintf("your move on %s is queued, in place %d; !call runs the oldest", tag(m), e.Place))
	case *event.Unqueued:
		if e.Reason != event.AuthorRemoved {
			w.mention(chat.Answer, chat.Count(e.Count, "queued move")+" of yours dropped: "+w.whyDropped(e.Drop))
		}
	case *event.CallStopped:
		w.mention(chat.Answer, "the strike stopped the call, with "+chat.Count(e.Left, "move")+" still queued")
	case *event.NoteChanged:
		done := "saved"
		if e.Cleared {
			done = "cleared"
		}
		w.mention(chat.Answer, fmt.Sprintf("notes %d %s", e.Number, done))
	}
}
