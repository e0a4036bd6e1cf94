// Package chat holds what passes between a channel's game and a place to chat,
// be it Twitch or a terminal.
package chat

import (
	"strconv"
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/commands"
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

// Line is one message from a viewer.
type Line struct {
	// ID is the message's, which a Removal can name.
	ID   string
	From viewer.Player
	// Level is the one that the viewer's badges give.
	Level commands.Level
	// Text is without the wrapping of a reply or an action, and without emotes at its
	// end unless it is a note. Otherwise it is as typed.
	Text string
	// EmoteMove means that the line's move is nothing but emotes, which Text still has. It must be refused.
	EmoteMove bool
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

// Priority decides which replies a backlog drops first: the lowest.
type Priority int

const (
	// Aside is a refusal or a receipt for one viewer.
	Aside Priority = iota
	// View is a display, which a newer one of its Module and Page replaces.
	View
	// Answer can be asked for again.
	Answer
	// MustSend cannot be asked for again, or answers a module's owner. It is
	// never replaced or dropped.
	MustSend
)

// Tone says whether a reply is good or bad news. Most are neither.
type Tone string

// The tones, which are also class names on the overlay.
const (
	Good Tone = "good"
	Bad  Tone = "bad"
)

// Reply is one thing that the bot says. String puts its words together.
type Reply struct {
	// Mention is the name of the viewer whom it addresses, if any.
	Mention string
	// Title is what the text is a display of, such as "#1 Wires", if anything.
	Title string
	Text  string

	Priority Priority
	// Urgent replies are MustSend, and go ahead of any backlog.
	Urgent bool
	// Prompt marks an answer to a move or to a module's owner, which goes ahead of all but the urgent.
	Prompt bool
	Tone   Tone
	// StartsBomb marks the news of a new bomb, which outdates every older reply.
	StartsBomb bool
	// Last marks what the bot says before it falls silent. No older reply follows it.
	Last bool
	// Desk marks what a desk says, which waits behind all else. Its Module tells one desk from another.
	Desk bool
	// Cue marks what players have to read before their clock may run.
	Cue bool
	// Module is the number of the module that it is about, or 0. The MustSend replies
	// about one module reach chat in order, unless an urgent one overtakes them.
	Module int
	Page   string
	// To is the ID of the player whose command caused it, if any.
	To string
	// Quotes says that it repeats what viewers typed, which a mod may yet delete.
	Quotes bool
}

func (r Reply) String() string {
	switch {
	case r.Mention != "":
		return "@" + r.Mention + " " + r.Text
	case r.Title != "":
		return r.Title + ": " + r.Text
	}
	return r.Text
}

// Link says whether the bot can hear and speak in a channel.
type Link struct {
	Up bool
	// Cause and Cure are a sentence each for the streamer, while the link is down.
	Cause, Cure string
	// Detail is the error behind Cause. It can name the streamer's IP address, so
	// it is for the terminal alone.
	Detail string
	// Since is the last moment at which the link was known to work.
	Since time.Time
	// Room is Twitch's ID of the channel, which a change of name keeps. It is empty until the first join.
	Room string
}

// Listener is one channel's game. Its methods are called in arrival order, and
// wait only while its inbox is full.
type Listener interface {
	Heard(Line)
	// MayAnswer reports whether a text that is no command is worth hearing. Any goroutine may call it.
	MayAnswer(text []byte) bool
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
	// overflow, they collapse into summary, which is the bomb's status after them, or empty
	// if none of these is urgent.
	Say(replies []Reply, summary string)
	// Confirm asks for proof that the link works: the Listener gets Confirmed once
	// all that was typed until now has been Heard, or else a Link that is down.
	Confirm()
}

// SlowSpeaker is a Speaker whose replies can wait for long.
type SlowSpeaker interface {
	// AfterCues calls sent once no Cue is left to send, unless a later call has replaced it.
	AfterCues(sent func())
}
