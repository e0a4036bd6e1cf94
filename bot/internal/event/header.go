// Package event is a game's news: what has several readers, or happens with no command to answer it.
package event

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
	"defusebot/commands"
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
	// Desk is the owner of the desk at which it happened, or nil.
	Desk *viewer.Player
	// Status is the bomb just after the event.
	Status Status
}

// Head implements Event.
func (h *Header) Head() *Header { return h }

// Module names a module of the bomb. Its number is 0 for none.
type Module struct {
	Number int
	Kind   *modules.Kind
	// OnDesk says that it is a viewer's own, which has no number in chat.
	OnDesk bool
}

// Needy reports whether the module is one that is never solved.
func (m Module) Needy() bool { return m.Kind.Needy() }

// Tag is "#1".
func (m Module) Tag() string {
	if m.OnDesk {
		return m.Kind.Name
	}
	return "#" + strconv.Itoa(m.Number)
}

// Title is "#1 Wires".
func (m Module) Title() string {
	if m.OnDesk {
		return m.Kind.Name
	}
	return m.Tag() + " " + m.Kind.Name
}

// About is "#1: ", which starts a refusal. At a desk the module goes without saying.
func (m Module) About() string {
	if m.OnDesk {
		return ""
	}
	return m.Tag() + ": "
}

func (m Module) prefix() string {
	if m.OnDesk {
		return "!my"
	}
	return "!" + strconv.Itoa(m.Number)
}

// Command is "!1 cut 3". A move that may not be repeated has no text.
func (m Module) Command(text string) string {
	return m.prefix() + " " + cmp.Or(text, "…")
}

// OfferRules is a field of advice for someone who may not know the module.
func (m Module) OfferRules() chat.Text {
	return chat.Text{}.Advise(commands.Rules, " | %s says how to solve it", m.Command("rules"))
}

// Address puts the module's own number in a kind's text, which has "!1" for any.
func (m Module) Address(text string) string {
	return strings.ReplaceAll(text, "!1", m.prefix())
}

// Status is a channel's bomb in brief. Size is 0 before the first bomb.
type Status struct {
	// Number counts the channel's bombs from 1.
	Number   int64
	Clock    time.Duration
	CountsUp bool
	// Rate is what Clock gains each second: negative in a countdown, and 0 while it stands.
	Rate float64
	// StrikeLimit is 0 where there is none.
	Strikes, StrikeLimit int
	// Size leaves out the needy modules, which Slots counts too.
	Solved, Size, Slots int
	Mode                string
	// Scored says that moves earn and cost points.
	Scored bool
	// Health is each team's, or nil unless teams are playing.
	Health *Health
	// Multiplier is time mode's, in tenths.
	Multiplier int
	Pause      Pause
	// Untouched says that the bomb will have no page, as when nobody has made a move.
	Untouched bool
	// Result is nil until the bomb has ended.
	Result *Result
	// NextIn is how soon the next bomb starts by itself, or 0.
	NextIn time.Duration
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
	// OffPause means that a mod has switched the bot off.
	OffPause
)

// pauseTexts has each reason for a pause and the way out of it, the weightiest first.
var pauseTexts = []struct {
	reason      Pause
	cause, cure string
}{
	{OffPause, "the bot is switched off", ""},
	{DiskPause, "the bot cannot write to its disk", "; it goes on once the streamer frees some space"},
	{ChatPause, "the bot cannot hear or speak in chat", "; it goes on when it can"},
	{FaultPause, "a module has failed", "; a mod can reset or solve it, then type !bomb resume"},
	{ModPause, "a mod stopped the clock", ", and can type !bomb resume"},
	{RestartPause, "the bot has restarted", "; anyone can type !bomb resume"},
}

func (p Pause) texts() (cause, cure string) {
	for _, text := range pauseTexts {
		if p&text.reason != 0 {
			return text.cause, text.cure
		}
	}
	return "", ""
}

// Cause is a clause with the main reason for a pause, or empty.
func (p Pause) Cause() string {
	cause, _ := p.texts()
	return cause
}

// Why is Cause with the way out.
func (p Pause) Why() string {
	cause, cure := p.texts()
	return cause + cure
}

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
	Voted        Cause = "vote"
	Idle         Cause = "idle"
	OutOfHealth  Cause = "health"
)

// Result is the end of a bomb. Its JSON is a stored format.
type Result struct {
	Outcome Outcome `json:"outcome"`
	Cause   Cause   `json:"cause,omitempty"`
	// By is the name of whoever Ordered it.
	By       string `json:"by,omitempty"`
	CountsUp bool   `json:"counts_up,omitempty"`
	// Verdict says which team won, if teams played.
	Verdict string  `json:"verdict,omitempty"`
	Top     []Score `json:"top,omitempty"`
	Seed    uint64  `json:"seed,string"`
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

// String is "submit waits for 366 (alice)", or empty for no waiting press.
func (w Waiting) String() string {
	if w.Label == "" {
		return ""
	}
	return w.Label + " (" + w.Author.Name() + ")"
}

// String is the display as chat reads it.
func (d Display) String() string {
	switch {
	case d.Solved:
		return d.Text + " | solved"
	case d.Waiting.Label != "":
		return d.Text + " | " + d.Waiting.String()
	}
	return d.Text
}

// Team is one side of a game of teams, and an index of Status.Health.
type Team int

// The teams.
const (
	Good Team = iota
	Evil
)

func (t Team) String() string { return [...]string{"good", "evil"}[t] }

// Health is that of both teams.
type Health [2]int

func (h Health) String() string { return fmt.Sprintf("good %d | evil %d", h[Good], h[Evil]) }
