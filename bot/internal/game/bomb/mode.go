package bomb

import (
	"fmt"
	"time"

	"defusebot/modules"
)

// Mode says what the passing of time, a solve and a strike do.
type Mode struct {
	// Name is stored, and shown on the overlay.
	Name     string
	CountsUp bool
	// Practice says that lessons are open, and Versus that teams are playing.
	Practice, Versus bool
	// time is the clock's start, or 0 if that follows from the modules.
	time time.Duration
	// limited says that strikes speed the clock, and that the last one ends the bomb.
	limited bool
	// divisor divides all points that are earned, rounding up. With 0, no points are earned or lost.
	divisor int
	// instant says that a timed press is judged at once, as if at its time.
	instant bool
	// bossStages is how many stages the move "next" gives a boss, or 0 if solves give them.
	bossStages int
	// multiplier starts time mode's, with which solves win time and strikes lose it.
	multiplier int
}

// modes are listed by their word in "!run".
var modes = map[string]Mode{
	"":         {Name: "normal", limited: true, divisor: 1},
	"zen":      {Name: "zen", CountsUp: true, divisor: 4},
	"timemode": {Name: "time", time: 5 * time.Minute, divisor: 1, multiplier: 90},
	"practice": {Name: "practice", CountsUp: true, Practice: true, instant: true, bossStages: 5},
	"vs":       {Name: "vs", Versus: true, divisor: 1},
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

// Takes reports whether the mode of a word has a use for a time, and for a strike limit.
func Takes(word string) (time, strikes bool) { return !modes[word].CountsUp, modes[word].limited }

func (m Mode) scores() bool { return m.divisor != 0 }

func (m Mode) earned(points int) int {
	if !m.scores() {
		return 0
	}
	return (points + m.divisor - 1) / m.divisor
}

// waits reports whether a press is made only at its time.
func (m Mode) waits(press modules.Press) bool { return press.Wait != nil && !m.instant }

// feedsBosses reports whether a solve of the kind gives each boss a stage.
func (m Mode) feedsBosses(kind *modules.Kind) bool { return kind.Feeds() && m.bossStages == 0 }

// reward is the time and the multiplier that a solve adds.
func (m Mode) reward(points, multiplier int) (time.Duration, int) {
	if m.multiplier == 0 {
		return 0, 0
	}
	return max(time.Duration(points*multiplier)*time.Second/10, leastTimeWon), solveMultiplier
}

// penalty is the time and the multiplier that a strike takes.
func (m Mode) penalty(clock time.Duration, multiplier int) (time.Duration, int) {
	if m.multiplier == 0 {
		return 0, 0
	}
	return min(max(clock/4, leastTimeLost), clock), min(strikeMultiplier, multiplier-leastMultiplier)
}

// speed is the clock's after a number of strikes.
func (m Mode) speed(strikes int) time.Duration {
	if !m.limited {
		return fullSpeed
	}
	return min(fullSpeed+time.Duration(strikes), topSpeed)
}

// MarshalText stores a mode as its name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.Name), nil }

// UnmarshalText finds a mode by its name.
func (m *Mode) UnmarshalText(name []byte) error {
	for _, mode := range modes {
		if mode.Name == string(name) {
			*m = mode
			return nil
		}
	}
	return fmt.Errorf("this version has no mode %q", name)
}
