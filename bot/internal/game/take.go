package game

import (
	"fmt"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

const leastTimeToDefend = time.Minute

// take is a request for another's module, which succeeds at the bomb's now At.
type take struct {
	By viewer.Player `json:"by"`
	At time.Duration `json:"at"`
}

func (g *Game) take(r request) error {
	m := r.bay
	switch {
	case m.Owner == nil, m.ownedBy(r.from.Player):
		return g.claim(r)
	case m.Take != nil:
		return fmt.Errorf("%s has already asked for %s", m.Take.By.Name(), m.tag())
	}
	if err := g.checkMayOwn(m, r.from.Player); err != nil {
		return err
	}
	wait := max(m.kind.Allowance/10, leastTimeToDefend)
	m.Take = &take{By: r.from.Player, At: g.bomb.now + wait}
	g.changedBay(m)
	warning := fmt.Sprintf("%s wants %s. Type %s or make a move within %s to keep it", r.from.Name(), m.title(), m.command("mine"), minutes(wait))
	if m.Owner.ID == "" {
		g.tell(r.from.Player, m, chat.MustSend, fmt.Sprintf("%s is yours in %s, unless its owner turns up", m.tag(), minutes(wait)))
	} else {
		g.tell(*m.Owner, m, chat.MustSend, warning)
	}
	return nil
}

func (g *Game) mine(r request) error {
	m := r.bay
	switch {
	case !m.ownedBy(r.from.Player):
		return g.claim(r)
	case m.Take == nil:
		return fmt.Errorf("%s is yours, and nobody has asked for it", m.tag())
	}
	g.defend(m, r.from.Player)
	return nil
}

// defend ends a take if it is the owner who has acted.
func (g *Game) defend(m *bay, player viewer.Player) {
	if m.Take != nil && m.ownedBy(player) {
		g.tell(m.Take.By, m, chat.Answer, player.Name()+" keeps "+m.tag())
		m.Take = nil
		g.changedBay(m)
	}
}

func (g *Game) finishTake(m *bay) {
	taker := m.Take.By
	if err := g.checkMayOwn(m, taker); err != nil {
		m.Take = nil
		g.changedBay(m)
		g.tell(taker, m, chat.Answer, m.tag()+" stays with "+m.ownerName()+": "+err.Error())
		return
	}
	g.handOver(m, taker)
}
