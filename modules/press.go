package modules

import "time"

// Press is one step of a move. Waiting presses are stored, so the names of
// buttons are a stored format.
type Press struct {
	Button string `json:"button"`
	// Wait is nil for a press that follows the one before it at once.
	Wait *Wait `json:"wait,omitempty"`
}

// Wait delays a press until the first instant at which a condition is true. The game refuses a
// move whose condition can never be true.
type Wait struct {
	// Label is appended to the display while the press waits, as in "submit waits for 366".
	Label string   `json:"label"`
	For   WaitType `json:"for"`
	// Time is for ForInstant and ForClock.
	Time time.Duration `json:"time,omitempty"`
	// Numbers are for ForSeconds and ForDigit.
	Numbers []int `json:"numbers,omitempty"`
}

// WaitType is the kind of condition that a Wait has.
type WaitType string

const (
	// ForInstant is true once Bomb.Now has reached Time.
	ForInstant WaitType = "instant"
	// ForClock is true while the timer, rounded down to the second, is Time.
	ForClock WaitType = "clock"
	// ForSeconds is true while Bomb.ClockSeconds is one of Numbers.
	ForSeconds WaitType = "seconds"
	// ForDigit is true while Bomb.ClockShows one of Numbers.
	ForDigit WaitType = "digit"
)
