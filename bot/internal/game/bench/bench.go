// Package bench keeps viewers out of a channel's game.
package bench

import (
	"slices"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

// Bench is one channel's. Its JSON is a stored format.
type Bench struct {
	Entries []Entry `json:"entries,omitempty"`
	// Mods are the IDs of those whose last command was a mod's, since only a viewer's
	// own lines show their badges.
	Mods []string `json:"mods,omitempty"`
}

// Entry is a benched viewer. Player has no ID while it is a login that chat has not seen.
// Ends is zero for good.
type Entry struct {
	Player viewer.Player `json:"player"`
	Ends   time.Time     `json:"ends,omitzero"`
}

func (e Entry) is(player viewer.Player) bool {
	if e.Player.ID == "" || player.ID == "" {
		return e.Player.Login == player.Login
	}
	return e.Player.ID == player.ID
}

// Active lists those who are benched now.
func (b *Bench) Active(now time.Time) []Entry {
	b.Entries = slices.DeleteFunc(b.Entries, func(e Entry) bool { return !e.Ends.IsZero() && !e.Ends.After(now) })
	return b.Entries
}

// Holds reports whether an actor is benched. It takes note of who is a mod.
func (b *Bench) Holds(actor viewer.Actor, now time.Time) bool {
	if i := slices.Index(b.Mods, actor.ID); i < 0 && actor.IsMod() {
		b.Mods = append(b.Mods, actor.ID)
	} else if i >= 0 && !actor.IsMod() {
		b.Mods = slices.Delete(b.Mods, i, i+1)
	}
	i := slices.IndexFunc(b.Active(now), func(e Entry) bool { return e.is(actor.Player) })
	if i < 0 || actor.IsMod() {
		return false
	}
	// With the ID, a new name is no way out.
	b.Entries[i].Player = actor.Player
	return true
}

// Add benches a player, in place of any earlier entry.
func (b *Bench) Add(player viewer.Player, ends time.Time) error {
	if player.ID != "" && slices.Contains(b.Mods, player.ID) {
		return chat.Refuse("a mod cannot be benched")
	}
	b.Remove(player)
	b.Entries = append(b.Entries, Entry{player, ends})
	return nil
}

// Remove reports whether the player had an entry.
func (b *Bench) Remove(player viewer.Player) bool {
	before := len(b.Entries)
	b.Entries = slices.DeleteFunc(b.Entries, func(e Entry) bool { return e.is(player) })
	return len(b.Entries) < before
}
