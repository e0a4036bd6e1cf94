package event

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Events of the whole bomb.
type (
	// BombStarted has no Mission for listed or random kinds.
	BombStarted struct {
		Header
		Modules  []Listed
		Edgework modules.Edgework
		Mission  *catalog.Mission
	}
	// BombEnded has its result in the header's status.
	BombEnded struct {
		Header
		Report
	}
	// ReportRevised follows a change to a bomb that has ended.
	ReportRevised struct {
		Header
		Report
	}
	// Revived is an exploded bomb that a mod has brought back.
	Revived struct{ Header }
	// Warned means that the clock has run down to Left.
	Warned struct {
		Header
		Left time.Duration
	}
	// Adjusted is a mod's change to the clock or the strikes, which the status shows.
	Adjusted struct {
		Header
		What Adjustment
	}
	// Paused has a player only if a mod paused the bomb.
	Paused struct{ Header }
	// Resumed has either a player or the reason that was lifted.
	Resumed struct {
		Header
		Lifted Pause
	}
	// TimeAdded is a mod's change to the clock.
	TimeAdded struct {
		Header
		Time time.Duration
	}
	// StrikeRemoved refunds Points to the player. By is the mod's name.
	StrikeRemoved struct {
		Header
		By     string
		Points int
		// Uncounted says that the strike had not cost the bomb.
		Uncounted bool
	}
	// Stopped counts the moves that a mod's "stop" dropped.
	Stopped struct {
		Header
		Waiting, Queued int
	}
	// NextCalledOff means that no bomb will start by itself.
	NextCalledOff struct{ Header }
	// Erased is a mod's deletion of messages.
	Erased struct {
		Header
		chat.Removal
	}
	// Stopping means that the bot is shutting down.
	Stopping struct{ Header }
)

// Adjustment is the kind of an Adjusted event.
type Adjustment int

// The adjustments.
const (
	TimeSet Adjustment = iota
	TimeRemoved
	StrikeAdded
	StrikeLimitSet
)

// Report is how a finished bomb went.
type Report struct {
	Edgework modules.Edgework
	Modules  []Summary
}

// Summary is how one module of a finished bomb went.
type Summary struct {
	Module
	Display Display
	// Record lacks the module's name and display, which are to be worded.
	Record record.ModuleReport
}

// Events of one module.
type (
	// Moved is a move that its module accepted, so Text holds only the module's words.
	Moved struct {
		Header
		Text, MessageID string
	}
	// Solved is the end of a module. Won is the time that it added to the clock, and
	// FullPoints what it earns on a normal bomb.
	Solved struct {
		Header
		Points, FullPoints int
		Won                time.Duration
		// Forced means that it was solved by order, for no points.
		Forced bool
	}
	// Closed follows a solve or a reset, which leave no use for earlier moves.
	Closed struct {
		Header
		Reason DropReason
	}
	// Awarded is points for a part of a module.
	Awarded struct {
		Header
		What               string
		Points, FullPoints int
	}
	// Struck is a strike, which has no player if nobody attended to a needy module. Lost
	// is the time that it took from the clock.
	Struck struct {
		Header
		Points int
		Lost   time.Duration
		// Cause is the module's Mistake.Cause.
		Cause string
		// Lockout is how long its author must wait. It is set if the strike was not counted.
		Lockout time.Duration
	}
	// Reset is a mod's new deal of a module.
	Reset struct{ Header }
	// Posted is a text that a module says unasked.
	Posted struct {
		Header
		Text   string
		Urgent bool
	}
	// Sounded is a module's noise.
	Sounded struct {
		Header
		Sound modules.Sound
	}
	// PressWaits means that the rest of the player's move waits for its time.
	PressWaits struct{ Header }
	// PressDropped is the end of the player's waiting press.
	PressDropped struct {
		Header
		Drop
	}
	// Faulted is a module's panic that the game went on without.
	Faulted struct {
		Header
		Err error
	}
)

// Events of claims, the queue and notes.
type (
	// Claimed gives the module to the player. Again says that it was theirs already.
	Claimed struct {
		Header
		Again bool
	}
	// Reserved tells a mod that the module is kept for a login that chat has not seen.
	Reserved struct{ Header }
	// Released means that the module is free.
	Released struct{ Header }
	// TakeAsked warns the owner that the module is Taker's after Wait. If it is Firm,
	// no answer keeps it.
	TakeAsked struct {
		Header
		Taker string
		Firm  bool
		Wait  time.Duration
	}
	// TakeUnopposed is TakeAsked for the taker, when chat has not seen the owner.
	TakeUnopposed struct {
		Header
		Wait time.Duration
	}
	// TakeAnswered tells the taker that Owner keeps the module.
	TakeAnswered struct {
		Header
		Owner string
	}
	// TakeWithdrawn is the end of the player's take.
	TakeWithdrawn struct{ Header }
	// Queued is a move that was added at Place. Boss is set if a guard rail put it there.
	Queued struct {
		Header
		Place int
		Boss  Module
	}
	// Called is a queued move that is about to run. It has no player if it runs by itself.
	Called struct {
		Header
		Move QueuedMove
	}
	// Unqueued counts the player's queued moves that were dropped.
	Unqueued struct {
		Header
		Drop
		Count int
	}
	// CallStopped means that a strike ended a "callall", with moves Left.
	CallStopped struct {
		Header
		Left int
	}
	// NoteChanged has no text, which chat has just seen and a mod may yet delete.
	NoteChanged struct {
		Header
		Number  int
		Cleared bool
	}
)
