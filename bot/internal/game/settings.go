package game

import (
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
	setting, err := g.Settings.Set(a.Setting)
	if err != nil {
		return err
	}
	// Setting the wait is asking for automatic bombs, even after a "!stop".
	g.schedule.CalledOff = g.schedule.CalledOff && a.Key != "next_bomb_after"
	return g.answer(r, &event.SettingChanged{Setting: setting})
}

func (ListSettings) apply(g *Game, r request) error {
	return g.answer(r, &event.SettingsListed{Settings: g.Settings.List(), Overridden: g.Settings.Overridden(), Unfit: g.Settings.Unfit})
}
