// Package vote runs a channel's votes, one at a time.
package vote

import (
	"fmt"
	"maps"
	"time"

	"defusebot/bot/internal/chat"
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

// Motion is what a vote would do.
type Motion string

// The motions.
const (
	Detonate Motion = "detonate"
	Solve    Motion = "solve"
	Unclaim  Motion = "unclaim"
)

// Tally is a vote as it stands.
type Tally struct {
	// Question is like "Solve #3 Clearance Code?".
	Question string
	Yes, No  int
	Left     time.Duration
}

// Count is "2 yes, 1 no".
func (t Tally) Count() string { return fmt.Sprintf("%d yes, %d no", t.Yes, t.No) }

func (t Tally) String() string {
	return t.Question + " | " + t.Count() + " | type !vote yes or !vote no within " + chat.Wait(t.Left)
}

// Vote is a running vote.
type Vote struct {
	Motion Motion `json:"motion"`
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
func (v *Votes) Start(motion Motion, module int, by viewer.Actor, now time.Duration) error {
	if v.Running != nil {
		return chat.Refuse("a vote is running for another %s. Type !vote yes or !vote no", chat.Wait(v.Running.EndsAt-now))
	}
	maps.DeleteFunc(v.Started, func(_ string, at time.Duration) bool { return now-at >= Cooldown })
	if at, recent := v.Started[by.ID]; recent && !by.IsMod() {
		return chat.Refuse("you can start another vote in %s. Anyone else can start one now", chat.Wait(at+Cooldown-now))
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
		return chat.Refuse("the first %d ballots decide this vote, and they are in", maxBallots)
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
