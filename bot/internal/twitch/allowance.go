package twitch

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"time"

	"defusebot/bot/internal/twitch/outbox"
)

// allowance is what Twitch still counts against the account after a restart. Its JSON is a stored format.
type allowance struct {
	outbox.Usage
	Joins []time.Time `json:"joins,omitempty"`
}

// allowanceFile is empty if nothing need be kept.
func (o Options) allowanceFile() string {
	if o.Account == nil || o.DataDir == "" {
		return ""
	}
	return filepath.Join(o.DataDir, "allowance.json")
}

func (c *Client) loadAllowance() {
	var used allowance
	data, err := os.ReadFile(c.options.allowanceFile())
	if err != nil || json.NewDecoder(bytes.NewReader(data)).Decode(&used) != nil {
		return
	}
	c.outbox.Restore(used.Usage, time.Now())
	c.joins.Restore(used.Joins, time.Now(), 0)
}

// saveAllowance comes before each write that Twitch counts, so that a kill cannot lose one.
// It needs no fsync: the count has expired by the time that a computer has restarted.
func (c *Client) saveAllowance() {
	path := c.options.allowanceFile()
	if path == "" {
		return
	}
	data, err := json.Marshal(allowance{c.outbox.Usage(), c.joins.Times})
	if err == nil {
		err = overwrite(path, data)
	}
	if err != nil && !c.allowanceUnsaved {
		c.options.Log.Warn().Err(err).Msg("wait 30 s before the next start, or the bot may go over Twitch's limits")
	}
	c.allowanceUnsaved = err != nil
}

// overwrite never leaves the file empty. A kill can leave old bytes after the new, which a Decoder ignores.
func overwrite(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	return errors.Join(err, file.Truncate(int64(len(data))), file.Close())
}
