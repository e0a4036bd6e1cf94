package bot

import (
	"errors"
	"fmt"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/backup"
)

// RestoreOptions are the arguments of "defusebot restore".
type RestoreOptions struct {
	File   string `arg:"" optional:"" help:"The backup (default: the newest)."`
	Afresh bool   `help:"Start with no scores instead. The old database is kept aside."`
	Play   bool   `help:"Act on the database of \"defusebot play\"."`
}

// Restore puts a backup in the database's place.
func Restore(call Call, o RestoreOptions) error {
	if o.Afresh && o.File != "" {
		return UsageError{errors.New("name a backup or give --afresh, not both")}
	}
	cfg, err := call.locatedConfig()
	if err != nil {
		return err
	}
	database := backup.Twitch
	if o.Play {
		database = backup.Play
	}
	done, err := app.Restore(cfg, database, o.File, o.Afresh)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(call.Out, done)
	return err
}
