package twitch

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"defusebot/bot/internal/twitch/outbox"
)

// Twitch's count of messages outlasts a restart of the bot, so ours has to.
func (o Options) spentFile() string { return filepath.Join(o.DataDir, "allowance.json") }

func (c *Client) loadSpent() {
	var spent outbox.Spent
	if data, err := os.ReadFile(c.options.spentFile()); err == nil && json.Unmarshal(data, &spent) == nil {
		c.outbox.Inherit(spent, time.Now())
	}
}

func (c *Client) saveSpent() {
	data, err := json.Marshal(c.outbox.Spent())
	if err == nil {
		err = os.WriteFile(c.options.spentFile(), data, 0o600)
	}
	if err != nil {
		c.options.Log.Warn().Err(err).Msg("wait 30 s before the next start, or the bot may go over Twitch's limits")
	}
}
