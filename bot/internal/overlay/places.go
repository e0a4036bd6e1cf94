package overlay

import (
	"cmp"
	"slices"

	"defusebot/bot/internal/scene"
)

// extraPlaces is how many large places alerts can add, each of which shrinks the pictures.
const extraPlaces = 4

// largePlaces is how many pictures fit, at a legible size, above a tile for every
// module; or enough for the alerts and for the module that chat has turned to.
func largePlaces(size, alerts int, besideCard bool) int {
	if besideCard && size > 30 {
		return 2
	} else if besideCard {
		return min(size, 4)
	}
	usual := 8
	if size > 22 {
		usual = 4
	}
	return min(size, max(usual, alerts+1), usual+extraPlaces)
}

// chooseLarge returns the numbers of the modules that get a large place: the one whose card is on
// show; the one last
// viewed, claimed or moved, even if that solved it; then those with an alert; then bosses,
// needies and claimed ones, free ones and solved ones, the most recently used first.
func chooseLarge(all []scene.Module, carded int) []int {
	byAttention := func(a, b scene.Module) int { return cmp.Compare(b.Attention, a.Attention) }
	newest := slices.MinFunc(all, byAttention).Attention
	alerts := 0
	for _, m := range all {
		if m.Alert != "" {
			alerts++
		}
	}
	tier := func(m scene.Module) int {
		switch {
		case m.Number == carded:
			return -1
		case m.Attention == newest && newest > 0:
			return 0
		case m.Alert != "":
			return 1
		case m.Solved:
			return 4
		case m.Owner != "" || m.Boss || m.Needy:
			return 2
		}
		return 3
	}
	slices.SortStableFunc(all, func(a, b scene.Module) int { return cmp.Or(cmp.Compare(tier(a), tier(b)), byAttention(a, b)) })
	return convert(all[:largePlaces(len(all), alerts, carded != 0)], func(m scene.Module) int { return m.Number })
}
