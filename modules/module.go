// Package modules is the contract between the game and a kind of module.
//
// A module is deterministic: it gets time and randomness as arguments, and has
// no goroutines, sleeps, I/O or logging.
package modules

import "time"

// Module is one dealt puzzle. The game stores it with encoding/json, so its
// JSON must hold its whole state, and its field tags are a stored format.
type Module interface {
	// View is what a player sees now.
	View(b *Bomb) View
	// Plan checks a whole move and turns it into presses, changing nothing.
	// The move is in lower case, single-spaced, with straight apostrophes.
	// The error is a Typo or a Refusal.
	Plan(b *Bomb, move string) ([]Press, error)
	// Press presses one button that Plan named. The game drops the rest of a
	// move after a strike or a solve.
	Press(t *Turn, button string)
	// Explain is the worked solution of the puzzle as it stands. The game asks for it only once
	// the module is solved or the bomb is over.
	Explain(b *Bomb) Working
	// Lesson is the puzzle as it stands, worked out by the functions that play uses. It
	// changes nothing. At is what the learner last typed after "at", or empty for the
	// module to choose. The error is a Typo or a Refusal.
	Lesson(b *Bomb, at string) (Lesson, error)
	// Quiz is what a party is asked about the module as it stands. It changes nothing. The game
	// calls it on a Practice bomb, again for each question, and again once it has made the Moves.
	// Only Bomb.Strikes can change between two questions of one Quiz.
	Quiz(b *Bomb) Quiz
}

// Looker is a Module with read-only commands: every "view", and those that start with one of
// its Looks. They are answered at any time.
type Looker interface {
	// Looks are the first words of those commands. It is called on Kind.Type, a nil pointer.
	Looks() []string
	// Look gets the whole command in the form that Plan gets a move, with the
	// aliases of "view" already replaced. The error is a Typo or a Refusal.
	Look(b *Bomb, command string) (Answer, error)
}

// Answer is a Looker's reply.
type Answer struct {
	// Text is posted after the module's number and name. Empty means the display.
	Text string
	// More is a second reply, for what does not fit one message with Text.
	More string
	// Page identifies a text that can be asked for again, so that a newer text with the same Page
	// may replace it while it is unsent. Without a Page it is always delivered.
	Page string
	// Changed reports that looking changed the module's stored state.
	Changed bool
}

// Ticker is a Module that acts by itself as time passes. A wake comes before a
// waiting press that falls on the same instant.
type Ticker interface {
	// NextWake is the Bomb.Now at which Wake is due, if any. After a Wake it must be later.
	NextWake() (at time.Duration, ok bool)
	// Wake is called when NextWake is due. No viewer causes it, so it must not strike, solve or
	// award points.
	Wake(t *Turn)
}

// Boss is a Module that is driven by the solves of other modules.
type Boss interface {
	// Fed tells the boss that a module which gives it a stage was solved. Bomb.Feeders no longer
	// counts that module. A strike made here is charged to the solver. Forced means that a mod
	// solved it.
	Fed(t *Turn, forced bool)
}

// Awaiter is a Boss that a solve can strike on while it awaits input.
type Awaiter interface {
	// Awaits reports whether it awaits input while a solve is still to come, and whether
	// a solve at this instant would strike. Both follow from what players can see.
	Awaits(b *Bomb) (input, strikes bool)
}

// Needy is a module that is never solved: it wakes, counts down, and strikes unless
// someone attends to it. Unlike other Tickers it may strike and award in Wake. Both then
// go to its owner, if it has one, or with Turn.ByLastMover to whoever last moved on it.
type Needy interface {
	Ticker
	// Stir reports the bomb's first solve or strike, with the clock's speed. It says whether to Rouse the module now.
	Stir(t *Turn, speed float64) (rouse bool)
	// Rouse reports the bomb's second solve or strike, which ends its first sleep.
	Rouse(t *Turn)
}

// Typo is the error for a move that could never be right as typed. Neither field may quote the
// viewer's text or hint at the answer.
type Typo struct {
	// Problem is a clause without a full stop, such as "there are 4 wires".
	// Empty means that the move was not understood at all.
	Problem string
	// Try is the form of a move to type instead, written like Kind.Example. Empty means Kind.Example.
	Try string
}

func (t Typo) Error() string {
	if t.Problem == "" {
		return "that is not one of its moves"
	}
	return t.Problem
}

// Refusal is the error for a well-formed move that cannot be made now, as a clause without a
// full stop. Such a move can still be queued for later.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Press is one step of a move. Waiting presses are stored, so the names of
// buttons are a stored format.
type Press struct {
	Button string `json:"button"`
	// Wait is nil for a press that follows the one before it at once.
	Wait *Wait `json:"wait,omitempty"`
	// NeverSolves marks a press that could not solve the module whatever its puzzle,
	// such as turning a page. Redeals marks one that deals the module afresh. Guard
	// rails read both, so neither may depend on anything that a player cannot see.
	NeverSolves bool `json:"-"`
	Redeals     bool `json:"-"`
	// BacksOut marks a press that takes up the module's offer of a way out after a strike. It cannot
	// strike, so a lockout does not block it.
	BacksOut bool `json:"-"`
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
