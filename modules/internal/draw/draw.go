// Package draw makes the random choices that deals have in common.
package draw

import (
	"math/rand/v2"

	"defusebot/modules/internal/list"
)

// One picks any one of the choices.
func One[Choice any](r *rand.Rand, choices []Choice) Choice { return choices[r.IntN(len(choices))] }

// Different picks count of the choices, in any order and none twice.
func Different[Choice any](r *rand.Rand, choices []Choice, count int) []Choice {
	return list.Map(r.Perm(len(choices))[:count], func(i int) Choice { return choices[i] })
}

// Several picks count of the choices, independently, so that they may repeat.
func Several[Choice any](r *rand.Rand, choices []Choice, count int) []Choice {
	picked := make([]Choice, count)
	for i := range picked {
		picked[i] = One(r, choices)
	}
	return picked
}

// Shuffled reorders items in place, and returns them.
func Shuffled[Item any](r *rand.Rand, items []Item) []Item {
	r.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
	return items
}

// WireCount gives each count below most a chance of one in six. The rest goes to most.
func WireCount(r *rand.Rand, fewest, most int) int { return min(fewest+r.IntN(6), most) }
