package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// waiting is the rest of a move, from a press whose time has not come.
type waiting struct {
	Author  viewer.Player   `json:"author"`
	Presses []modules.Press `json:"presses"`
	// due is aimed again whenever the clock jumps or changes speed.
	due time.Duration
}

// aim reports whether the press can still happen.
func (w *waiting) aim(b *bomb) bool {
	w.due = b.Clock.aim(w.Presses[0].Wait, b.now)
	return w.due != never
}

func (w *waiting) String() string { return w.Presses[0].Wait.Label + " (" + w.Author.Name() + ")" }

func (m *bay) checkIdle() error {
	if m.Waiting != nil {
		return fmt.Errorf("%s is busy: %s. Its author or a mod can %s", m.tag(), m.Waiting, m.command("cancel"))
	}
	return nil
}

func (g *Game) hold(m *bay, by viewer.Player, presses []modules.Press) {
	m.Waiting = &waiting{Author: by, Presses: presses}
	g.changedBay(m)
	if !m.Waiting.aim(g.bomb) {
		g.dropWaiting(m, "the clock will not show its time")
	} else if m.Owner == nil && g.checkMayOwn(m, by) == nil {
		g.setOwner(m, &by)
	}
}

func (g *Game) pressWaiting(m *bay) {
	w := m.Waiting
	m.Waiting = nil
	presses := slices.Clone(w.Presses)
	presses[0].Wait = nil
	g.attend(m)
	g.press(m, w.Author, presses, chat.MustSend)
}

// dropWaiting tells the author why, if there is a waiting press.
func (g *Game) dropWaiting(m *bay, reason string) {
	if m.Waiting != nil {
		g.tellDropped(m, m.Waiting.Author, reason)
		m.Waiting = nil
		g.changedBay(m)
	}
}

func (g *Game) tellDropped(m *bay, to viewer.Player, reason string) {
	g.tell(to, m, chat.MustSend, "your waiting press on "+m.tag()+" was dropped: "+reason)
}

func (g *Game) cancel(r request) error {
	switch w := r.bay.Waiting; {
	case w == nil:
		return fmt.Errorf("%s has no waiting press", r.bay.tag())
	case w.Author.ID == r.from.ID:
		g.dropWaiting(r.bay, "you cancelled it")
	case r.from.Mod:
		g.dropWaiting(r.bay, r.from.Name()+" cancelled it")
	default:
		return fmt.Errorf("only %s or a mod can cancel that press", w.Author.Name())
	}
	return nil
}

func (g *Game) cancelMine(r request) error {
	if g.dropWaitingOf(r.from.ID, "you cancelled it") == 0 {
		return errors.New("you have no waiting press")
	}
	return nil
}

// dropWaitingOf drops one player's presses or, for an empty ID, everyone's.
func (g *Game) dropWaitingOf(playerID, reason string) (dropped int) {
	for _, m := range g.bomb.bays {
		if m.Waiting != nil && (playerID == "" || m.Waiting.Author.ID == playerID) {
			g.dropWaiting(m, reason)
			dropped++
		}
	}
	return dropped
}
