package round

import (
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
)

// List has every module, with its owner.
func (r *Round) List() []event.Listed {
	listed := make([]event.Listed, len(r.Bomb.Slots))
	for i, s := range r.Bomb.Slots {
		listed[i] = r.Listed(s)
	}
	return listed
}

// Listed is one module of List.
func (r *Round) Listed(s *bomb.Slot) event.Listed {
	return event.Listed{Module: s.Module, Solved: s.Solved != nil, Owner: r.Claims.Owner(s.Number)}
}

// QuickestFree is the wanted free module with the least allowance, or nil.
func (r *Round) QuickestFree(wanted func(*bomb.Slot) bool) (quickest *bomb.Slot) {
	for _, s := range r.Bomb.Slots {
		if (quickest == nil || s.Kind.Allowance < quickest.Kind.Allowance) && r.Listed(s).Free() && wanted(s) {
			quickest = s
		}
	}
	return quickest
}

// Suggested is a live bomb's best module for a newcomer.
func (r *Round) Suggested() *bomb.Slot {
	if free := r.QuickestFree(func(*bomb.Slot) bool { return true }); free != nil {
		return free
	}
	return r.Bomb.Slots[slices.IndexFunc(r.Bomb.Slots, func(s *bomb.Slot) bool { return s.Solved == nil })]
}
