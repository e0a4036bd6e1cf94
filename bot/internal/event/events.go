package event

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/bot/internal/viewer"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Events of the whole bomb.
type (
	// BombStarted has no Mission for listed or random kinds. Intro is what its mode has to say.
	BombStarted struct {
		Header
		Modules  []Listed
		Edgework modules.Edgework
		Intro    chat.Text
		Mission  *catalog.Mission
	}
	// BombEnded has its result in the header's status. It is Revised when a mod changes a bomb that has ended.
	BombEnded struct {
		Header
		Report  record.Report
		Revised bool
		// Outro is what its mode has to say after the result.
		Outro chat.Text
	}
	// StrikeRemoved refunds Points to the player. By is the mod's name.
	StrikeRemoved struct {
		Header
		By     string
		Points int
		// Uncounted says that the strike had not cost the bomb.
		Uncounted bool
	}
	// Rewarded is points at the end of a bomb. The player is told what they are For, unless that is empty.
	Rewarded struct {
		Header
		Points int
		For    string
	}
	// Announced is urgent news that only chat reads. With WithStatus, the bomb's status follows the text.
	Announced struct {
		Header
		Text       string
		Tone       chat.Tone
		WithStatus bool
		// Sound is the overlay's, or empty.
		Sound string
	}
	// Forgotten says that some viewers have been taken out of the channel's data.
	Forgotten struct{ Header }
	// Told is news for the player alone.
	Told struct {
		Header
		Text     chat.Text
		Priority chat.Priority
	}
)

// Events of one module.
type (
	// Moved is a move that its module accepted, so Text holds only the module's words.
	Moved struct {
		Header
		Text, MessageID string
	}
	// Called is a queued move that is about to run. It has no player if it runs by itself.
	Called struct {
		Header
		Author, Text string
	}
	// Shown is a module's display, or its answer to a look.
	Shown struct {
		Header
		Display
		// Once says that the player cannot know to ask again: it follows a strike, a
		// reset or a wait, or has no page.
		Once bool
		// Extra says that it is a look's answer, which the module's picture does not show.
		Extra bool
		// Posted is the module's last post in the same move, which may make the display needless.
		Posted string
	}
	// Solved is the end of a module. Won is the time that it added to the clock, and
	// FullPoints what it earns on a normal bomb.
	Solved struct {
		Header
		Points, FullPoints int
		Won                time.Duration
	}
	// Closed follows a solve or a reset, which leave no use for earlier moves.
	Closed struct {
		Header
		Why    chat.Text
		Solved bool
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
		// Advice is for an author who may not know the module.
		Advice chat.Text
	}
	// Posted is a text that a module says unasked.
	Posted struct {
		Header
		Text   string
		Urgent bool
		// Owner is to be mentioned, unless it is nil.
		Owner *viewer.Player
	}
	// Sounded is a module's noise.
	Sounded struct {
		Header
		Sound modules.Sound
	}
	// PressWaits means that the rest of the player's move waits for its time.
	PressWaits struct{ Header }
	// PressDropped is the end of the player's waiting press. It has no reason if a mod removed the player.
	PressDropped struct {
		Header
		Why chat.Text
	}
	// Claimed gives the module to the player.
	Claimed struct{ Header }
	// Released means that the module has lost its owner. It is free, unless a mod has Reserved it for a
	// login that chat has not seen.
	Released struct {
		Header
		Reserved bool
	}
	// Asked is a party's question.
	Asked struct {
		Header
		Number int
		Fields []string
	}
	// Faulted is a module's panic that the game went on without.
	Faulted struct {
		Header
		Err error
	}
)

// Listed is a module in a list.
type Listed struct {
	Module
	Solved bool
	// Owner is nil for none. It has no ID while it is a login that chat has not seen.
	Owner *viewer.Player
}

// Free reports whether the module waits for someone to claim and solve it.
func (m Listed) Free() bool { return m.Owner == nil && !m.Solved && !m.Kind.Boss() && !m.Needy() }
