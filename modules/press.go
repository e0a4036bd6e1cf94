package modules

import "time"

// Press is one step of a move. Waiting presses are stored, so the names of
// buttons are a stored format.
type Press struct {
	Button string `json:"button"`
	// Wait is nil for a press that follows the one before it at once.
	Wait *Wait `json:"wait,omitempty"`
}

// Wait holds a press back until the first instant at which a condition holds.
// The game refuses a move whose condition can never hold.
type Wait struct {
	// Label ends the display meanwhile, such as "submit waits for 366".
	Label string   `json:"label"`
	For   WaitType `json:"for"`
	// Time belongs to ForInstant and ForClock.
	Time time.Duration `json:"time,omitempty"`
	// Numbers belong to ForSeconds and ForDigit.
	Numbers []int `json:"numbers,omitempty"`
}

// WaitType is the kind of condition that a Wait has.
type WaitType string

const (
	// ForInstant holds once Bomb.Now has reached Time.
	ForInstant WaitType = "instant"
	// ForClock holds while the timer, rounded down to the second, is Time.
	ForClock WaitType = "clock"
	// ForSeconds holds while Bomb.ClockSeconds is one of Numbers.
	ForSeconds WaitType = "seconds"
	// ForDigit holds while Bomb.ClockShows one of Numbers.
	ForDigit WaitType = "digit"
)
