// Package settings lays what a channel's mods have set over its config.
package settings

import (
	"cmp"
	"fmt"
	"slices"

	"defusebot/bot/internal/chat"
	"defusebot/commands"
	"defusebot/config"
)

// Settings are one channel's.
type Settings struct {
	// Config is the one in force. It is only ever swapped whole.
	config.Config
	// Public says that the players are strangers, who can type at the same time unaware
	// of each other.
	Public bool
	// ListenOnly says that the bot answers on the overlay alone.
	ListenOnly bool
	// Overrides has the mods' values by key. Its JSON is a stored format.
	Overrides map[string]string
	// Unfit has, for each of the Overrides that is not in force, the reason.
	Unfit map[string]error
	base  config.Config
}

// SetBase swaps the config that lies under the mods' values.
func (s *Settings) SetBase(base config.Config) {
	s.base = base
	s.Apply()
}

// Apply puts Overrides in force. A value that no longer fits, such as a mission that the file has
// lost, is kept for when it fits again.
func (s *Settings) Apply() {
	s.Config, s.Unfit = s.base, map[string]error{}
	for key, value := range s.Overrides {
		if changed, err := s.With(key, value); err == nil {
			s.Config = changed
		} else {
			s.Unfit[key] = fmt.Errorf("%s is kept but not in force, since %w", value, err)
		}
	}
}

// Set changes a setting, and returns its value as it is then. The value "default" gives it back
// to the config.
func (s *Settings) Set(key, value string) (string, error) {
	i := slices.IndexFunc(s.List(), func(known config.Setting) bool { return known.Key == key })
	if value == "" && i >= 0 {
		return "", chat.Refuse("add the value, or the word default").Advise(commands.Settings, "; !bomb settings lists them")
	}
	if value == "default" && i >= 0 {
		delete(s.Overrides, key)
	} else {
		changed, err := s.With(key, value)
		if err := cmp.Or(err, changed.CheckStarts(key)); err != nil {
			return "", err
		}
		s.Overrides[key] = value
	}
	s.Apply()
	return s.List()[i].Value, nil
}

// List has the value in force of each setting that a mod can change.
func (s *Settings) List() []config.Setting {
	inForce := s.Config
	inForce.Game.GuardRails = new(s.GuardRails())
	return inForce.List()
}

// GuardRails reports whether the channel has them.
func (s *Settings) GuardRails() bool { return *cmp.Or(s.Game.GuardRails, &s.Public) }

// Enabled reports whether a command is switched on.
func (s *Settings) Enabled(name commands.Name) bool { return commands.Enabled(name, s.Chat.Disabled) }
