package render

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
)

// sharingEvent words the events of claims, the queue and notes.
func (w *writer) sharingEvent(e event.Event) {
	m := w.Module
	switch e := e.(type) {
	case *event.Claimed:
		w.mention(chat.MustSend, title(m)+" is yours"+w.advice(". An example move: "+strings.ReplaceAll(m.Kind.Example, "!1", "!"+strconv.Itoa(m.Number)))+" | manual: "+m.Kind.ManualURL())
	case *event.ClaimAdvised:
		w.mention(chat.Refusal, "a claim protects your work on "+tag(m)+": type "+command(m.Number, "claim"))
	case *event.Reserved:
		w.mention(chat.MustSend, tag(m)+" is kept for that login, which has not played here yet. If it was a typo, assign it again")
	case *event.Released:
		w.fact(title(m) + " is free to claim")
	case *event.TakeAsked:
		w.mention(chat.MustSend, e.Taker+" wants "+title(m)+". "+w.howToKeep(e))
	case *event.TakeUnopposed:
		w.mention(chat.MustSend, tag(m)+" is yours in "+minutes(e.Wait)+", unless its owner turns up")
	case *event.TakeAnswered:
		w.mention(chat.Answer, e.Owner+" keeps "+tag(m))
	case *event.TakeWithdrawn:
		w.mention(chat.Answer, "your take of "+tag(m)+" is withdrawn")
	case *event.Queued:
		w.queued(e)
	case *event.Called:
		move := e.Move.Author + "'s " + QueuedMove(e.Move)
		if w.Player.ID == "" {
			move = "The boss awaits nothing, so " + move + " runs"
		} else {
			move = w.Player.Name() + " calls " + move
		}
		// The timeline has the move itself, where a deletion can erase it.
		w.out.Replies = append(w.out.Replies, chat.Reply{Text: move, Priority: chat.MustSend, Urgent: true, Module: m.Number, Quotes: true})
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

func (w *writer) howToKeep(e *event.TakeAsked) string {
	if e.Firm {
		return "You have had it for its whole allowance, so it is theirs in " + minutes(e.Wait) + " unless you solve it"
	}
	return cmp.Or(w.advice("Type "+command(w.Module.Number, "mine")+" or make"), "Make") + " a move within " + minutes(e.Wait) + " to keep it"
}

func (w *writer) queued(e *event.Queued) {
	text := "your move on " + tag(w.Module) + " is queued"
	if e.Boss.Number == 0 {
		w.mention(chat.Answer, text+", in place "+strconv.Itoa(e.Place)+w.advice("; !call runs the oldest"))
		return
	}
	w.mention(chat.MustSend, text+", since a solve now could strike on "+title(e.Boss)+". It runs by itself once that has its answer"+
		w.advice(". If nobody can give it, type "+command(e.Boss.Number, "votesolve")))
}
