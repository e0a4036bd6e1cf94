package bomb

import (
	"math"
	"slices"
	"time"

	"defusebot/modules"
)

// Never is the instant of something that will not happen.
const Never time.Duration = math.MaxInt64

// The clock's speed is in quarters, so that every instant is a whole number.
const (
	fullSpeed = 4
	topSpeed  = 8
)

// clock is the bomb's timer: it read Read when the bomb's Now was At.
type clock struct {
	At       time.Duration `json:"at"`
	Read     time.Duration `json:"read"`
	Speed    time.Duration `json:"speed"`
	CountsUp bool          `json:"counts_up,omitempty"`
}

func (c clock) reads(now time.Duration) time.Duration {
	run := (now - c.At) * c.Speed / fullSpeed
	if c.CountsUp {
		return c.Read + run
	}
	return max(c.Read-run, 0)
}

// reaches is the first instant at which the clock has got to a reading ahead of it.
func (c clock) reaches(reading time.Duration) time.Duration {
	return c.At + ((reading-c.Read).Abs()*fullSpeed+c.Speed-1)/c.Speed
}

func (c clock) runsOut() time.Duration {
	if c.CountsUp {
		return Never
	}
	return c.reaches(0)
}

// aim is the first instant, from the given one on, at which a wait's condition holds.
func (c clock) aim(wait *modules.Wait, from time.Duration) time.Duration {
	if wait.For == modules.ForInstant {
		return max(wait.Time, from)
	}
	face := modules.Bomb{Clock: c.reads(from), CountsUp: c.CountsUp}
	if shows(&face, wait) {
		return from
	}
	if wait.For == modules.ForClock {
		return c.aimAtTime(wait.Time, face.Clock)
	}
	// Within a minute the clock has shown every second and every digit.
	for range 60 {
		face.Clock = nextFace(&face, wait)
		if face.Clock <= 0 {
			break
		}
		if shows(&face, wait) {
			return c.reaches(face.Clock)
		}
	}
	return Never
}

// readingFor is a reading at which a wait's condition holds, on a clock that counts up.
func (c clock) readingFor(wait *modules.Wait, now time.Duration) time.Duration {
	if wait.For == modules.ForClock {
		return wait.Time
	}
	return c.reads(c.aim(wait, now))
}

func (c clock) aimAtTime(wanted, reading time.Duration) time.Duration {
	switch {
	case c.CountsUp && wanted > reading:
		return c.reaches(wanted)
	case !c.CountsUp && wanted < reading:
		return c.reaches(wanted + time.Second - 1)
	}
	return Never
}

func shows(face *modules.Bomb, wait *modules.Wait) bool {
	switch wait.For {
	case modules.ForClock:
		return face.Clock.Truncate(time.Second) == wait.Time
	case modules.ForSeconds:
		return slices.Contains(wait.Numbers, face.ClockSeconds())
	}
	return slices.ContainsFunc(wait.Numbers, face.ClockShows)
}

// nextFace is the next reading that looks different to a wait.
func nextFace(face *modules.Bomb, wait *modules.Wait) time.Duration {
	switch {
	case face.CountsUp:
		return face.Clock.Truncate(time.Second) + time.Second
	case wait.For == modules.ForDigit && face.Clock < time.Minute:
		return face.Clock.Truncate(10*time.Millisecond) - 1
	}
	return face.Clock.Truncate(time.Second) - 1
}
