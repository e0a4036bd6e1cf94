// Package chat holds what passes between a channel's game and a place to chat,
// be it Twitch or a terminal.
package chat

import (
	"strconv"
	"strings"
	"time"
)

// MaxMessage is how many code points one message holds.
const MaxMessage = 500

// Count is "1 module" or "3 modules".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}

// Player is a viewer. ID alone tells players apart, since names can change.
type Player struct {
	ID      string `json:"id"`
	Login   string `json:"login"`
	Display string `json:"display,omitempty"`
}

// Name is what the bot calls the player: a name that everyone can type.
func (p Player) Name() string {
	if strings.EqualFold(p.Display, p.Login) {
		return p.Display
	}
	return p.Login
}

// Line is one message from a viewer.
type Line struct {
	// ID is the message's, which a Removal can name.
	ID   string
	From Player
	Mod  bool
	// Text is without the wrapping of a reply or an action, but otherwise as typed.
	Text string
}

// Removal is a mod's deletion of one message, of one viewer's messages or, with
// neither ID set, of the whole chat.
type Removal struct {
	MessageID string
	UserID    string
	// Long means a ban, or a time-out of over 60 s.
	Long bool
}

// Covers reports whether the removal deletes this message of this player.
func (r Removal) Covers(userID, messageID string) bool {
	if r.MessageID != "" {
		return r.MessageID == messageID
	}
	return r.UserID == "" || r.UserID == userID
}

// Worth is what is lost with a reply. A backlog sheds the lowest first.
type Worth int

const (
	// Refusal tells one viewer that a command changed nothing.
	Refusal Worth = iota
	// View is a plain display, which a newer one of its Module and Page replaces.
	View
	// Answer can be asked for again.
	Answer
	// Kept cannot be asked for again, or answers a module's owner. It is
	// never replaced or shed.
	Kept
)

// Reply is one thing that the bot says.
type Reply struct {
	Text  string
	Worth Worth
	// Urgent replies are Kept, and go ahead of any backlog.
	Urgent bool
	// Module is the number of the module that it is about, or 0. The Kept replies
	// about one module reach chat in order, unless an urgent one overtakes them.
	Module int
	Page   string
	// To is the ID of the player whose command caused it, if any.
	To string
	// Quotes says that it repeats what viewers typed, which a mod may yet delete.
	Quotes bool
}

// Link says whether the bot can hear and speak in a channel.
type Link struct {
	Up bool
	// Cause and Cure are a sentence each for the streamer, while the link is down.
	Cause, Cure string
	// Since is the last moment at which the link was known to work.
	Since time.Time
}

// Listener is one channel's game. Its methods are called in arrival order, and
// wait only while its inbox is full.
type Listener interface {
	Heard(Line)
	Removed(Removal)
	// Linked reports each change of the link, which starts down.
	Linked(Link)
	// Confirmed answers Speaker.Confirm.
	Confirmed()
}

// Speaker is one channel's way out. Neither method waits on the network or
// calls the Listener before it returns.
type Speaker interface {
	// Say queues replies, and keeps no hold of the slice. If urgent replies
	// overflow, they collapse into summary, which is the bomb's status after them.
	Say(replies []Reply, summary string)
	// Confirm asks for proof that the link works: the Listener gets Confirmed once
	// all that was typed until now has been Heard, or else a Link that is down.
	Confirm()
}
