package overlay

import (
	"cmp"
	"slices"

	"defusebot/bot/internal/scene"
)

// slot is one module as the game last gave it, and as it was last sent.
type slot struct {
	latest scene.Module
	stale  bool
	shown  scene.Module
}

// updateSlots returns the modules that now look different. Only those in a large
// place are drawn, and a picture is sent only if it is new, so that a flashing
// light's animation does not restart.
func (sent *sentState) updateSlots(changed []scene.Module) []scene.Module {
	if len(changed) == 0 {
		return nil
	}
	for _, m := range changed {
		sent.slots[m.Number-1].latest, sent.slots[m.Number-1].stale = m, true
	}
	large := chooseLarge(convert(sent.slots, func(s slot) scene.Module { return s.latest }))
	var patch []scene.Module
	for i := range sent.slots {
		slot := &sent.slots[i]
		isLarge := slices.Contains(large, slot.latest.Number)
		if !slot.stale && isLarge == slot.shown.Large {
			continue
		}
		old, next := slot.shown, sent.draw(slot.latest, isLarge)
		slot.shown, slot.stale = next, false
		if next != old {
			next.Picture = ifChanged(old.Picture, next.Picture)
			patch = append(patch, next)
		}
	}
	return patch
}

func (sent *sentState) draw(m scene.Module, large bool) (drawn scene.Module) {
	drawn = m
	drawn.Large, drawn.Attention, drawn.Face = large, 0, nil // Only what a browser sees may count as a change.
	// A fault in one picture must not end the process, and with it the game.
	defer func() {
		if fault := recover(); fault != nil {
			sent.log.Error().Str("module", m.Name).Msgf("the overlay cannot draw a module: %v", fault)
		}
	}()
	drawn.Text = m.Face.Text()
	if large {
		drawn.Picture = m.Face.Picture()
	}
	return drawn
}

// largePlaces is how many pictures fit, at a legible size, above a tile for
// every module.
func largePlaces(size int) int {
	if size > 22 {
		return 4
	}
	return min(size, 8)
}

// chooseLarge returns the numbers of the modules that get a large place: the one
// last viewed, claimed or moved, even if that solved it; then bosses and claimed
// ones, free ones and solved ones, the most recently used first.
func chooseLarge(all []scene.Module) []int {
	byAttention := func(a, b scene.Module) int { return cmp.Compare(b.Attention, a.Attention) }
	newest := slices.MinFunc(all, byAttention).Attention
	tier := func(m scene.Module) int {
		switch {
		case m.Attention == newest && newest > 0:
			return 0
		case m.Solved:
			return 3
		case m.Owner != "" || m.Boss:
			return 1
		}
		return 2
	}
	slices.SortStableFunc(all, func(a, b scene.Module) int { return cmp.Or(cmp.Compare(tier(a), tier(b)), byAttention(a, b)) })
	return convert(all[:largePlaces(len(all))], func(m scene.Module) int { return m.Number })
}
