package catalog

import (
	"slices"
	"time"
)

// Mode says what the passing of time, a solve and a strike do.
type Mode struct {
	// Word names it after "!run" and in a mission. It is empty for a normal bomb.
	Word string
	// Name is stored, and shown on the overlay.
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
	// Multiplier starts time mode's, in tenths. With it, solves win time and strikes lose it.
	Multiplier int
}

// Solo is the mode of one module on a desk. No mission can have it.
const Solo = "solo"

// Modes lists every mode.
func Modes() []Mode {
	return []Mode{
		{Name: "normal", Limited: true, Divisor: 1},
		{Word: "zen", Name: "zen", CountsUp: true, Divisor: 4},
		{Word: "timemode", Name: "time", Time: 5 * time.Minute, Divisor: 1, Multiplier: 90},
		{Word: "practice", Name: "practice", CountsUp: true, Untimed: true, BossStages: 5},
		{Word: "vs", Name: "vs", Divisor: 1},
		{Word: "party", Name: "party", CountsUp: true, Limited: true, Strikes: 5, Untimed: true, BossStages: 3},
		{Word: Solo, Name: Solo, Limited: true, BossStages: 5},
	}
}

// FindMode takes a Mode's Word.
func FindMode(word string) Mode {
	return Modes()[slices.IndexFunc(Modes(), func(m Mode) bool { return m.Word == word })]
}

// IsModeWord reports whether a word names a mode of a mission.
func IsModeWord(word string) bool {
	return word != "" && word != Solo && slices.ContainsFunc(Modes(), func(m Mode) bool { return m.Word == word })
}
