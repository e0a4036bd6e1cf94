package bomb

import (
	"time"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Rules are those of the bomb's mode.
type Rules catalog.Mode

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
