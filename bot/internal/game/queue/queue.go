// Package queue holds moves until someone calls them.
package queue

import (
	"cmp"
	"slices"
	"strconv"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
)

const (
	limit        = 100
	playersLimit = 20
)

// ErrNotQueued refuses a pick that selects no move.
var ErrNotQueued error = chat.Refuse("no such move is queued").Advise(commands.Queue, "; !queue lists them")

// Queue has the oldest move first. Its JSON is a stored format.
type Queue []Move

// Move is a queued move.
type Move struct {
	Label  string       `json:"label,omitempty"`
	Module int          `json:"module"`
	Text   string       `json:"move"`
	Author viewer.Actor `json:"author"`
	// Unchecked says that the module could not vouch for the move's words, and
	// Deleted that a mod deleted its message. Either keeps it from being repeated.
	Unchecked bool `json:"unchecked,omitempty"`
	Deleted   bool `json:"deleted,omitempty"`
	// Outdated says that the module has since taken a move that was not queued ahead of this one.
	Outdated bool `json:"outdated,omitempty"`
	// Strikes are the bomb's when the move was queued.
	Strikes int `json:"strikes,omitempty"`
	// ForBoss says that a guard rail queued it, and that it runs once no boss awaits input.
	ForBoss bool `json:"for_boss,omitempty"`
}

// Follows reports whether two moves are one player's on one module, so that the later
// may build on the earlier.
func (m Move) Follows(other Move) bool {
	return m.Author.ID == other.Author.ID && m.Module == other.Module
}

// Pick selects moves by their label or module. The zero Pick selects all.
type Pick struct {
	Label  string
	Module int
}

// Has reports whether the pick selects a move.
func (p Pick) Has(m Move) bool {
	return (p.Label == "" || p.Label == m.Label) && (p.Module == 0 || p.Module == m.Module)
}

// Resolve reads the label "2" as module 2, and "all" as every move, unless a move has
// that label.
func (q Queue) Resolve(p Pick) (_ Pick, all bool) {
	if slices.ContainsFunc(q, p.Has) {
		return p, false
	}
	if number, err := strconv.Atoi(p.Label); err == nil && number > 0 {
		return Pick{Module: number}, false
	}
	if p.Label == "all" {
		return Pick{}, true
	}
	return p, false
}

// UnnamedFirst selects the moves with no label or, if there are none, all.
func (q Queue) UnnamedFirst() func(Move) bool {
	unnamed := func(m Move) bool { return m.Label == "" }
	if slices.ContainsFunc(q, unnamed) {
		return unnamed
	}
	return Pick{}.Has
}

// CheckAdd refuses a move that there is no room for, or whose label cannot be repeated.
func (q Queue) CheckAdd(m Move) error {
	own := 0
	for _, other := range q {
		if other.Author.ID == m.Author.ID {
			own++
		}
	}
	switch {
	case len(q) >= limit:
		return chat.Refuse("the queue is full at %d moves", limit).Advise(commands.Call, "; !call runs the oldest")
	case own >= playersLimit && !m.Author.IsMod():
		return chat.Refuse("the queue holds at most %d moves of yours", playersLimit).Advise(commands.Unqueue, "; !unq drops them")
	case modules.OffensiveNote(m.Label):
		return chat.Refuse("please give that move another name")
	}
	return nil
}

// Next is the place of the oldest picked move that check lets run. A move that cannot
// run holds up those that follow it, and no others.
func (q Queue) Next(picked func(Move) bool, check func(place int) error) (int, error) {
	var refusal error
	var blocked []Move
	for i, m := range q {
		if !picked(m) || slices.ContainsFunc(blocked, m.Follows) {
			continue
		}
		err := check(i)
		if err == nil {
			return i, nil
		}
		blocked = append(blocked, m)
		if refusal == nil {
			refusal = chat.Refuse("%s's move stays queued until it can run", m.Author.Name()).Advise(commands.Unqueue, ", or until !unq !%d", m.Module).Because(err)
		}
	}
	return 0, cmp.Or(refusal, ErrNotQueued)
}

// Outdate marks every move on a module.
func (q Queue) Outdate(module int) {
	for i, m := range q {
		q[i].Outdated = m.Outdated || m.Module == module
	}
}

// Take removes a move that is about to run, and outdates the moves that it overtakes. If another viewer
// has queued the same move, it was for the same display, so that viewer's moves are outdated too.
func (q *Queue) Take(place int) {
	taken := (*q)[place]
	for i, m := range *q {
		doubled := func(other Move) bool { return other.Follows(m) && !other.Follows(taken) && other.Text == taken.Text }
		if m.Module == taken.Module && (i < place || slices.ContainsFunc((*q)[:i+1], doubled)) {
			(*q)[i].Outdated = true
		}
	}
	*q = slices.Delete(*q, place, place+1)
}

// Drop removes the unwanted moves, and tells each author why, unless that is empty.
func (q *Queue) Drop(out event.Emitter, why chat.Text, unwanted func(Move) bool) (dropped int) {
	var authors []viewer.Player
	lost := map[string]int{}
	*q = slices.DeleteFunc(*q, func(m Move) bool {
		if !unwanted(m) {
			return false
		}
		lost[m.Author.ID]++
		if lost[m.Author.ID] == 1 && why != nil {
			authors = append(authors, m.Author.Player)
		}
		dropped++
		return true
	})
	for _, author := range authors {
		text := append(chat.Say("%s of yours dropped: ", chat.Count(lost[author.ID], "queued move")), why...)
		out.Emit(author, event.Module{}, &event.Told{Text: text, Priority: chat.Answer})
	}
	return dropped
}

// Erase keeps the moves of deleted messages from being repeated. They can still be called.
func (q Queue) Erase(removal chat.Removal) {
	for i, m := range q {
		q[i].Deleted = m.Deleted || removal.Covers(m.Author.ID, m.Author.MessageID)
	}
}

// Shown is the move without whatever may not be repeated.
func (m Move) Shown() Move {
	if m.Deleted {
		m.Label = ""
	}
	if m.Deleted || m.Unchecked {
		m.Text = ""
	}
	return m
}

// Command is the move as it was typed, such as "!1 cut 3".
func (m Move) Command() string { return event.Module{Number: m.Module}.Command(m.Text) }
