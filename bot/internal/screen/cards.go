package screen

import (
	"slices"
	"strings"
	"time"

	"defusebot/bot/internal/card"
	"defusebot/bot/internal/game/round"
	"defusebot/bot/internal/render"
	"defusebot/bot/internal/scene"
)

const (
	// A card stays for leastShown, and if no other waits for mostShown.
	leastShown, mostShown = 30 * time.Second, 2 * time.Minute
	mostWaiting           = 3
)

// cards are the rules that chat has asked for. The first is on show.
type cards struct {
	queue []render.Card
	// shownAt is the game's uptime when the first card was first drawn, if drawn is not nil.
	shownAt time.Duration
	drawn   *scene.Card
	// revision is that of the module's tile when the card was drawn.
	revision uint64
}

// add puts an owner's card ahead of the others that wait.
func (c *cards) add(asked render.Card) {
	same := func(other render.Card) bool { return other.Module == asked.Module && other.Step == asked.Step }
	if slices.ContainsFunc(c.queue, same) {
		return
	}
	place := len(c.queue)
	for asked.ToOwner && place > 1 && !c.queue[place-1].ToOwner {
		place--
	}
	c.queue = slices.Insert(c.queue, place, asked)
	c.queue = c.queue[:min(len(c.queue), 1+mostWaiting)]
}

// left is how much longer the first card stays.
func (c *cards) left(now time.Duration) time.Duration {
	if c.drawn == nil {
		c.shownAt = now
	}
	if len(c.queue) > 1 {
		return c.shownAt + leastShown - now
	}
	return c.shownAt + mostShown - now
}

// drawCard follows the module from stage to stage, until it is solved.
func (s *Screen) drawCard(drawn *scene.Scene, r *round.Round, now time.Duration) {
	c := &s.cards
	for len(c.queue) > 0 && (c.left(now) <= 0 || r.Slot(c.queue[0].Module).Solved != nil) {
		c.queue, c.drawn = c.queue[1:], nil
	}
	if len(c.queue) == 0 {
		return
	}
	slot := r.Slot(c.queue[0].Module)
	if revision := s.tiles[slot.Number].revision; c.drawn == nil || c.revision != revision {
		rules := slot.Rules(c.queue[0].Step)
		title := strings.TrimSuffix(slot.Title()+" rules: "+rules.Step, ": ")
		c.drawn, c.revision = &scene.Card{Module: slot.Number, Title: title, Card: card.Draw(rules, slot.Number)}, revision
	}
	drawn.Bomb.Card = c.drawn
	drawn.RefreshWithin(c.left(now))
}
