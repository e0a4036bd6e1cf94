package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

const (
	queueLimit        = 100
	playersQueueLimit = 20
)

// queue holds moves until they are called, oldest first.
type queue []queued

type queued struct {
	Label  string `json:"label,omitempty"`
	Module int    `json:"module"`
	Move   string `json:"move"`
	Author author `json:"author"`
	// Unchecked says that the module could not vouch for the move's words, and
	// Deleted that a mod deleted its message. Either keeps it from being repeated.
	Unchecked bool `json:"unchecked,omitempty"`
	Deleted   bool `json:"deleted,omitempty"`
	// Safe says that the move would not have struck when it was queued. It is a secret.
	Safe bool `json:"safe,omitempty"`
}

func (q queued) shown() (label, command string) {
	label, move := q.Label, q.Move
	if q.Deleted {
		label = ""
	}
	if q.Unchecked || q.Deleted {
		move = "…"
	}
	return label, "!" + strconv.Itoa(q.Module) + " " + move
}

// picks reports whether a request's NAME or !1, if it has one, means this move.
func (r request) picks(q queued) bool {
	return (r.Label == "" || r.Label == q.Label) && (r.Number == 0 || r.Number == q.Module)
}

func (g *Game) enqueue(r request) error {
	b, m := g.bomb, r.bay
	own, buildsOnAnother := 0, false
	for _, q := range b.queue {
		if q.Author.ID == r.from.ID {
			own++
			buildsOnAnother = buildsOnAnother || q.Module == m.number
		}
	}
	switch {
	case len(b.queue) >= queueLimit:
		return fmt.Errorf("the queue is full at %d moves; !call runs the oldest", queueLimit)
	case own >= playersQueueLimit && !r.from.Mod:
		return fmt.Errorf("the queue holds at most %d moves of yours; !unq drops them", playersQueueLimit)
	case modules.OffensiveNote(r.Label):
		return errors.New("please give that move another name")
	case m.isLook(r.Text):
		return errors.New("that only looks, so it needs no queue")
	}
	if err := m.checkOwner(r.from); err != nil {
		return err
	}
	// A move that is refused now may be right by the time that it is called.
	presses, err := m.Module.Plan(&g.turn(m).Bomb, r.Text)
	if _, isTypo := errors.AsType[modules.Typo](err); isTypo {
		return m.refuse(err)
	}
	safe := err == nil && !buildsOnAnother && !g.strikesInRehearsal(m, presses)
	b.queue = append(b.queue, queued{Label: r.Label, Module: m.number, Move: r.Text, Author: r.from, Unchecked: err != nil, Safe: safe})
	g.changed(&b.queue)
	g.defend(m, r.from.Player)
	g.tell(r.from.Player, m, chat.Answer, fmt.Sprintf("your move on %s is queued, in place %d; !call runs the oldest", m.tag(), len(b.queue)))
	return nil
}

func (g *Game) call(r request) error {
	if err := g.checkRunning(); err != nil {
		return err
	}
	return g.callNext(g.labelAsNumber(r))
}

// labelAsNumber reads "!call 2" as "!call !2", unless a move has that name.
func (g *Game) labelAsNumber(r request) request {
	number, err := strconv.Atoi(r.Label)
	if err == nil && number > 0 && !slices.ContainsFunc(g.bomb.queue, r.picks) {
		r.Label, r.Number = "", number
	}
	return r
}

// sequence is one player's queued moves on one module, which may build on each other.
type sequence struct {
	playerID string
	module   int
}

func (q queued) sequence() sequence { return sequence{q.Author.ID, q.Module} }

// callNext runs the oldest picked move that can run. One that cannot stays queued,
// and so does the rest of its sequence.
func (g *Game) callNext(r request) error {
	b := g.bomb
	var refusal error
	blocked := map[sequence]bool{}
	for i, q := range b.queue {
		if !r.picks(q) || blocked[q.sequence()] {
			continue
		}
		m := b.bays[q.Module-1]
		presses, err := g.plan(m, q.Author, q.Move)
		if err != nil {
			blocked[q.sequence()] = true
			refusal = cmp.Or(refusal, fmt.Errorf("%s's move stays queued until it can run, or until !unq !%d: %w", q.Author.Name(), q.Module, err))
			continue
		}
		if q.Safe && g.strikesInRehearsal(m, presses) {
			g.dropQueued(func(other queued) bool { return other.sequence() == q.sequence() }, m.tag()+" has moved on since")
			return nil
		}
		b.queue = slices.Delete(b.queue, i, i+1)
		g.changed(&b.queue)
		if q.Deleted {
			q.Move = "…"
		}
		g.move(m, q.Author, q.Move, presses)
		return nil
	}
	return cmp.Or(refusal, errNotQueued)
}

var errNotQueued = errors.New("no such move is queued; !queue lists them")

func (g *Game) callAll(r request) error {
	b, strikes := g.bomb, g.bomb.Strikes
	err := g.call(r)
	for err == nil && len(b.queue) > 0 && b.Strikes == strikes {
		err = g.callNext(r)
	}
	if g.endIfDecided(); err == nil && len(b.queue) > 0 {
		g.tell(r.from.Player, nil, chat.Answer, "the strike stopped the call, with "+chat.Count(len(b.queue), "move")+" still queued")
	}
	return err
}

func (g *Game) unqueue(r request) error {
	r = g.labelAsNumber(r)
	anyones := r.from.Mod && (r.Label != "" || r.Number != 0)
	dropped := g.dropQueued(func(q queued) bool {
		return r.picks(q) && (anyones || q.Author.ID == r.from.ID)
	}, "unqueued by "+r.from.Name())
	if dropped == 0 {
		return errors.New("you have no such move queued")
	}
	return nil
}

// dropQueued tells each author once.
func (g *Game) dropQueued(unwanted func(queued) bool, reason string) (dropped int) {
	b := g.bomb
	var authors []viewer.Player
	lost := map[string]int{}
	b.queue = slices.DeleteFunc(b.queue, func(q queued) bool {
		if !unwanted(q) {
			return false
		}
		if lost[q.Author.ID]++; lost[q.Author.ID] == 1 {
			authors = append(authors, q.Author.Player)
		}
		dropped++
		return true
	})
	for _, player := range authors {
		g.changed(&b.queue)
		g.tell(player, nil, chat.Answer, chat.Count(lost[player.ID], "queued move")+" of yours dropped: "+reason)
	}
	return dropped
}

func (g *Game) listQueue(r request) error {
	var items []string
	for _, q := range g.bomb.queue {
		label, command := q.shown()
		if label != "" {
			command = label + ": " + command
		}
		items = append(items, command+" ("+q.Author.Name()+")")
	}
	if items == nil {
		items = []string{"empty"}
	}
	g.answer(r.from.Player, nil, chat.Reply{Text: fit("Queue: ", items, ", "), Priority: chat.Answer, Quotes: true})
	return nil
}
