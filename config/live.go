package config

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Setting is a key of [game] that can change while the bot runs, with its value as text.
type Setting struct{ Key, Value string }

// Settings lists every such key.
func (g Game) Settings() []Setting {
	rails := "default"
	if g.GuardRails != nil {
		rails = strconv.FormatBool(*g.GuardRails)
	}
	return []Setting{
		{"default_mission", g.DefaultMission},
		{"who_may_run", string(g.WhoMayRun)},
		{"who_may_play", string(g.WhoMayPlay)},
		{"guard_rails", rails},
		{"regular_solves", strconv.Itoa(g.RegularSolves)},
		{"claim_limit", strconv.Itoa(g.ClaimLimit)},
		{"next_bomb_after", shortDuration(g.NextBombAfter)},
		{"rotation", cmp.Or(g.Rotation, "[]")},
		{"idle_end", shortDuration(g.IdleEnd)},
	}
}

// shortDuration is "2m" and not "2m0s".
func shortDuration(d time.Duration) string {
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

// With returns a copy with one Setting changed, by the checks of the file. Its error
// quotes neither the key nor the value, so it is safe to post in chat.
func (c Config) With(setting Setting) (Config, error) {
	var keys []string
	for _, known := range c.Game.Settings() {
		keys = append(keys, known.Key)
	}
	if !slices.Contains(keys, setting.Key) {
		return c, errors.New("the settings are " + strings.Join(keys, ", "))
	}
	// The library writes through pointers and into maps, which the original shares.
	c.Settings = maps.Clone(c.Settings)
	if c.Game.GuardRails != nil {
		c.Game.GuardRails = new(*c.Game.GuardRails)
	}
	err := c.apply(map[string]any{"game": map[string]any{setting.Key: setting.Value}})
	return c, err
}
