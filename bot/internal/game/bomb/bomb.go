// Package bomb is one bomb: its modules, its clock and its strikes. It knows nothing of
// who may do what.
package bomb

import (
	"errors"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Host is the game around a bomb.
type Host interface {
	event.Emitter
	Paused() bool
}

// Bomb is stored in parts, so that a move writes little: State, Penalties and each slot.
type Bomb struct {
	State
	Penalties []Penalty
	Slots     []*Slot
	// Now is the real time played, without pauses. After the end it runs on only to
	// count down to the next bomb.
	Now time.Duration

	host Host
	// These follow from the slots.
	kinds           []*modules.Kind
	solved, feeders int
}

// State is all of a bomb but its modules. Its JSON is a stored format.
type State struct {
	Seed     uint64           `json:"seed,string"`
	Mode     Mode             `json:"mode"`
	Edgework modules.Edgework `json:"edgework"`
	Clock    clock            `json:"clock"`
	Strikes  int              `json:"strikes"`
	// StrikeLimit is 0 where there is none.
	StrikeLimit int `json:"strike_limit"`
	// Multiplier is time mode's, in tenths.
	Multiplier  int  `json:"multiplier,omitempty"`
	PausedByMod bool `json:"paused_by_mod,omitempty"`

	// The rest is empty while the bomb is live.
	Result  *event.Result `json:"ending,omitempty"`
	EndedAt time.Duration `json:"ended_at,omitempty"`
	// NextAt is the Now at which the next bomb starts by itself, or 0.
	NextAt time.Duration `json:"next_at,omitempty"`
}

// Restore finishes a bomb whose State, Penalties and Now were read from the store.
func (b *Bomb) Restore(host Host, slots []*Slot) error {
	if b.Clock.Speed <= 0 || len(slots) == 0 {
		return errors.New("it lacks its clock or its modules")
	}
	b.host = host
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
	s.Number = len(b.Slots)
	if s.Solved != nil {
		b.solved++
	} else if !s.Kind.IgnoredByBosses {
		b.feeders++
	}
}

// played is Now, but stands still at the end.
func (b *Bomb) played() time.Duration {
	if b.Result != nil {
		return b.EndedAt
	}
	return b.Now
}

// Timer is what the clock reads.
func (b *Bomb) Timer() time.Duration { return b.Clock.reads(b.played()) }

// Rate is what the running clock gains each second: negative in a countdown.
func (b *Bomb) Rate() float64 {
	if b.Clock.CountsUp {
		return float64(b.Clock.Speed) / fullSpeed
	}
	return -float64(b.Clock.Speed) / fullSpeed
}

// Status is the bomb's part of a game's status.
func (b *Bomb) Status() event.Status {
	status := event.Status{
		Clock: b.Timer(), Strikes: b.Strikes, StrikeLimit: b.StrikeLimit, Solved: b.solved, Size: len(b.Slots),
		Mode: b.Mode.Name, Multiplier: b.Multiplier, Result: b.Result,
	}
	if b.NextAt != 0 {
		status.NextIn = max(b.NextAt-b.Now, 1)
	}
	return status
}

// ShiftClock adds to the clock, and gives it the speed that the strikes call for.
func (b *Bomb) ShiftClock(by time.Duration) {
	b.Clock.Read, b.Clock.At, b.Clock.Speed = max(b.Timer()+by, 0), b.Now, b.Mode.speed(b.Strikes)
	for _, s := range b.Slots {
		if s.Waiting != nil && !s.Waiting.aim(b) {
			b.DropWaiting(s, event.Drop{Reason: event.ClockJumped})
		}
	}
}

func (b *Bomb) struckOut() bool { return b.StrikeLimit > 0 && b.Strikes >= b.StrikeLimit }

// Decided reports whether moves have settled the bomb's end. A clock that runs down is
// not such an end, since the game may first want to hear the rest of chat.
func (b *Bomb) Decided() (event.Result, bool) {
	switch {
	case b.solved == len(b.Slots):
		return event.Result{Outcome: event.Defused, Cause: event.AllSolved}, true
	case b.struckOut():
		return event.Result{Outcome: event.Exploded, Cause: event.OutOfStrikes}, true
	}
	return event.Result{Outcome: event.Exploded, Cause: event.LastTimeLost}, b.Multiplier > 0 && b.Clock.Read == 0
}

// End stops the bomb, and sums up its modules. The next starts after nextIn, unless that is 0.
func (b *Bomb) End(result event.Result, nextIn time.Duration) {
	b.DropWaitingOf("", event.Drop{Reason: event.BombOver})
	result.Seed, result.CountsUp = b.Seed, b.Clock.CountsUp
	b.Result, b.EndedAt, b.PausedByMod = &result, b.Now, false
	if nextIn > 0 {
		b.NextAt = b.Now + nextIn
	}
	ended := &event.BombEnded{Edgework: b.Edgework}
	for _, s := range b.Slots {
		ended.Modules = append(ended.Modules, b.summary(s))
	}
	b.host.Emit(viewer.Player{}, event.Module{}, ended)
}
