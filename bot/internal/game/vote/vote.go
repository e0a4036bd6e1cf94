// Package vote runs a channel's votes, one at a time.
package vote

import (
	"maps"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

// Length is how long a vote runs, and Cooldown how often a viewer may start one.
const (
	Length   = time.Minute
	Cooldown = 5 * time.Minute
)

// maxBallots bounds what a raid can make the bot store.
const maxBallots = 500

// Votes are one channel's. Their times are on the channel's clock, and their JSON is a
// stored format.
type Votes struct {
	// Running is nil between votes.
	Running *Vote `json:"running,omitempty"`
	// Started has the time of each viewer's last vote, by their ID.
	Started map[string]time.Duration `json:"started,omitempty"`
}

// Vote is a running vote.
type Vote struct {
	Motion event.Motion `json:"motion"`
	// Module is 0 for the whole bomb.
	Module  int    `json:"module,omitempty"`
	Starter string `json:"starter"`
	// Against is the owner whom it would unclaim.
	Against viewer.Player `json:"against,omitzero"`
	// Played is the bomb's time played when it began.
	Played time.Duration `json:"played,omitempty"`
	EndsAt time.Duration `json:"ends_at"`
	// Ballots are by player ID, and true for yes.
	Ballots map[string]bool `json:"ballots"`
}

// Start begins a vote, in which its starter votes yes.
func (v *Votes) Start(motion event.Motion, module int, by viewer.Actor, now time.Duration) error {
	if v.Running != nil {
		return event.Refusal{Reason: event.VoteRunning, Time: v.Running.EndsAt - now}
	}
	maps.DeleteFunc(v.Started, func(_ string, at time.Duration) bool { return now-at >= Cooldown })
	if at, recent := v.Started[by.ID]; recent && !by.IsMod() {
		return event.Refusal{Reason: event.VoteTooSoon, Time: at + Cooldown - now}
	}
	if v.Started == nil {
		v.Started = map[string]time.Duration{}
	}
	v.Started[by.ID] = now
	v.Running = &Vote{Motion: motion, Module: module, Starter: by.ID, EndsAt: now + Length, Ballots: map[string]bool{by.ID: true}}
	return nil
}

// Cast records a ballot, in place of the player's earlier one.
func (v *Vote) Cast(playerID string, yes bool) error {
	if _, again := v.Ballots[playerID]; !again && len(v.Ballots) == maxBallots {
		return event.Refusal{Reason: event.VoteFull, Limit: maxBallots}
	}
	v.Ballots[playerID] = yes
	return nil
}

// Count adds up the ballots. Each of the affected counts as no until they vote.
func (v *Vote) Count(affected map[string]bool) (yes, no int) {
	for _, inFavour := range v.Ballots {
		if inFavour {
			yes++
		} else {
			no++
		}
	}
	for id := range affected {
		if _, voted := v.Ballots[id]; !voted {
			no++
		}
	}
	return yes, no
}
