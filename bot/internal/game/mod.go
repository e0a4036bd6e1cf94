package game

import (
	"errors"
	"fmt"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/modules/catalog"
)

func (g *Game) reset(r request) error {
	m := r.bay
	g.announce(m, m.title()+" reset by "+r.from.Name())
	g.dropMovesOn(m, "the module was reset")
	g.attend(m)
	g.showAfter(m, r.from.Player, g.deal(m), chat.MustSend)
	return nil
}

func (g *Game) forceSolve(r request) error {
	g.announce(r.bay, r.bay.title()+" solved"+byline(r.from.Player, 0))
	g.disarm(r.bay, r.from.Player, true)
	return nil
}

func (g *Game) forceExplode(r request) error {
	g.explode("on the order of " + r.from.Name())
	return nil
}

// longestClock keeps the clock's arithmetic far from overflow.
const longestClock = 10 * catalog.MaxTime

func (g *Game) addTime(r request) error {
	words := strings.Fields(r.Text)
	span, used, err := readSpan(words)
	switch {
	case err != nil || used < len(words):
		return errSpan
	case g.bomb.Clock.CountsUp:
		return errors.New("a zen bomb's clock counts up, so it needs no more time")
	case g.bomb.timer()+span > longestClock:
		return fmt.Errorf("the clock holds at most %s", minutes(longestClock))
	}
	g.shiftClock(span)
	g.announce(nil, minutes(span)+" added by "+r.from.Name()+" | "+g.Status())
	return nil
}

func (g *Game) stop(r request) error {
	b := g.bomb
	switch {
	case g.Live():
		reason := "stopped by " + r.from.Name()
		waiting, queued := g.dropWaitingOf("", reason), g.dropQueued(func(queued) bool { return true }, reason)
		g.post(nil, fmt.Sprintf("Stopped by %s: %s and %s dropped", r.from.Name(), chat.Count(waiting, "waiting move"), chat.Count(queued, "queued move")))
	case b != nil && b.NextAt != 0:
		b.NextAt = 0
		g.changed(&b.casing)
		g.say(chat.Reply{Text: "The next bomb is called off. " + g.howToStart(), Priority: chat.MustSend})
	default:
		return g.errNoBomb()
	}
	return nil
}
