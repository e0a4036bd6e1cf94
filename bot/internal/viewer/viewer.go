// Package viewer says who a person in chat is, and what they may do.
package viewer

import (
	"strings"

	"defusebot/commands"
)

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

// PublicName does not repeat a login that only a mod has typed, and that chat has not seen.
func (p Player) PublicName() string {
	if p.ID == "" {
		return "a newcomer"
	}
	return p.Name()
}

// Actor is whoever asks the game for something.
type Actor struct {
	Player
	Level commands.Level `json:"level,omitempty"`
	// MessageID is that of the chat line, which a mod may yet delete.
	MessageID string `json:"message_id,omitempty"`
}

// IsMod reports whether the actor has a mod's rights.
func (a Actor) IsMod() bool { return a.Level >= commands.Mod }
