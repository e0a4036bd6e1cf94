package game

import (
	"maps"
	"slices"

	"defusebot/bot/internal/event"
	"defusebot/config"
)

type (
	// Set changes a setting of the channel. The value "default" gives it back to the config.
	Set struct {
		onChannel
		config.Setting
	}
	// ListSettings lists the settings.
	ListSettings struct{ onChannel }
)

func (a Set) apply(g *Game, r request) error {
	i := slices.IndexFunc(g.Settings(), func(s config.Setting) bool { return s.Key == a.Key })
	if a.Value == "" && i >= 0 {
		return event.NoSettingValue
	}
	if a.Value == "default" && i >= 0 {
		delete(g.overrides, a.Key)
	} else if _, err := g.config.With(a.Setting); err != nil {
		return err
	} else {
		g.overrides[a.Key] = a.Value
	}
	// Setting the wait is asking for automatic bombs, even after a "!stop".
	g.schedule.CalledOff = g.schedule.CalledOff && a.Key != "next_bomb_after"
	g.SetConfig(g.base)
	return g.answer(r, &event.SettingChanged{Setting: g.Settings()[i]})
}

func (ListSettings) apply(g *Game, r request) error {
	return g.answer(r, &event.SettingsListed{Settings: g.Settings(), Overridden: g.Overridden()})
}

// Config is the one in force.
func (g *Game) Config() config.Config { return g.config }

// SetConfig swaps the config whole, and lays the mods' settings over it. It passes over
// one that no longer fits, such as a mission that the file has lost.
func (g *Game) SetConfig(base config.Config) {
	g.base, g.config = base, base
	for key, value := range g.overrides {
		if changed, err := g.config.With(config.Setting{Key: key, Value: value}); err == nil {
			g.config = changed
		}
	}
}

// Settings has the value in force of each setting that a mod can change.
func (g *Game) Settings() []config.Setting {
	rules := g.config.Game
	rules.GuardRails = new(rails{g}.wanted())
	return rules.Settings()
}

// Overridden lists the keys that a mod has set.
func (g *Game) Overridden() []string { return slices.Sorted(maps.Keys(g.overrides)) }
