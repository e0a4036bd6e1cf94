package event

import (
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Answer is the header of an event that only shows something. Chat need not wait for the
// disk to get one, since a crash could lose no more than a look.
type Answer struct{ Header }

func (*Answer) isAnswer() {}

// OnlyAnswers reports whether every event is an answer.
func OnlyAnswers(events []Event) bool {
	for _, e := range events {
		if _, isAnswer := e.(interface{ isAnswer() }); !isAnswer {
			return false
		}
	}
	return true
}

// Events that show something to the player.
type (
	// Shown is a module's display.
	Shown struct {
		Answer
		Display
		// Once says that the player cannot know to ask again: it follows a strike, a
		// reset or a wait.
		Once bool
		// Posted is the module's last post in the same move, which may make it needless.
		Posted string
	}
	// Looked is a module's own answer to a look.
	Looked struct {
		Answer
		Text, Page string
	}
	// MovesShown is a module's help.
	MovesShown struct{ Answer }
	// ManualShown is the link to a module's manual.
	ManualShown struct{ Answer }
	// Explained is a module's working, and its strikes from the oldest.
	Explained struct {
		Answer
		Summary string
		Strikes []record.Strike
	}
	// HelpShown says how to play.
	HelpShown struct{ Answer }
	// StatusShown is the header's status.
	StatusShown struct{ Answer }
	// EdgeworkShown is the bomb's edgework.
	EdgeworkShown struct {
		Answer
		Edgework modules.Edgework
	}
	// ModulesListed has the modules that pass a filter.
	ModulesListed struct {
		Answer
		Filter  Filter
		Modules []Listed
	}
	// MissionsListed has every mission, and the name of the default.
	MissionsListed struct {
		Answer
		Missions []catalog.Mission
		Default  string
	}
	// QueueListed has the queued moves from the oldest.
	QueueListed struct {
		Answer
		Moves []QueuedMove
	}
	// NoteShown repeats what viewers typed.
	NoteShown struct {
		Answer
		Number int
		Text   string
	}
	// RankShown is one player's standing.
	RankShown struct {
		Answer
		Standing record.Standing
	}
	// TopShown has the channel's best players.
	TopShown struct {
		Answer
		Best []record.Standing
	}
)

// Filter picks the modules of a list.
type Filter int

// The filters.
const (
	AllModules Filter = iota
	ClaimedModules
	FreeModules
)

// Listed is a module in a list.
type Listed struct {
	Module
	Solved bool
	// Owner is nil for none. It has no ID while it is a login that chat has not seen.
	Owner *viewer.Player
}

// Free reports whether anyone could claim the module.
func (m Listed) Free() bool { return m.Owner == nil && !m.Solved && !m.Kind.Boss }

// QueuedMove is as much of a queued move as may be repeated. Text is empty if none may.
type QueuedMove struct {
	Label, Text, Author string
	Module              int
}
