// Package party counts the answers of a whole chat, and keeps its standings.
package party

import (
	"cmp"
	"slices"
	"time"

	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
)

// A right answer earns quickPoints if it came within quickSpan of the first right one.
const (
	quickPoints, slowPoints = 2, 1
	quickSpan               = 10 * time.Second
)

// Guest is a viewer who has answered. Its JSON is a stored format.
type Guest struct {
	Player viewer.Player `json:"player"`
	// Question is the number of the last one that they answered, and Answer the module's own spelling.
	Question int    `json:"question"`
	Answer   string `json:"answer"`
	// Changed is when they last changed that answer.
	Changed Moment `json:"changed"`

	Points int `json:"points,omitempty"`
	// Streak counts their right answers in a row, up to the question LastRight.
	Streak    int `json:"streak,omitempty"`
	LastRight int `json:"last_right,omitempty"`
	// Spent is the sum of the moments of their right answers, which settles a tie.
	Spent Moment `json:"spent,omitzero"`
}

// Moment is a time since a question opened. Place orders the answers of one instant.
type Moment struct {
	After time.Duration `json:"after"`
	Place int           `json:"place"`
}

func (m Moment) compare(other Moment) int {
	return cmp.Or(cmp.Compare(m.After, other.After), m.Place-other.Place)
}

// Guests are by player ID.
type Guests struct{ stored.Map[Guest] }

// Record makes an answer the player's latest. It returns the last question that they had answered, or 0.
func (g *Guests) Record(player viewer.Player, question int, answer string, now Moment) (before int) {
	guest := g.Get(player.ID)
	before = guest.Question
	if before != question || guest.Answer != answer {
		guest.Player, guest.Question, guest.Answer, guest.Changed = player, question, answer, now
		g.Set(player.ID, guest)
	}
	return before
}

// Since lists those who have answered a question or a later one, in the order of their answers.
func (g *Guests) Since(question int) (guests []Guest) {
	for guest := range g.Values() {
		if guest.Question >= question {
			guests = append(guests, guest)
		}
	}
	slices.SortFunc(guests, func(a, b Guest) int { return a.Changed.compare(b.Changed) })
	return guests
}

// Reward gives their points to those who were right, who come in the order of their answers.
func (g *Guests) Reward(right []Guest) {
	for _, guest := range right {
		points := slowPoints
		if guest.Changed.After-right[0].Changed.After <= quickSpan {
			points = quickPoints
		}
		if guest.LastRight != guest.Question-1 {
			guest.Streak = 0
		}
		guest.Points += points
		guest.Streak++
		guest.LastRight = guest.Question
		guest.Spent = Moment{guest.Spent.After + guest.Changed.After, guest.Spent.Place + guest.Changed.Place}
		g.Set(guest.Player.ID, guest)
	}
}

// Ranked lists those who have points, the best first.
func (g *Guests) Ranked() []Guest {
	ranked := slices.DeleteFunc(slices.Collect(g.Values()), func(guest Guest) bool { return guest.Points == 0 })
	slices.SortFunc(ranked, func(a, b Guest) int {
		return cmp.Or(b.Points-a.Points, a.Spent.compare(b.Spent), cmp.Compare(a.Player.ID, b.Player.ID))
	})
	return ranked
}
