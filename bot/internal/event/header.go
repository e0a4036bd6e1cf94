// Package event is what a game reports: typed facts, which the render package words.
package event

import (
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/modules"
)

// Event is a pointer to one of this package's types that embed Header.
type Event interface{ Head() *Header }

// Emitter takes an event about a player and a module. Either may be zero.
type Emitter interface {
	Emit(viewer.Player, Module, Event)
}

// Header is what every event says. The game fills it in.
type Header struct {
	// Player is who acted, or whom the event is for.
	Player viewer.Player
	Module Module
	// ToOwner says that Player has claimed Module.
	ToOwner bool
	// Status is the bomb just after the event.
	Status Status
}

// Head implements Event.
func (h *Header) Head() *Header { return h }

// Module names a module of the bomb. Its number is 0 for none.
type Module struct {
	Number int
	Kind   *modules.Kind
}

// Needy reports whether the module is one that is never solved.
func (m Module) Needy() bool { return m.Kind.Needy() }

// Status is a channel's bomb in brief. Size is 0 before the first bomb.
type Status struct {
	// Number counts the channel's bombs from 1.
	Number int64
	Clock  time.Duration
	// StrikeLimit is 0 where there is none.
	Strikes, StrikeLimit int
	// Size leaves out the needy modules, which Slots counts too.
	Solved, Size, Slots int
	Mode                string
	// Practice says that no move earns or costs points.
	Practice bool
	// Health is each team's, and Versus says that teams are playing.
	Health [2]int
	Versus bool
	// Multiplier is time mode's, in tenths.
	Multiplier int
	Pause      Pause
	// Untouched says that nobody has made a move, so that the bomb will have no page.
	Untouched bool
	// Result is nil until the bomb has ended.
	Result *Result
	// NextIn is how soon the next bomb starts by itself, or 0.
	NextIn time.Duration
	// MayRun is the least level that may start a bomb.
	MayRun viewer.Level
}

// Live reports whether there is a bomb that has not ended.
func (s Status) Live() bool { return s.Size > 0 && s.Result == nil }

// Pause is a set of reasons for a pause. Each is lifted on its own, so that a
// reconnect cannot end a mod's pause.
type Pause uint8

// The reasons for a pause.
const (
	ModPause Pause = 1 << iota
	// ChatPause means that the bot cannot hear or speak.
	ChatPause
	// DiskPause means that a write failed.
	DiskPause
	// FaultPause means that the game panicked at a wake, and would again.
	FaultPause
	RestartPause
)

// Outcome is how a bomb ended. It is also the name of the overlay's sound.
type Outcome string

// The outcomes.
const (
	Defused  Outcome = "defused"
	Exploded Outcome = "exploded"
	// Abandoned is a bomb that just ends, and Won one that a team's health ends.
	Abandoned Outcome = "stopped"
	Won       Outcome = "won"
)

// Cause is why a bomb ended.
type Cause string

// The causes.
const (
	AllSolved    Cause = "solved"
	OutOfTime    Cause = "time"
	OutOfStrikes Cause = "strikes"
	// LastTimeLost is a strike in time mode that took all of the clock.
	LastTimeLost Cause = "penalty"
	Ordered      Cause = "ordered"
	Idle         Cause = "idle"
	OutOfHealth  Cause = "health"
)

// Result is the end of a bomb. Its JSON is a stored format.
type Result struct {
	Outcome Outcome `json:"outcome"`
	Cause   Cause   `json:"cause,omitempty"`
	// By is the name of whoever Ordered it.
	By       string  `json:"by,omitempty"`
	CountsUp bool    `json:"counts_up,omitempty"`
	Top      []Score `json:"top,omitempty"`
	Seed     uint64  `json:"seed,string"`
	// Text is set only for a bomb that ended under database version 1, which stored
	// the sentence and not its facts.
	Text string `json:"text,omitempty"`
}

// Score is a player's points on one bomb.
type Score struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
}

// Display is what a module shows.
type Display struct {
	Text, Page string
	Solved     bool
	Waiting    Waiting
}

// Waiting is a press that waits for its time. Its label is empty for none.
type Waiting struct {
	Label  string
	Author viewer.Player
}

// Drop says why a waiting press or a queued move was dropped.
type Drop struct {
	Reason DropReason
	// By is who asked for it, Module the one concerned, and Text a module's own reason.
	By     viewer.Player
	Module int
	Text   string
	Cause  error
}

// DropReason is the kind of a Drop.
type DropReason int

// The reasons for a Drop.
const (
	Interrupted DropReason = iota
	ModuleSolved
	ModuleReset
	ModuleMovedOn
	MoveStruck
	ClockJumped
	ClockNeverShows
	BombOver
	Cancelled
	StoppedByMod
	UnqueuedBy
	AuthorRemoved
	Replaced
	ChangedHands
	OthersAtWork
	// CannotRun has its refusal in Cause.
	CannotRun
)

// Team is one side of a game of teams, and an index of Status.Health.
type Team int

// The teams.
const (
	Good Team = iota
	Evil
)

func (t Team) String() string { return [...]string{"good", "evil"}[t] }

// Motion is what a vote would do.
type Motion string

// The motions.
const (
	Detonate Motion = "detonate"
	Solve    Motion = "solve"
	Unclaim  Motion = "unclaim"
)

// Tally is a vote as it stands.
type Tally struct {
	Motion Motion
	// On is the module that it is about, if any.
	On      Module
	Yes, No int
	Left    time.Duration
}
