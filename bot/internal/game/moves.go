package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

func (g *Game) moveOrLook(r request) error {
	if r.bay.isLook(r.Text) {
		return g.look(r, r.Text)
	}
	presses, err := g.plan(r.bay, r.from, r.Text)
	if err != nil {
		return err
	}
	g.out.Move = r.bay.command(r.Text)
	g.move(r.bay, r.from, r.Text, presses)
	return nil
}

// plan checks a move whole, and changes nothing.
func (g *Game) plan(m *bay, from author, move string) ([]modules.Press, error) {
	if !g.Live() {
		return nil, g.errNoBomb()
	}
	if err := cmp.Or(m.checkUnsolved(), g.checkRunning(), m.checkOwner(from), m.checkIdle()); err != nil {
		return nil, err
	}
	presses, err := m.Module.Plan(&g.turn(m).Bomb, move)
	if err != nil {
		return nil, m.refuse(err)
	}
	at := g.bomb.now
	for _, press := range presses {
		if press.Wait == nil {
			continue
		}
		if at = g.bomb.Clock.aim(press.Wait, at); at == never {
			return nil, fmt.Errorf("%s: the clock reads %s and will not show that time", m.tag(), minutes(g.bomb.timer()))
		}
	}
	return presses, nil
}

// refuse words a module's error for chat.
func (m *bay) refuse(err error) error {
	typo, isTypo := errors.AsType[modules.Typo](err)
	switch {
	case !isTypo:
		return fmt.Errorf("%s: %w", m.tag(), err)
	case typo.Try == "":
		return fmt.Errorf("%s: %w. A move looks like %s; see %s", m.tag(), err, m.command(m.kind.Example), m.command("help"))
	}
	return fmt.Errorf("%s: %w. Try %s", m.tag(), err, m.command(typo.Try))
}

// move carries out what plan returned.
func (g *Game) move(m *bay, from author, move string, presses []modules.Press) {
	g.log(record.Entry{Text: from.Name(), Move: m.command(move), UserID: from.ID, MessageID: from.MessageID})
	g.attend(m)
	g.defend(m, from.Player)
	g.press(m, from.Player, presses, chat.View)
}

// press works through presses up to a strike, a solve, or one that has to wait.
func (g *Game) press(m *bay, by viewer.Player, presses []modules.Press, worth chat.Priority) {
	var done effects
	turn := g.turn(m)
	for i, press := range presses {
		if g.mustWait(press) {
			g.hold(m, by, presses[i:])
			worth = chat.MustSend
			break
		}
		turn.Effects = turn.Effects[:0]
		m.Module.Press(turn, press.Button)
		done = done.and(g.carryOut(m, turn, by))
		if done.stopped != "" {
			if slices.ContainsFunc(presses[i+1:], func(p modules.Press) bool { return p.Wait != nil }) {
				g.tellDropped(m, by, done.stopped)
			}
			break
		}
	}
	g.showAfter(m, by, done, worth)
}

func (g *Game) mustWait(press modules.Press) bool {
	return press.Wait != nil && g.bomb.Clock.aim(press.Wait, g.bomb.now) > g.bomb.now
}

// showAfter posts the display, unless the module is solved or has just posted it.
func (g *Game) showAfter(m *bay, to viewer.Player, done effects, worth chat.Priority) {
	if m.Solved != nil {
		return
	}
	if done.struck {
		worth = chat.MustSend
	}
	if text, page := g.display(m); done.posted == "" || !strings.HasPrefix(done.posted, text) {
		g.answer(to, m, chat.Reply{Text: m.title() + ": " + text, Priority: worth, Page: page})
	}
}
