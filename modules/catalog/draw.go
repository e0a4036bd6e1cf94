package catalog

import (
	"math/rand/v2"
	"slices"

	"defusebot/modules"
	"defusebot/modules/internal/draw"
)

// Draw picks a random bomb from a pool, or from all kinds if pool is empty. It has at most one
// boss, and only with a module that gives it a stage. It is sorted by kind, which keeps the
// list of a large bomb within one chat message.
func Draw(r *rand.Rand, size int, pool modules.Pool) []*modules.Kind {
	for {
		choices := slices.DeleteFunc(Kinds(), func(k *modules.Kind) bool { return pool != "" && k.Pool != pool })
		bomb := make([]*modules.Kind, size)
		for i := range bomb {
			if bomb[i] = draw.One(r, choices); bomb[i].Boss {
				choices = slices.DeleteFunc(choices, isBoss)
			}
		}
		if !slices.ContainsFunc(bomb, isBoss) || slices.ContainsFunc(bomb, feeds) {
			slices.SortFunc(bomb, func(a, b *modules.Kind) int { return slices.Index(kinds, a) - slices.Index(kinds, b) })
			return bomb
		}
	}
}

func isBoss(k *modules.Kind) bool { return k.Boss }

func feeds(k *modules.Kind) bool { return !k.IgnoredByBosses }
