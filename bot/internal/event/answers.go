package event

import (
	"slices"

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
	// ManualShown is the link to a kind's manual. It has no module if the kind was named.
	ManualShown struct {
		Answer
		Kind *modules.Kind
	}
	// Explained is a module's working, and its strikes from the oldest.
	Explained struct {
		Answer
		Summary string
		Strikes []record.Strike
		// Bomb is the finished bomb that it was on, or zero.
		Bomb record.Heading
	}
	// HistoryShown has a module's latest posts, from the oldest.
	HistoryShown struct {
		Answer
		Posts []string
	}
	// OwnerShown says who has a module.
	OwnerShown struct {
		Answer
		Listed Listed
	}
	// PointsShown says what a module earns on this bomb.
	PointsShown struct {
		Answer
		Points int
	}
	// ClaimAdvised tells a viewer who starts long work on a free module to claim it.
	ClaimAdvised struct{ Answer }
	// MissionShown has no name for listed or random kinds.
	MissionShown struct {
		Answer
		Name string
	}
	// LogShown is the last bomb to end.
	LogShown struct {
		Answer
		record.Heading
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
	UnsolvedModules
	// FoundModules are those of one kind.
	FoundModules
)

// Passes reports whether a module belongs in the list.
func (f Filter) Passes(m Listed) bool {
	switch f {
	case ClaimedModules:
		return m.Owner != nil
	case FreeModules:
		return m.Free()
	case UnsolvedModules:
		return !m.Solved && !m.Needy()
	}
	return true
}

// Listed is a module in a list.
type Listed struct {
	Module
	Solved bool
	// Owner is nil for none. It has no ID while it is a login that chat has not seen.
	Owner *viewer.Player
}

// Free reports whether the module waits for someone to claim and solve it.
func (m Listed) Free() bool {
	return m.Owner == nil && !m.Solved && !m.Kind.Boss() && !m.Needy()
}

// QueuedMove is as much of a queued move as may be repeated. Text is empty if none may.
type QueuedMove struct {
	Label, Text, Author string
	Module              int
	ForBoss             bool
}

// AnyStrike reports whether one of the events is a strike.
func AnyStrike(events []Event) bool {
	return slices.ContainsFunc(events, func(e Event) bool { _, is := e.(*Struck); return is })
}

// AnyRefusal reports whether one of the events is a refusal.
func AnyRefusal(events []Event) bool {
	return slices.ContainsFunc(events, func(e Event) bool { _, is := e.(*Refused); return is })
}
