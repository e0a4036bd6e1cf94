// Package scene is what a channel shows on the overlay. Nothing in it gives
// away an answer, or the seed of a running bomb. Its JSON names are those of the overlay's routes.
package scene

import (
	"time"

	"defusebot/bot/internal/card"
	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/game/desks"
	"defusebot/bot/internal/game/party"
	"defusebot/bot/internal/record"
	"defusebot/config"
	"defusebot/modules"
)

// Source is one channel. The overlay pulls from it, so a channel that nobody
// watches costs nothing. Its methods are safe on any goroutine.
type Source interface {
	Name() string
	// Health never waits. Stuck means that the disk or a fault keeps the game from going on.
	Health() (inChat, stuck bool)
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

	// Off says that the bot is switched off. The scene is then empty.
	Off bool
	// Chat has the commands that are off, and the users who are ignored.
	Chat config.Chat

	Link chat.Link
	// ListenOnly says that the bot's answers appear in Feed and not in chat.
	ListenOnly bool
	// Bomb is the live or latest bomb, or nil before the first.
	Bomb *Bomb
	// Feed has the last moves and answers, oldest first.
	Feed []FeedLine
	// Top has the channel's ten best players.
	Top []record.Standing
	// Records are the quickest solos.
	Records []desks.Record
	// Hint is one line on how to play or, between bombs, how to start the next.
	Hint string
	// Sounds are "strike", "right", "solve", "defused", "exploded" or a modules.Sound.
	Sounds []string
}

// RefreshWithin asks for a new scene after no more than a wait.
func (s *Scene) RefreshWithin(wait time.Duration) {
	if s.Refresh == 0 || wait < s.Refresh {
		s.Refresh = wait
	}
}

// FeedLine is a viewer's command or the bot's reply.
type FeedLine struct {
	// Serial is unique within the run of the process, and rises.
	Serial uint64 `json:"serial"`
	// Player is empty for the bot.
	Player string `json:"player,omitzero"`
	// Text is the whole line, with a reply's Mention or Title.
	Text   string `json:"text,omitzero"`
	Urgent bool   `json:"urgent,omitzero"`
	// Mention, Title and Tone are those of the chat.Reply.
	Mention string    `json:"mention,omitzero"`
	Title   string    `json:"title,omitzero"`
	Tone    chat.Tone `json:"tone,omitzero"`
}

// Bomb is the edgework, the clock and the modules.
type Bomb struct {
	Status
	Clock time.Duration
	// Rate is what Clock gains each second: negative in a countdown, 0 when stopped.
	Rate     float64
	Edgework modules.Edgework
	// Modules has only those that changed.
	Modules []Module
	Queue   []Queued
	Notes   [4]string
	// Vote is nil while none is running.
	Vote  *Vote
	Takes []Take
	// Teams is empty unless teams are playing.
	Teams []Team
	// Checklist is that of the practice module that chat last turned to, or nil.
	Checklist *Checklist
	// Card is nil while no rules are on show.
	Card     *Card
	Readings []Readings
	// Party is nil for any other mode.
	Party *Party
}

// Readings are a module's texts of the last two minutes that have to be copied down, oldest first.
type Readings struct {
	Module int      `json:"module"`
	Title  string   `json:"title"`
	Lines  []string `json:"lines"`
}

// Party is a party's question, and how the last one went.
type Party struct {
	Question int `json:"question"`
	// Open says that answers count. Prompt says what to type, while they do.
	Open   bool   `json:"open"`
	Prompt string `json:"prompt,omitzero"`
	// Answered counts those who have answered, and Names has the latest, oldest first.
	Answered  int      `json:"answered"`
	Names     []string `json:"names"`
	Reveal    *Reveal  `json:"reveal,omitzero"`
	Standings []Guest  `json:"standings"`
}

// Reveal is a question that has closed.
type Reveal struct {
	Question int    `json:"question"`
	Missed   bool   `json:"missed"`
	Answer   string `json:"answer"`
	// Count is like "3 of 5 right, first ana".
	Count  string      `json:"count"`
	Reason string      `json:"reason"`
	Bars   []party.Bar `json:"bars"`
}

