package event

import (
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Events that show something to the player.
type (
	// Shown is a module's display.
	Shown struct {
		Header
		Display
		// Once says that the player cannot know to ask again: it follows a strike, a
		// reset or a wait.
		Once bool
		// Posted is the module's last post in the same move, which may make it needless.
		Posted string
	}
	// Looked is a module's own answer to a look.
	Looked struct {
		Header
		modules.Answer
	}
	// MovesShown is a module's help.
	MovesShown struct{ Header }
	// ManualShown is the link to a module's manual.
	ManualShown struct{ Header }
	// Explained is a module's working, and its strikes from the oldest.
	Explained struct {
		Header
		Summary string
		Strikes []record.Strike
	}
	// HelpShown says how to play.
	HelpShown struct{ Header }
	// StatusShown is the header's status.
	StatusShown struct{ Header }
	// EdgeworkShown is the bomb's edgework.
	EdgeworkShown struct {
		Header
		Edgework modules.Edgework
	}
	// ModulesListed has the modules that pass a filter.
	ModulesListed struct {
		Header
		Filter  Filter
		Modules []Listed
	}
	// MissionsListed has every mission, and the name of the default.
	MissionsListed struct {
		Header
		Missions []catalog.Mission
		Default  string
	}
	// QueueListed has the queued moves from the oldest.
	QueueListed struct {
		Header
		Moves []QueuedMove
	}
	// NoteShown repeats what viewers typed.
	NoteShown struct {
		Header
		Number int
		Text   string
	}
	// RankShown is one player's standing.
	RankShown struct {
		Header
		Standing record.Standing
	}
	// TopShown has the channel's best players.
	TopShown struct {
		Header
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
