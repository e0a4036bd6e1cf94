package game

import (
	"cmp"
	"strings"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Move is a move on a module, or one of its kind's own looks.
type Move struct {
	onModule
	Text string
}

func (a Move) apply(g *Game, r request) error {
	if r.slot.IsLook(a.Text) {
		return g.bomb.Look(r.slot, r.Player, a.Text)
	}
	presses, err := g.plan(r.slot, r.Actor, a.Text)
	if err != nil {
		return err
	}
	if last := g.lastMoves[r.slot.Number]; g.Public && last.isRepeatedBy(r.Player, a.Text, g.bomb.Now) && g.bomb.WouldStrike(r.slot, presses) {
		return event.Refusal{Reason: event.RepeatedMove, Other: last.by}
	}
	g.lastMoves[r.slot.Number] = lastMove{a.Text, r.Player, g.bomb.Now}
	g.move(r.slot, r.Actor, a.Text, presses)
	return nil
}

// repeatSpan is about how long a viewer takes to type a move and see the answer.
const repeatSpan = 5 * time.Second

// lastMove is a module's latest move, unless that struck. When two viewers send the same
// right move at once, the first moves the module on, and the second must not strike for it.
type lastMove struct {
	text string
	by   viewer.Player
	at   time.Duration
}

func (m lastMove) isRepeatedBy(player viewer.Player, text string, now time.Duration) bool {
	return text == m.text && player.ID != m.by.ID && now-m.at < repeatSpan
}

// plan checks a move whole, and changes nothing.
func (g *Game) plan(s *bomb.Slot, by viewer.Actor, text string) ([]modules.Press, error) {
	if !g.Live() {
		return nil, event.NoBomb
	}
	if err := cmp.Or(s.CheckUnsolved(), g.checkRunning(), g.claims.CheckMove(s.Module, by)); err != nil {
		return nil, err
	}
	return g.bomb.Plan(s, text)
}

// move carries out what plan returned.
func (g *Game) move(s *bomb.Slot, by viewer.Actor, text string, presses []modules.Press) {
	g.emit(by.Player, s.Module, &event.Moved{Text: text, MessageID: by.MessageID})
	g.claims.Answer(s.Module, by.Player)
	g.bomb.Press(s, by.Player, presses)
}

// View shows a module's display. Text is what was typed after the word.
type View struct {
	onModule
	Text string
}

func (a View) apply(g *Game, r request) error {
	return g.bomb.Look(r.slot, r.Player, strings.TrimSpace("view "+a.Text))
}

// Cancel drops a module's waiting press, for its author or a mod.
type Cancel struct{ onUnsolved }

func (Cancel) apply(g *Game, r request) error {
	switch w := r.slot.Waiting; {
	case w == nil:
		return event.NoPress
	case w.Author.ID != r.ID && !r.IsMod():
		return event.Refusal{Reason: event.NotYourPress, Other: w.Author}
	}
	g.bomb.DropWaiting(r.slot, event.Drop{Reason: event.Cancelled, By: r.Player})
	return nil
}

// CancelOwn drops all of the actor's waiting presses.
type CancelOwn struct{ onLiveBomb }

func (CancelOwn) apply(g *Game, r request) error {
	if g.bomb.DropWaitingOf(r.ID, event.Drop{Reason: event.Cancelled, By: r.Player}) == 0 {
		return event.NoOwnPress
	}
	return nil
}
