package render

import (
	"fmt"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
)

// moduleNews words what happens on one module.
func (v Voice) moduleNews(e event.Event) {
	m := v.Module
	switch e := e.(type) {
	case *event.Moved:
		v.Moves, v.TurnedTo = append(v.Moves, Move{v.Player, m.Command(e.Text), e.MessageID}), append(v.TurnedTo, m.Number)
		v.log(record.Entry{Text: v.Player.Name(), Move: m.Command(e.Text), UserID: v.Player.ID, MessageID: e.MessageID})
	case *event.Called:
		v.called(e)
	case *event.Shown:
		v.shown(e)
	case *event.Solved:
		text := m.Title() + " solved" + v.byline(e.Points)
		if e.Won > 0 {
			text += " | " + chat.Minutes(e.Won) + " won"
		}
		v.Sounds = append(v.Sounds, "solve")
		v.urgent(chat.Good, text+healthFields(v.Status))
	case *event.Awarded:
		v.urgent(chat.Good, m.Title()+" "+e.What+v.byline(e.Points)+healthFields(v.Status))
	case *event.Struck:
		v.Struck, v.Sounds = true, append(v.Sounds, "strike")
		v.urgent(chat.Bad, v.strike(e))
	case *event.Posted:
		v.Announce(chat.Reply{Title: m.Title(), Text: m.Address(e.Text), Urgent: e.Urgent})
		if !m.Needy() {
			v.Readings = append(v.Readings, Reading{Module: m.Number, Text: m.Address(e.Text)})
		}
		// The timeline has the post without the name.
		if e.Owner != nil && e.Owner.ID != "" {
			v.Replies[len(v.Replies)-1].Text += " | @" + e.Owner.Name()
		}
	case *event.Sounded:
		v.Sounds = append(v.Sounds, string(e.Sound))
	case *event.PressDropped:
		// A removed player cannot answer, and their name may be the offence.
		if e.Why == nil {
			v.Announce(chat.Reply{Text: m.Title() + " has no waiting press any more: a mod removed its author"})
		} else {
			v.Mention(chat.MustSend, append(chat.Say("your waiting press on %s was dropped: ", m.Tag()), e.Why...))
		}
	case *event.Claimed:
		v.Mention(chat.MustSend, append(chat.Say("%s is yours. To move, type %s", m.Title(), m.Address(m.Kind.Example)), m.OfferRules()...))
	case *event.Released:
		if e.Reserved {
			v.TurnedTo = append(v.TurnedTo, m.Number)
			v.Mention(chat.MustSend, chat.Say("%s is kept for that login, which has not played here yet. If it was a typo, assign it again", m.Tag()))
		} else {
			v.Reply(chat.Reply{Text: m.Title() + " is free to claim", Priority: chat.Answer})
		}
	case *event.Asked:
		for _, text := range Pack(e.Fields, fmt.Sprintf("Question %d, continued: ", e.Number)) {
			v.Announce(chat.Reply{Text: text, Cue: true})
		}
	case *event.Faulted:
		v.Faults = append(v.Faults, e)
	}
}

func (v Voice) called(e *event.Called) {
	move := e.Author + "'s " + v.Module.Command(e.Text)
	text := v.Player.Name() + " calls " + move
	if v.Player.ID == "" {
		text = "The boss awaits nothing, so " + move + " runs"
	}
	// The timeline has the move itself, where a deletion can erase it.
	v.Replies = append(v.Replies, chat.Reply{Text: text, Priority: chat.MustSend, Urgent: true, Module: v.Module.Number, Quotes: true})
}

// shown adds a display, which a newer one may replace unless it is shown only once.
func (v Voice) shown(e *event.Shown) {
	v.TurnedTo = append(v.TurnedTo, v.Module.Number)
	if e.Extra {
		v.Readings = append(v.Readings, Reading{v.Module.Number, e.Page, v.Module.Address(e.Text)})
	}
	reply := chat.Reply{Title: v.Module.Title(), Text: e.String(), Page: e.Page, Priority: chat.View}
	if e.Once {
		reply.Priority = chat.MustSend
	}
	// By the module contract, a post that starts with the display stands in for the display.
	if e.Posted == "" || !strings.HasPrefix(e.Posted, reply.Text) {
		reply.Text = v.Module.Address(reply.Text)
		v.Reply(reply)
	}
}

func (v Voice) strike(e *event.Struck) string {
	text := " on " + v.Module.Title() + v.byline(e.Points)
	if e.Lockout > 0 {
		text = "Strike" + text + " | not counted, and " + v.Player.Name() + " cannot move for " + chat.Minutes(e.Lockout)
	} else {
		text = "Strike " + strikeCount(v.Status) + text
	}
	if e.Lost > 0 {
		text += " | " + chat.Minutes(e.Lost) + " lost"
	}
	if e.Cause != "" {
		text += " | " + e.Cause
	}
	return text + healthFields(v.Status) + v.Words(e.Advice)
}

// byline is " by alice (+40)". A strike can have no author, and not every mode has points.
func (v Voice) byline(points int) string {
	switch {
	case v.Player.ID == "":
		return ""
	case !v.Status.Scored:
		return " by " + v.Player.Name()
	}
	return fmt.Sprintf(" by %s (%+d)", v.Player.Name(), points)
}
