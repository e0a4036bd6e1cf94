package modules

import "time"

// Bomb is what one module may know about its bomb. It is valid only during the call that it is
// passed to.
type Bomb struct {
	Edgework Edgework
	// Kinds are the bomb's modules in order; Kinds[Index] is this one.
	Kinds []*Kind
	Index int
	// Feeders counts the unsolved modules whose solve gives a boss a stage.
	Feeders int
	Strikes int
	// Now is the real time played since the bomb started, without pauses. For a
	// solved module it stays at the instant of the solve.
	Now time.Duration
	// Clock is the bomb's timer, which strikes speed up and mods can change.
	Clock    time.Duration
	CountsUp bool
	Paused   bool
	// Solved reports that this module is solved, by a player or by a mod.
	Solved bool
}

// ClockSeconds is the seconds part of the timer, 0 to 59.
func (b *Bomb) ClockSeconds() int { return int(b.Clock/time.Second) % 60 }

// ClockShows reports whether the timer shows a digit anywhere. The timer reads MM:SS, or SS.hh
// in the last minute of a countdown.
func (b *Bomb) ClockShows(digit int) bool {
	left, right := int(b.Clock/time.Minute), b.ClockSeconds()
	if left == 0 && !b.CountsUp {
		left, right = right, int(b.Clock%time.Second/(10*time.Millisecond))
	}
	for face, places := left*100+right, 0; face > 0 || places < 4; face, places = face/10, places+1 {
		if face%10 == digit {
			return true
		}
	}
	return false
}
