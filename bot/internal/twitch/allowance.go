package twitch

import (
	"encoding/json"
	"os"
	"path/filepath"
	"time"

	"defusebot/bot/internal/twitch/outbox"
)

// allowanceFile carries the count of recent messages over a restart, as Twitch does.
func (o Options) allowanceFile() string { return filepath.Join(o.DataDir, "allowance.json") }

func (c *Client) loadAllowance() {
	var usage outbox.Usage
	if data, err := os.ReadFile(c.options.allowanceFile()); err == nil && json.Unmarshal(data, &usage) == nil {
		c.outbox.Restore(usage, time.Now())
	}
}

func (c *Client) saveAllowance() {
	data, err := json.Marshal(c.outbox.Usage())
	if err == nil {
		err = os.WriteFile(c.options.allowanceFile(), data, 0o600)
	}
	if err != nil {
		c.options.Log.Warn().Err(err).Msg("wait 30 s before the next start, or the bot may go over Twitch's limits")
	}
}
