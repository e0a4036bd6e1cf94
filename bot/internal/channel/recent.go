package channel

import (
	"maps"
	"slices"
	"strings"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

const listedPlayers = 20

// recentAuthors remembers who typed the last commands, at a fixed cost for each.
type recentAuthors struct {
	// oldestFirst is cut to its newer half when it is full.
	oldestFirst []viewer.Actor
}

func (r *recentAuthors) add(line chat.Line) {
	const half = 128
	if len(r.oldestFirst) == 2*half {
		r.oldestFirst = slices.Delete(r.oldestFirst, 0, half)
	}
	r.oldestFirst = append(r.oldestFirst, viewer.Actor{Player: line.From, Level: line.Level})
}

// list sorts by name, so that a row does not move under the pointer whenever someone types.
func (r *recentAuthors) list() []viewer.Actor {
	latest := map[string]viewer.Actor{}
	for _, author := range slices.Backward(r.oldestFirst) {
		if _, seen := latest[author.ID]; !seen && len(latest) < listedPlayers {
			latest[author.ID] = author
		}
	}
	return slices.SortedFunc(maps.Values(latest), func(a, b viewer.Actor) int { return strings.Compare(a.Login, b.Login) })
}
