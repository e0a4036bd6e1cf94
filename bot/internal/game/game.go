// Package game is one channel's bomb and the rules of sharing it.
//
// It is deterministic: time and seeds come from its caller, and it has no
// goroutines, sleeps, I/O or logging. Whatever it does piles up in an Outcome,
// which the caller stores before announcing any of it.
package game

import (
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/commands"
	"defusebot/modules/catalog"
)

// Rules are the streamer's choices.
type Rules struct {
	Missions       []catalog.Mission
	DefaultMission string
	WhoMayRun      commands.Role
	// NextBombAfter is 0 if no bomb starts by itself.
	NextBombAfter time.Duration
	ClaimLimit    int
	// Settings maps a kind's ID to the result of its Settings.Read.
	Settings map[string]string
}

// World is what the game cannot know by itself.
type World interface {
	// Seed returns 64 secret random bits.
	Seed() uint64
	// FindPlayer looks up a name among the players who have been seen.
	FindPlayer(name string) (viewer.Player, bool)
}

// Game is one channel. It is not safe for concurrent use.
type Game struct {
	rules Rules
	world World
	// bomb is the live or latest bomb, or nil before the first.
	bomb *bomb
	// holds leaves out a mod's pause, which is stored with the bomb.
	holds Hold
	// attention rises each time that chat turns to a module.
	attention uint64
	out       Outcome
}

// New returns a game with no bomb.
func New(rules Rules, world World) *Game { return &Game{rules: rules, world: world} }

// Live reports whether there is a bomb that has not ended.
func (g *Game) Live() bool { return g.bomb != nil && g.bomb.Outcome == "" }
