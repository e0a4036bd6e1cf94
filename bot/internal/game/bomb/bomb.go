// Package bomb is one bomb: its modules, its clock and its strikes. It knows nothing of
// who may do what.
package bomb

import (
	"errors"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Host is the game around a bomb.
type Host interface {
	event.Emitter
	Paused() bool
	GuardRails() bool
	// Owner is who has claimed a module, or nil.
	Owner(module int) *viewer.Player
	// Side is the name of a player's team, or empty.
	Side(playerID string) string
	// CountStrike records a strike. If the author has used up their share, it returns how long they are
	// locked out, and the strike does not count. Fatal says that the strike would end the bomb.
	CountStrike(by viewer.Actor, fatal bool) time.Duration
}

// Bomb is stored in parts, so that a move writes little: State, Penalties and each slot.
type Bomb struct {
	State
	Rules     Rules
	Penalties []Penalty
	Slots     []*Slot
	// Now is the real time played, without pauses.
	Now time.Duration

	host Host
	// These follow from the slots.
	kinds                 []*modules.Kind
	size, solved, feeders int
}

// State is all of a bomb but its modules. Its JSON is a stored format.
type State struct {
	Seed     uint64           `json:"seed,string"`
	Mode     string           `json:"mode"`
	Edgework modules.Edgework `json:"edgework"`
	Clock    clock            `json:"clock"`
	Strikes  int              `json:"strikes"`
	// StrikeLimit is 0 where there is none.
	StrikeLimit int `json:"strike_limit"`
	// Multiplier is time mode's, in tenths.
	Multiplier  int    `json:"multiplier,omitempty"`
	PausedByMod bool   `json:"paused_by_mod,omitempty"`
	Mission     string `json:"mission,omitempty"`
	// Long says that the clock began with over 30 minutes, and WarnAt is its next warning.
	Long   bool          `json:"long,omitempty"`
	WarnAt time.Duration `json:"warn_at,omitempty"`
	// Stirred and Roused say that the needy modules have heard of the first and the second solve or strike.
	Stirred bool `json:"stirred,omitempty"`
	Roused  bool `json:"roused,omitempty"`
	// Revived says that its answers may have been shown, so that it earns no points.
	Revived bool `json:"revived,omitempty"`

	// The rest is empty while the bomb is live.
	Result  *event.Result `json:"ending,omitempty"`
	EndedAt time.Duration `json:"ended_at,omitempty"`
}

// Restore finishes a bomb whose State, Penalties and Now were read from the store.
func (b *Bomb) Restore(host Host, rules Rules, slots []*Slot) error {
	if b.Clock.Speed <= 0 || len(slots) == 0 {
		return errors.New("it lacks its clock or its modules")
	}
	b.host, b.Rules = host, rules
	if b.Result != nil {
		b.Now = b.EndedAt
	}
	if b.WarnAt == 0 {
		b.aimWarning()
	}
	for _, s := range slots {
		b.add(s)
		s.endTurn()
		if s.Waiting != nil {
			s.Waiting.aim(b)
		}
	}
	return nil
}

func (b *Bomb) add(s *Slot) {
	b.Slots, b.kinds = append(b.Slots, s), append(b.kinds, s.Kind)
	s.bomb, s.Number = b, len(b.Slots)
	if s.Needy() {
		return
	}
	b.size++
	if s.Solved != nil {
		b.solved++
	} else if b.Rules.feedsBosses(s.Kind) {
		b.feeders++
	}
}

// Timer is what the clock reads.
func (b *Bomb) Timer() time.Duration { return b.Clock.reads(b.Now) }

// Rate is what the running clock gains each second: negative in a countdown.
func (b *Bomb) Rate() float64 {
	if b.Clock.CountsUp {
		return float64(b.Clock.Speed) / fullSpeed
	}
	return -float64(b.Clock.Speed) / fullSpeed
}

// Status is the bomb's part of a game's status.
func (b *Bomb) Status() event.Status {
	return event.Status{
		Clock: b.Timer(), CountsUp: b.Clock.CountsUp, Strikes: b.Strikes, StrikeLimit: b.StrikeLimit, Solved: b.solved, Size: b.size, Slots: len(b.Slots),
		Mode: b.Rules.Name, Scored: b.Rules.scores(), Multiplier: b.Multiplier, Result: b.Result,
	}
}

// ShiftClock adds to the clock, and gives it the speed that the strikes call for.
func (b *Bomb) ShiftClock(by time.Duration) {
	b.Clock.Read, b.Clock.At, b.Clock.Speed = max(b.Timer()+by, 0), b.Now, b.Rules.speed(b.Strikes)
	b.aimWarning()
	for _, s := range b.Slots {
		if s.Waiting != nil && !s.Waiting.aim(b) {
			s.DropWaiting(chat.Say("the clock jumped past its time"))
		}
	}
}

func (b *Bomb) struckOut() bool { return b.StrikeLimit > 0 && b.Strikes >= b.StrikeLimit }

// Decided reports whether moves have settled the bomb's end. A clock that runs down is
// not such an end, since the game may first want to hear the rest of chat.
func (b *Bomb) Decided() (event.Result, bool) {
	switch {
	case b.solved == b.size:
		return event.Result{Outcome: event.Defused, Cause: event.AllSolved}, true
	case b.struckOut():
		return event.Result{Outcome: event.Exploded, Cause: event.OutOfStrikes}, true
	}
	return event.Result{Outcome: event.Exploded, Cause: event.LastTimeLost}, b.Multiplier > 0 && b.Clock.Read == 0
}

// End stops the bomb.
func (b *Bomb) End(result event.Result) {
	b.DropWaitingOf("", chat.Say("the bomb is over"))
	result.Seed, result.CountsUp = b.Seed, b.Clock.CountsUp
	b.Result, b.EndedAt, b.PausedByMod = &result, b.Now, false
}

// Revive takes back the end of a bomb, and leaves it paused.
func (b *Bomb) Revive() {
	b.Result, b.EndedAt, b.PausedByMod, b.Revived = nil, 0, true, true
	if b.struckOut() {
		b.Strikes = b.StrikeLimit - 1
	}
	if !b.Clock.CountsUp {
		b.ShiftClock(max(catalog.LeastTime-b.Timer(), 0))
	}
}
