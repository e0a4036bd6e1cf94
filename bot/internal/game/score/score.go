// Package score turns events into points, and totals them for one bomb.
package score

import (
	"cmp"
	"slices"
	"strings"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/stored"
)

// named is how many players a bomb's result names.
const named = 5

// Credit is what an event adds to its player's score, if it scores. A solve or a
// strike counts only if it earns or costs points.
func Credit(e event.Event) (credit record.Credit, scores bool) {
	credit.Player = e.Head().Player
	switch e := e.(type) {
	case *event.Solved:
		credit.Points, credit.Solves = e.Points, 1
	case *event.Awarded:
		credit.Points = e.Points
	case *event.Rewarded:
		credit.Points = e.Points
	case *event.Struck:
		credit.Points, credit.Strikes = e.Points, 1
	case *event.StrikeRemoved:
		credit.Points, credit.Strikes = e.Points, -1
	}
	return credit, credit.Points != 0
}

// Totals are those of one bomb, by player ID.
type Totals struct{ stored.Map[record.Credit] }

// Add counts a credit.
func (t *Totals) Add(credit record.Credit) {
	total := t.Get(credit.Player.ID)
	credit.Points += total.Points
	credit.Solves += total.Solves
	credit.Strikes += total.Strikes
	t.Set(credit.Player.ID, credit)
}

// Top lists the best of the players who have points.
func (t *Totals) Top() (top []event.Score) {
	best := slices.SortedFunc(t.Values(), func(x, y record.Credit) int {
		return cmp.Or(y.Points-x.Points, strings.Compare(x.Player.ID, y.Player.ID))
	})
	for _, total := range best[:min(len(best), named)] {
		if total.Points > 0 {
			top = append(top, event.Score{Name: total.Player.Name(), Points: total.Points})
		}
	}
	return top
}
