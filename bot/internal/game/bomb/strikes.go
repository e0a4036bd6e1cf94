package bomb

import (
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	strikePoints = 6
	// maxMistakes is how many strikes a module keeps, each with its working.
	maxMistakes = 20
)

// Penalty is what a strike cost, stored so that a mod can take it back. It has no module
// if a mod added the strike.
type Penalty struct {
	Player     viewer.Player `json:"player"`
	Module     int           `json:"module"`
	Time       time.Duration `json:"time,omitempty"`
	Multiplier int           `json:"multiplier,omitempty"`
	Uncounted  bool          `json:"uncounted,omitempty"`
	// Forgiven says that a mod has since reset the player's score, which leaves nothing to refund.
	Forgiven bool `json:"forgiven,omitempty"`
}

func (b *Bomb) strike(s *Slot, by Author, mistake modules.Mistake) {
	// One solve can strike on two bosses, but the bomb explodes only once.
	if b.struckOut() {
		return
	}
	penalty := b.penalty(by.Player, s.Number)
	var lockout time.Duration
	if by.ID != "" && !by.neglected {
		lockout = b.host.CountStrike(by.Actor, b.Strikes+1 == b.StrikeLimit || penalty.Time > 0 && penalty.Time == b.Timer())
	}
	if lockout > 0 {
		penalty = Penalty{Player: by.Player, Module: s.Number, Uncounted: true}
	}
	s.recordMistake(by, mistake, penalty.Uncounted)
	b.charge(penalty)
	struck := &event.Struck{Points: -b.cost(by.Player), Lost: penalty.Time, Cause: mistake.Cause, Lockout: lockout}
	if by.Level == commands.Newcomer && by.ID != "" && !by.neglected {
		struck.Advice = s.OfferRules()
	}
	b.host.Emit(by.Player, s.Module, struck)
	b.ShiftClock(-penalty.Time)
}

func (b *Bomb) penalty(by viewer.Player, module int) Penalty {
	penalty := Penalty{Player: by, Module: module}
	penalty.Time, penalty.Multiplier = b.Rules.penalty(b.Timer(), b.Multiplier)
	return penalty
}

// charge leaves the clock to its caller.
func (b *Bomb) charge(penalty Penalty) {
	b.Penalties = append(b.Penalties, penalty)
	if len(b.Penalties) > catalog.MaxStrikes {
		b.Penalties = b.Penalties[1:]
	}
	if !penalty.Uncounted {
		b.Strikes++
		b.Multiplier -= penalty.Multiplier
	}
}

// cost is the points that a strike takes from its author.
func (b *Bomb) cost(author viewer.Player) int {
	if author.ID == "" || !b.Rules.scores() {
		return 0
	}
	return strikePoints
}

func (s *Slot) recordMistake(by Author, mistake modules.Mistake, uncounted bool) {
	working := s.Explain()
	// By the contract, a module gives the steps itself if its answer has moved on.
	if mistake.Steps == nil {
		mistake.Steps = working.Steps
	}
	s.Strikes++
	s.Mistakes = append(s.Mistakes, record.Strike{
		By: by.Name(), Mistake: mistake, Display: s.before.Text(), Seen: working.Seen, Timer: new(s.bomb.Timer()),
		Resets: s.Resets, Wipes: s.Wipes, Uncounted: uncounted, UserID: by.ID, MessageID: by.MessageID,
	})
	if len(s.Mistakes) > maxMistakes {
		s.Mistakes, s.Omitted = s.Mistakes[1:], s.Omitted+1
	}
}

// AddStrike is a mod's strike, which has no module and costs no points.
func (b *Bomb) AddStrike() {
	if !b.struckOut() {
		penalty := b.penalty(viewer.Player{}, 0)
		b.charge(penalty)
		b.ShiftClock(-penalty.Time)
	}
}

// Forgive marks a player's strikes as no longer part of their score.
func (b *Bomb) Forgive(playerID string) {
	for i, penalty := range b.Penalties {
		b.Penalties[i].Forgiven = penalty.Forgiven || penalty.Player.ID == playerID
	}
}

// ForgiveAll is Forgive for every player.
func (b *Bomb) ForgiveAll() {
	for i := range b.Penalties {
		b.Penalties[i].Forgiven = true
	}
}

// RemoveStrike takes back the last strike. Once the bomb is over, only its points return.
func (b *Bomb) RemoveStrike(by viewer.Player) {
	last := len(b.Penalties) - 1
	penalty := b.Penalties[last]
	b.Penalties = b.Penalties[:last]
	if penalty.Module != 0 {
		b.Slots[penalty.Module-1].markRemoved(penalty.Uncounted)
	}
	if b.Result == nil && !penalty.Uncounted {
		b.Strikes = max(b.Strikes-1, 0)
		b.Multiplier = min(b.Multiplier+penalty.Multiplier, mostMultiplier)
		b.ShiftClock(penalty.Time)
	}
	refund := b.cost(penalty.Player)
	if penalty.Forgiven {
		refund = 0
	}
	b.host.Emit(penalty.Player, event.Module{}, &event.StrikeRemoved{By: by.Name(), Points: refund, Uncounted: penalty.Uncounted})
}

func (s *Slot) markRemoved(uncounted bool) {
	s.Strikes--
	for i, mistake := range slices.Backward(s.Mistakes) {
		if !mistake.Removed && mistake.Uncounted == uncounted {
			s.Mistakes[i].Removed = true
			return
		}
	}
}

// Erase takes deleted messages out of the modules' mistakes.
func (b *Bomb) Erase(removal chat.Removal) {
	for _, s := range b.Slots {
		for i := range s.Mistakes {
			if s.Mistakes[i].Erase(removal) {
				s.turns++
			}
		}
	}
}
