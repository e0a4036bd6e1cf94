package game

import (
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
)

// Outcome is all that the game has done since it was last asked.
type Outcome struct {
	Replies []chat.Reply
	Sounds  []string
	// Move is the line's move, such as "!1 cut 3", if its module accepted it. Only
	// then is it known to hold nothing but the module's own words.
	Move string
	// Struck says that there was a strike.
	Struck bool
	// Faults are the panics of modules that the game went on without.
	Faults []error

	// change lacks its clock and parts, which are encoded only on demand.
	change record.Change
	parts  []part
}

// Take returns the outcome, and starts a new one.
func (g *Game) Take() Outcome {
	out := g.out
	g.out = Outcome{}
	return out
}

// Changed reports whether there is anything to store.
func (o *Outcome) Changed() bool {
	return len(o.parts) > 0 || len(o.change.Timeline) > 0 || o.change.Erase != nil
}

func (g *Game) changed(p part) {
	if !slices.Contains(g.out.parts, p) {
		g.out.parts = append(g.out.parts, p)
	}
}

func (g *Game) changedBay(m *bay) {
	m.stale = true
	g.changed(m)
}

func (g *Game) say(reply chat.Reply) { g.out.Replies = append(g.out.Replies, reply) }

func (g *Game) play(sound string) { g.out.Sounds = append(g.out.Sounds, sound) }

// answer replies to a player, about a module unless m is nil.
func (g *Game) answer(to viewer.Player, m *bay, reply chat.Reply) {
	reply.To = to.ID
	if m != nil {
		reply.Module = m.number
		if m.ownedBy(to) {
			reply.Priority = chat.MustSend
		}
	}
	g.say(reply)
}

// tell is an answer that starts with the player's name.
func (g *Game) tell(to viewer.Player, m *bay, worth chat.Priority, text string) {
	g.answer(to, m, chat.Reply{Text: "@" + to.Name() + " " + text, Priority: worth})
}

// inform answers a question with a text that is the same for whoever asks.
func (g *Game) inform(r request, text string) {
	g.answer(r.from.Player, r.bay, chat.Reply{Text: text, Priority: chat.Answer})
}

// publish says a reply that belongs in the bomb's timeline too.
func (g *Game) publish(m *bay, reply chat.Reply) {
	if m != nil {
		reply.Module = m.number
	}
	g.say(reply)
	g.log(record.Entry{Text: reply.Text})
}

// post publishes news that is never dropped.
func (g *Game) post(m *bay, text string) {
	g.publish(m, chat.Reply{Text: text, Priority: chat.MustSend})
}

// announce is a post that goes ahead of any backlog.
func (g *Game) announce(m *bay, text string) {
	g.publish(m, chat.Reply{Text: text, Priority: chat.MustSend, Urgent: true})
}

func (g *Game) log(entry record.Entry) {
	entry.Timer = g.bomb.timer()
	g.out.change.Timeline = append(g.out.change.Timeline, entry)
}
