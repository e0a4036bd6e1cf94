package event

import (
	"strconv"
	"time"

	"defusebot/bot/internal/viewer"
)

// Refused tells the player why an action changed nothing. Err is a Reason, a Refusal,
// or an error from commands or the catalog, whose text is already fit for chat.
type Refused struct {
	Answer
	Err error
}

// Refusal is a Reason with the facts that its wording needs.
type Refusal struct {
	Reason
	// Module is the one that it is about, if that is not the header's.
	Module Module
	// Other is the player who is in the way.
	Other        viewer.Player
	Count, Limit int
	Time         time.Duration
	// Text is in the words of a module or of the bot, and never a viewer's.
	Text string
	// Cause is the refusal or the module's error behind this one.
	Cause error
}

// Reason is the kind of a refusal. It is an error by itself where no facts are needed.
type Reason int

func (r Reason) Error() string { return "refusal " + strconv.Itoa(int(r)) }

// The reasons. The render package has the wording of each.
const (
	ModsOnly Reason = iota
	TooFast
	BotFault
	WaitsForDisk
	DiskFull
	ScoresUnreadable
	UnknownPlayer
	MayNotPlay
	ExtraMove
	NoSuchKind
	NoLastBomb
	NoLastModule
	SameSeed
	NoSuchPlace

	NoBomb
	AlreadyLive
	MayNotRun
	UnknownBomb
	OptionsForMods
	TooManyModules
	OverrideUnused
	IsPaused
	AlreadyPaused
	NotPaused
	StaysPaused
	BadTime
	ClockCountsUp
	ClockFull
	NoStrike
	OptionUnused
	ClockTooLow
	BadCount
	NoStrikeLimit
	LimitTooLow
	NotExploded
	RoomToRevive

	NoSuchModule
	AlreadySolved
	NotExplainedYet
	BadMove
	RepeatedMove
	TimeNeverShown
	Busy
	NoPress
	NoOwnPress
	NotYourPress
	PressLimit
	LockedOut
	OthersWork

	ClaimedByOther
	BossShared
	ClaimLimit
	NoneFree
	NotClaimed
	NotYourClaim
	NoLogin
	AlreadyAsked
	NobodyAsked
	TakeFailed
	Barred
	HeldTooLong
	NoTake
	NoClaims

	QueueFull
	OwnQueueFull
	BadLabel
	LookQueued
	NotQueued
	NotYourQueued
	StaysQueued
	BossAwaits
	OutOfOrder

	NoteTooLong
	NoteOffensive
	NoteLink
	NoteOfAnother

	VoteRunning
	VoteTooSoon
	VoteFull
	BadBallot
	BadBench
	ModBenched
	NotBenched
	BadBonus
	NoSettingValue

	PracticeOnly
	PracticeLive
	PracticeNotYours
	NoPractice
	NeedyPractice
	NoLesson
	NoSuchStep
	NoStepYet
	StepComesLater
	NoValue
	StepNeedsTime
	NoNextStage
	BossAwaitsInput

	BadTeam
	HasTeam
	TeamFull

	// Reasons counts the reasons, so that a test can word them all.
	Reasons
)

// Unwrap returns the Cause.
func (r Refusal) Unwrap() error { return r.Cause }
