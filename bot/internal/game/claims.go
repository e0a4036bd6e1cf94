package game

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

var login = regexp.MustCompile(`^\w{1,25}$`)

func (m *bay) ownedBy(player viewer.Player) bool {
	if m.Owner != nil && m.Owner.ID == "" {
		return m.Owner.Login == player.Login
	}
	return m.Owner != nil && m.Owner.ID == player.ID
}

// ownerName does not repeat a name that only a mod has typed.
func (m *bay) ownerName() string {
	if m.Owner.ID == "" {
		return "a newcomer"
	}
	return m.Owner.Name()
}

// recognise fills in an owner who was assigned unseen, or has a new name.
func (g *Game) recognise(m *bay, player viewer.Player) {
	if m.ownedBy(player) && *m.Owner != player {
		m.Owner = new(player)
		g.changedBay(m)
	}
}

func (g *Game) setOwner(m *bay, owner *viewer.Player) {
	m.Owner, m.Take = owner, nil
	g.changedBay(m)
	if owner != nil {
		g.attend(m)
	}
}

func (m *bay) errClaimed() error {
	return fmt.Errorf("%s is claimed by %s. Ask for it with %s", m.tag(), m.ownerName(), m.command("take"))
}

func (m *bay) checkOwner(from author) error {
	if m.Owner != nil && !m.ownedBy(from.Player) && !from.Mod {
		return m.errClaimed()
	}
	return nil
}

func (m *bay) checkClaimable() error {
	if m.kind.Boss {
		return fmt.Errorf("%s is a boss, which everyone shares: it cannot be claimed", m.tag())
	}
	return nil
}

func (g *Game) checkMayOwn(m *bay, player viewer.Player) error {
	if err := m.checkClaimable(); err != nil {
		return err
	}
	if held := g.bomb.where(func(other *bay) bool { return other.ownedBy(player) }); len(held) >= g.rules.ClaimLimit {
		return fmt.Errorf("you already have %s. Solve one, or give one up with %s", chat.Count(len(held), "claim"), held[0].command("unclaim"))
	}
	return nil
}

func (b *bomb) where(wanted func(*bay) bool) []*bay {
	return slices.DeleteFunc(slices.Clone(b.bays), func(m *bay) bool { return !wanted(m) })
}

func isFree(m *bay) bool { return m.Solved == nil && m.Owner == nil && !m.kind.Boss }

func (g *Game) claim(r request) error {
	m := r.bay
	if !m.ownedBy(r.from.Player) {
		if m.Owner != nil {
			return m.errClaimed()
		}
		if err := g.checkMayOwn(m, r.from.Player); err != nil {
			return err
		}
	}
	g.handOver(m, r.from.Player)
	return nil
}

// handOver shows the module to its new owner, with an example move.
func (g *Game) handOver(m *bay, to viewer.Player) {
	g.setOwner(m, &to)
	g.tell(to, m, chat.MustSend, m.title()+" is yours. A move looks like "+m.command(m.kind.Example))
	g.show(m, to)
}

func (g *Game) claimAny(r request) error {
	if r.bay = g.bomb.forNewcomer(); !isFree(r.bay) {
		return errors.New("no module is free; !claims shows who has which")
	}
	return g.claim(r)
}

// forNewcomer is a live bomb's quickest free module or, with none free, an unsolved one.
func (b *bomb) forNewcomer() *bay {
	if free := b.where(isFree); len(free) > 0 {
		return slices.MinFunc(free, func(x, y *bay) int { return cmp.Compare(x.kind.Allowance, y.kind.Allowance) })
	}
	return b.where(func(m *bay) bool { return m.Solved == nil })[0]
}

func (g *Game) unclaim(r request) error {
	m := r.bay
	switch {
	case m.Owner == nil:
		return fmt.Errorf("%s is not claimed", m.tag())
	case !m.ownedBy(r.from.Player) && !r.from.Mod:
		return fmt.Errorf("only %s or a mod can unclaim %s", m.ownerName(), m.tag())
	}
	g.release(m)
	return nil
}

// release passes a module on to whoever has asked for it, or else frees it.
func (g *Game) release(m *bay) {
	if m.Take != nil && g.checkMayOwn(m, m.Take.By) == nil {
		g.handOver(m, m.Take.By)
		return
	}
	g.setOwner(m, nil)
	g.say(chat.Reply{Text: m.title() + " is free to claim", Priority: chat.Answer, Module: m.number})
}

// assign is not bound by the claim limit, so that a mod can fix anything.
func (g *Game) assign(r request) error {
	m := r.bay
	if err := m.checkClaimable(); err != nil {
		return err
	}
	name := strings.TrimPrefix(r.Text, "@")
	if player, seen := g.world.FindPlayer(name); seen {
		g.handOver(m, player)
		return nil
	}
	if !login.MatchString(name) {
		return fmt.Errorf("that is no Twitch login. Try %s", m.command("assign NAME"))
	}
	g.setOwner(m, &viewer.Player{Login: name})
	g.tell(r.from.Player, m, chat.MustSend, m.tag()+" is kept for that login, which has not played here yet. If it was a typo, assign it again")
	return nil
}

func (g *Game) listClaims(r request) error {
	claimed := g.bomb.where(func(m *bay) bool { return m.Owner != nil })
	if len(claimed) == 0 {
		g.inform(r, "Claims: none")
		return nil
	}
	long := func(m *bay) string { return m.kind.Name + " (" + m.ownerName() + ")" }
	g.inform(r, listBays("Claims: ", claimed, long, (*bay).ownerName))
	return nil
}

func (g *Game) listUnclaimed(r request) error {
	if free := g.bomb.where(isFree); len(free) > 0 {
		g.inform(r, listBays("Unclaimed: ", free, kindName, kindName))
	} else {
		g.inform(r, "Unclaimed: none")
	}
	return nil
}
