// Package scene is what a channel shows on the overlay. Nothing in it gives
// away an answer, or the seed of a running bomb.
package scene

import (
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/record"
	"defusebot/modules"
)

// Source is one channel. The overlay pulls from it, so a channel that nobody
// watches costs nothing. Its methods are safe on any goroutine.
type Source interface {
	Name() string
	// Scene is a snapshot that the caller may keep. It leaves out the modules and
	// sounds that are no newer than the Revision since; 0 gets every module and
	// no sound.
	Scene(since uint64) Scene
}

// Scene is a channel at one instant.
type Scene struct {
	Revision uint64
	// Outdated is closed when there is a newer scene.
	Outdated <-chan struct{}
	// Refresh is how soon a module's face changes by itself; 0 is never.
	Refresh time.Duration

	Link chat.Link
	// ListenOnly says that the bot's answers appear in Feed and not in chat.
	ListenOnly bool
	// Bomb is the live or latest bomb, or nil before the first.
	Bomb *Bomb
	// Feed has the last moves and answers, oldest first.
	Feed []FeedLine
	// Top has the channel's ten best players.
	Top []record.Standing
	// Hint is one line on how to play or, between bombs, how to start the next.
	Hint string
	// Sounds are "strike", "solve", "defused", "exploded" or a modules.Sound.
	Sounds []string
}

// FeedLine is a viewer's command or the bot's reply.
type FeedLine struct {
	// Serial is unique within the run of the process, and rises.
	Serial uint64
	// Player is empty for the bot.
	Player string
	// Text is the whole line, with a reply's Mention or Title.
	Text   string
	Urgent bool
	// Mention, Title and Tone are those of the chat.Reply.
	Mention, Title string
	Tone           chat.Tone
}

// Bomb is the casing and what is on it.
type Bomb struct {
	Number int64
	// Mode is "normal", "zen" or "time".
	Mode  string
	Clock time.Duration
	// Rate is what Clock gains each second: negative in a countdown, 0 when stopped.
	Rate    float64
	Strikes int
	// StrikeLimit is 0 where there is none.
	StrikeLimit int
	// Multiplier is time mode's.
	Multiplier float64
	// Paused says why the bomb is paused and what lifts the pause, or is empty.
	Paused string
	// Outcome is "defused", "exploded" or, while it is live, empty.
	Outcome string
	// Result is the message that ended it.
	Result   string
	Edgework modules.Edgework
	// Size and Solved count all modules; Modules has only those that changed.
	Size, Solved int
	Modules      []Module
	Queue        []Queued
	Notes        [4]string
}

// Module is one place on the bomb.
type Module struct {
	Number int
	Name   string
	Boss   bool
	// Owner is who has claimed it or, once it is Solved, who solved it.
	Owner   string
	Solved  bool
	Strikes int
	// Waiting is like "submit waits for 366 (alice)", or empty.
	Waiting string
	// Attention is higher for a module that was viewed, claimed or moved more
	// recently, and 0 for one that never was.
	Attention uint64
	Face      modules.Face
}

// Queued is a move that waits to be called.
type Queued struct {
	Name, Player string
	// Command is like "!1 cut 3".
	Command string
}
