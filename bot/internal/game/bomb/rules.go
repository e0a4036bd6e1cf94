package bomb

import (
	"time"

	"defusebot/modules"
)

// Rules say what the passing of time, a solve and a strike do. Each mode has its own.
type Rules struct {
	// Name is the mode's. It is stored, and shown on the overlay.
	Name     string
	CountsUp bool
	// Time is the clock's start, or 0 if that follows from the modules.
	Time time.Duration
	// Limited says that strikes speed a countdown, and that the last one ends the bomb.
	Limited bool
	// Strikes is the limit, or 0 if that follows from the modules.
	Strikes int
	// Divisor divides all points that are earned, rounding up. With 0, no points are earned or lost.
	Divisor int
	// Untimed says that modules behave as in practice: nothing on them expires, and a timed press is
	// judged at once, as if at its time.
	Untimed bool
	// BossStages is how many stages the move "next" gives a boss, or 0 if solves give them.
	BossStages int
	// Multiplier starts time mode's, with which solves win time and strikes lose it.
	Multiplier int
}

// Time mode. Multipliers are in tenths.
const (
	leastMultiplier  = 10
	mostMultiplier   = 100
	solveMultiplier  = 1
	strikeMultiplier = 15
	leastTimeWon     = 20 * time.Second
	leastTimeLost    = 15 * time.Second
)

func (m Rules) scores() bool { return m.Divisor != 0 }

func (m Rules) earned(points int) int {
	if !m.scores() {
		return 0
	}
	return (points + m.Divisor - 1) / m.Divisor
}

// waits reports whether a press is made only at its time.
func (m Rules) waits(press modules.Press) bool { return press.Wait != nil && !m.Untimed }

// feedsBosses reports whether a solve of the kind gives each boss a stage.
func (m Rules) feedsBosses(kind *modules.Kind) bool { return kind.Feeds() && m.BossStages == 0 }

// reward is the time and the multiplier that a solve adds.
func (m Rules) reward(points, multiplier int) (time.Duration, int) {
	if m.Multiplier == 0 {
		return 0, 0
	}
	return max(time.Duration(points*multiplier)*time.Second/10, leastTimeWon), solveMultiplier
}

// penalty is the time and the multiplier that a strike takes.
func (m Rules) penalty(clock time.Duration, multiplier int) (time.Duration, int) {
	if m.Multiplier == 0 {
		return 0, 0
	}
	return min(max(clock/4, leastTimeLost), clock), min(strikeMultiplier, multiplier-leastMultiplier)
}

// speed is the clock's after a number of strikes.
func (m Rules) speed(strikes int) time.Duration {
	if !m.Limited || m.CountsUp {
		return fullSpeed
	}
	return min(fullSpeed+time.Duration(strikes), topSpeed)
}
