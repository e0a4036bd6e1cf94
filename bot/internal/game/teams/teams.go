// Package teams has the sides and the health of a game of teams.
package teams

import (
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
)

const (
	healthPerPoint = 3
	damagePerPoint = 5
	// A strike takes this fraction of a team's starting health.
	strikeFraction = 5
	// WinPoints go to each winner who solved something.
	WinPoints = 5
	// maxMembers bounds a team, so that a flood of "join" cannot fill the disk.
	maxMembers = 500
)

// Teams are one bomb's. Their JSON is a stored format, and Members is stored apart.
type Teams struct {
	Start  int          `json:"start,omitempty"`
	Health event.Health `json:"health,omitzero"`
	Sizes  [2]int       `json:"sizes,omitzero"`
	// Moved says of each team whether it has made a move.
	Moved   [2]bool            `json:"moved,omitzero"`
	Members stored.Map[Member] `json:"-"`
}

// Member is a player on a team. Place counts the team's players in the order of their joining.
type Member struct {
	Player viewer.Player `json:"player"`
	Team   event.Team    `json:"team"`
	Place  int           `json:"place"`
}

// New starts both teams on a bomb that is worth some points.
func New(points int) Teams {
	start := healthPerPoint * points
	return Teams{Start: start, Health: [2]int{start, start}}
}

// Of is a player's team, if they have one.
func (t *Teams) Of(playerID string) (event.Team, bool) {
	return t.Members.Get(playerID).Team, t.Members.Has(playerID)
}

// Players are those of a team, in the order of their joining.
func (t *Teams) Players(team event.Team) []viewer.Player {
	players := make([]viewer.Player, t.Sizes[team])
	for member := range t.Members.Values() {
		if member.Team == team {
			players[member.Place] = member.Player
		}
	}
	return players
}

// Smaller is the team with fewer players, or the good one.
func (t *Teams) Smaller() event.Team {
	if t.Sizes[event.Evil] < t.Sizes[event.Good] {
		return event.Evil
	}
	return event.Good
}

// Full reports whether a team can take no more viewers who only say "join".
func (t *Teams) Full(team event.Team) bool { return t.Sizes[team] >= maxMembers }

// Join adds a player who has no team yet.
func (t *Teams) Join(player viewer.Player, team event.Team) {
	t.Members.Set(player.ID, Member{player, team, t.Sizes[team]})
	t.Sizes[team]++
}

// Forget takes a player off their team.
func (t *Teams) Forget(playerID string) {
	if !t.Members.Has(playerID) {
		return
	}
	gone := t.Members.Get(playerID)
	t.Members.Delete(playerID)
	t.Sizes[gone.Team]--
	for _, member := range slices.Collect(t.Members.Values()) {
		if member.Team == gone.Team && member.Place > gone.Place {
			member.Place--
			t.Members.Set(member.Player.ID, member)
		}
	}
}

func (t *Teams) strikeDamage() int { return (t.Start + strikeFraction - 1) / strikeFraction }

// WouldLose reports whether a player's strike would take the last of their team's health.
func (t *Teams) WouldLose(playerID string) bool {
	team, plays := t.Of(playerID)
	return plays && t.Health[team] <= t.strikeDamage()
}

// Apply changes the teams' health by an event.
func (t *Teams) Apply(e event.Event) {
	own, plays := t.Of(e.Head().Player.ID)
	if !plays {
		return
	}
	other := 1 - own
	switch e := e.(type) {
	case *event.Moved:
		t.Moved[own] = true
	case *event.Solved:
		t.Health[other] -= damagePerPoint * e.FullPoints
	case *event.Awarded:
		// A needy module's points are not among those that the health was made from.
		if !e.Module.Needy() {
			t.Health[other] -= damagePerPoint * e.FullPoints
		}
	case *event.Struck:
		if e.Lockout == 0 {
			t.Health[own] -= t.strikeDamage()
		}
	case *event.StrikeRemoved:
		if !e.Uncounted && e.Status.Live() {
			t.Health[own] = min(t.Health[own]+t.strikeDamage(), t.Start)
		}
	}
	t.Health = [2]int{max(t.Health[0], 0), max(t.Health[1], 0)}
}

// Decided reports whether a team has no health left.
func (t *Teams) Decided() bool { return t.Start > 0 && min(t.Health[0], t.Health[1]) == 0 }

// Winners are the players of the healthier team, or none in a draw.
func (t *Teams) Winners() []viewer.Player {
	switch {
	case t.Health[event.Good] > t.Health[event.Evil]:
		return t.Players(event.Good)
	case t.Health[event.Evil] > t.Health[event.Good]:
		return t.Players(event.Evil)
	}
	return nil
}
