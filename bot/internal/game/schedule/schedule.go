// Package schedule has the times of a channel that outlast its bombs, and says when the
// next bomb starts by itself.
package schedule

import (
	"time"

	"defusebot/config"
)

// Clock times what must go on between bombs and through a mod's pause. It stands still
// once every deadline has passed, so that a quiet channel has nothing to store. Its JSON
// is a stored format.
type Clock struct {
	Now  time.Duration `json:"now,omitempty"`
	Last time.Duration `json:"last,omitempty"`
	// Date is how far a script's waits have taken the calendar. It is zero on the real clock.
	Date time.Time `json:"date,omitzero"`
}

// Deadline is the reading after a wait, up to which the clock will then run.
func (c *Clock) Deadline(wait time.Duration) time.Duration {
	c.Last = max(c.Last, c.Now+wait)
	return c.Now + wait
}

// Elapse moves the clock on.
func (c *Clock) Elapse(d time.Duration) { c.Now += min(d, c.Last-c.Now) }

// Schedule says what follows a bomb. Its times are on a Clock, and its JSON is a stored format.
type Schedule struct {
	// NextAt is when the next bomb starts by itself, or 0. CalledOff keeps it at 0.
	NextAt    time.Duration `json:"next_at,omitempty"`
	CalledOff bool          `json:"called_off,omitempty"`
	// Turn counts the bombs that the rotation has started.
	Turn        int           `json:"turn,omitempty"`
	ReviveUntil time.Duration `json:"revive_until,omitempty"`
}

// Plan keeps NextAt in step with the wait between bombs, and with whether one is live.
func (s *Schedule) Plan(clock *Clock, wait time.Duration, live bool) {
	if wait == 0 || live || s.CalledOff {
		s.NextAt = 0
	} else if s.NextAt == 0 || s.NextAt > clock.Now+wait {
		s.NextAt = clock.Deadline(wait)
	}
}

// NextMission takes a turn of the rotation or, with none, names the default mission.
func (s *Schedule) NextMission(rules config.Game) string {
	if len(rules.Rotation) == 0 {
		return string(rules.DefaultMission)
	}
	s.Turn++
	return rules.Rotation[(s.Turn-1)%len(rules.Rotation)]
}

// Clear forgets all but the rotation's place, once a bomb is live.
func (s *Schedule) Clear() { *s = Schedule{Turn: s.Turn} }
