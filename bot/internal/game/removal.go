package game

import (
	"slices"

	"defusebot/bot/internal/chat"
)

// Remove takes text that a mod deleted out of the game. A player who is sent
// away for long loses their claims and moves too.
func (g *Game) Remove(removal chat.Removal) {
	b := g.bomb
	// Clearing the whole chat judges nobody's text, and must not cost players their notes.
	if b == nil || removal.UserID == "" && removal.MessageID == "" {
		return
	}
	g.out.change.Erase = &removal
	if !g.Live() {
		return
	}
	g.eraseFromNotes(removal)
	for i, q := range b.queue {
		if removal.Covers(q.Author.ID, q.Author.MessageID) {
			b.queue[i].Deleted = true
			g.changed(&b.queue)
		}
	}
	if removal.Long {
		g.evict(removal.UserID)
	}
}

// evict does not name the player, who cannot answer and whose name may be the offence.
func (g *Game) evict(playerID string) {
	b := g.bomb
	b.queue = slices.DeleteFunc(b.queue, func(q queued) bool { return q.Author.ID == playerID })
	for _, m := range b.bays {
		if m.Waiting != nil && m.Waiting.Author.ID == playerID {
			m.Waiting = nil
			g.changedBay(m)
			g.post(m, m.title()+" has no waiting press any more: a mod removed its author")
		}
		if m.Take != nil && m.Take.By.ID == playerID {
			m.Take = nil
			g.changedBay(m)
		}
		if m.Owner != nil && m.Owner.ID == playerID {
			g.release(m)
		}
	}
}