// Guest is a place in a party's standings. Streak counts their right answers in a row.
type Guest struct {
	Name   string `json:"name"`
	Points int    `json:"points"`
	Streak int    `json:"streak"`
}

// Card is the rules of a module, or of one of its steps.
type Card struct {
	Module int    `json:"module"`
	Title  string `json:"title"`
	card.Card
}

// Face is as much of a modules.Face as the overlay draws.
type Face interface {
	Text() string
	Picture() string
}

// Vote is a running vote.
type Vote struct {
	// Question is like "Solve #3 Clearance Code?".
	Question string `json:"question"`
	Yes      int    `json:"yes"`
	No       int    `json:"no"`
	// Millis is the time left, which runs down unless Stopped.
	Millis  int64 `json:"ms"`
	Stopped bool  `json:"stopped,omitzero"`
}

// Take is a request for a claimed module.
type Take struct {
	Module int    `json:"module"`
	By     string `json:"by"`
	// Millis is the time that its owner has left to answer, which runs down while the bomb does.
	Millis int64 `json:"ms"`
}

// Team is one side of a game of teams.
type Team struct {
	// Name is "good" or "evil".
	Name   string `json:"name"`
	Health int    `json:"health"`
	Start  int    `json:"start"`
}

// Checklist is a practice module's steps, in order.
type Checklist struct {
	Module int    `json:"module"`
	Steps  []Step `json:"steps"`
	// Move is what to type next, once no step is open.
	Move string `json:"move,omitzero"`
}

// Step has its Value once it is Done.
type Step struct {
	Name  string `json:"name"`
	Done  bool   `json:"done"`
	Value string `json:"value,omitzero"`
}

// Status is how a bomb stands.
type Status struct {
	Number int64 `json:"number"`
	// Mode is "normal", "zen", "time", "practice", "vs" or "party".
	Mode     string `json:"mode"`
	CountsUp bool   `json:"counts_up,omitzero"`
	// Slots counts every module. Size and Solved leave out the needy ones.
	Slots   int `json:"slots"`
	Size    int `json:"size"`
	Solved  int `json:"solved"`
	Strikes int `json:"strikes"`
	// StrikeLimit is 0 where there is none.
	StrikeLimit int `json:"strike_limit"`
	// Multiplier is time mode's.
	Multiplier float64 `json:"multiplier,omitzero"`
	// Paused says why the bomb is paused and what lifts the pause, or is empty.
	Paused string `json:"paused,omitzero"`
	// Outcome is "defused", "exploded", "stopped", "won" (by a team) or, while it is live, empty.
	Outcome string `json:"outcome,omitzero"`
	// Result is the message that ended it.
	Result string `json:"result,omitzero"`
}

// Module is one place on the bomb. The overlay sets Text, Large and Picture, from Face and Attention.
type Module struct {
	Number int    `json:"number"`
	Name   string `json:"name"`
	Text   string `json:"text"`
	// Owner is who has claimed it or, once it is Solved, who solved it.
	Owner   string `json:"owner,omitzero"`
	Boss    bool   `json:"boss,omitzero"`
	Solved  bool   `json:"solved"`
	Strikes int    `json:"strikes"`
	// Waiting is like "submit waits for 366 (alice)", or empty.
	Waiting string `json:"waiting,omitzero"`
	// Short is the name for a small tile.
	Short string `json:"short,omitzero"`
	// Alert says what is at stake, while the module needs chat's attention.
	Alert string `json:"alert,omitzero"`
	Needy bool   `json:"needy,omitzero"`
	// Team is the owner's or the solver's, if teams are playing.
	Team    string `json:"team,omitzero"`
	Large   bool   `json:"large"`
	Picture string `json:"picture,omitzero"`
	// Attention is higher for a module that was viewed, claimed or moved more
	// recently, and 0 for one that never was.
	Attention uint64 `json:"-"`
	Face      Face   `json:"-"`
}

// Queued is a move that waits to be called.
type Queued struct {
	Name   string `json:"name,omitzero"`
	Player string `json:"player"`
	// Command is like "!1 cut 3".
	Command string `json:"command"`
	// ForBoss says that it runs by itself once the boss awaits nothing.
	ForBoss bool `json:"for_boss,omitzero"`
}
