package round

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/stored"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// Mode is how a round differs from a plain one, beyond its bomb's rules. Each mode embeds plain, and
// replaces the methods that it needs to.
type Mode interface {
	// Busy is the refusal of another bomb while this one is live, or nil if this one gives way.
	Busy() error
	// Admits refuses a command that the mode has no use for.
	Admits(*commands.Spec) error
	// SetTimer sets the clock that players see.
	SetTimer(reading time.Duration) error
	// Stop ends the round, for whoever may do that.
	Stop(by viewer.Actor) error
	// Tips are for "!help", and Aid is the best thing to type on a module after looking at it.
	Tips() chat.Text
	Aid(event.Module) chat.Text
	// HidesWorking reports whether an unsolved module's working is a secret.
	HidesWorking() bool
	// Side is the name of a player's team, or empty.
	Side(playerID string) string

	// begin sets up a new round, and returns what chat is told about the mode.
	begin() chat.Text
	pieces() []stored.Piece
	describe(*event.Status)
	guarded() bool
	// idleLimit is how long the round may go without a command, or 0 for no limit.
	idleLimit(House) time.Duration
	// enter follows a player's claim or move.
	enter(viewer.Player)
	move(s *bomb.Slot, by viewer.Actor, text string) error
	evict(playerID string)
	// forget follows evict for a player who must leave no trace.
	forget(playerID string)
	// react sees each event first, and says whether it is to be reported.
	react(event.Event) (report bool)
	// settle follows each command and wake. It is also called when the time played reaches due.
	settle()
	due() time.Duration
	// wouldLose reports whether a player's strike would decide the round, other than as its last strike.
	wouldLose(playerID string) bool
	decided() (event.Result, bool)
	// end comes between the end of the bomb and its report. It returns what chat is told after the result.
	end(event.Result) chat.Text
}

// newMode has each mode that has behaviour of its own.
func newMode(name string, r *Round) Mode {
	switch name {
	case "practice":
		return newPractice(r)
	case "vs":
		return newVersus(r)
	case "party":
		return newParty(r)
	case catalog.Solo:
		return solo{plain{r}}
	}
	return plain{r}
}

type plain struct{ round *Round }

func (plain) Busy() error {
	return chat.Refuse("a bomb is already live").Advise(commands.Modules, "; !modules lists what is on it")
}

func (p plain) Stop(by viewer.Actor) error {
	p.round.EndByOrder(event.Exploded, by)
	return nil
}

func (p plain) SetTimer(reading time.Duration) error {
	b := p.round.Bomb
	if b.Rules.CountsUp {
		return chat.Refuse("a %s bomb's clock counts up, so it needs no more time", b.Mode)
	}
	b.ShiftClock(reading - b.Timer())
	return nil
}

func (plain) Tips() chat.Text {
	return chat.Text{}.
		Advise(commands.ClaimAny, "!claimany gives you a module").
		Advise(commands.Modules, "!modules lists them").
		Advise(commands.Edgework, "!edgework shows the casing").
		Advise(commands.Status, "!bomb shows the clock").
		Advise(commands.Enqueue, "!q !1 MOVE holds a move for !call").
		Advise(commands.Notes, "!notes1 TEXT shares a note")
}

func (plain) Aid(m event.Module) chat.Text {
	return chat.Text{}.Advise(commands.Moves, "%s for its moves", m.Command("help"))
}

func (plain) HidesWorking() bool                  { return true }
func (plain) Side(string) string                  { return "" }
func (plain) begin() chat.Text                    { return nil }
func (plain) pieces() []stored.Piece              { return nil }
func (plain) describe(*event.Status)              {}
func (plain) guarded() bool                       { return true }
func (plain) idleLimit(house House) time.Duration { return house.IdleEnd }
func (plain) enter(viewer.Player)                 {}
func (plain) react(event.Event) bool              { return true }
func (plain) evict(string)                        {}
func (plain) forget(string)                       {}
func (plain) settle()                             {}
func (plain) due() time.Duration                  { return bomb.Never }
func (plain) Admits(*commands.Spec) error         { return nil }
func (plain) wouldLose(string) bool               { return false }
func (p plain) decided() (event.Result, bool)     { return p.round.Bomb.Decided() }
func (plain) end(event.Result) chat.Text          { return nil }
