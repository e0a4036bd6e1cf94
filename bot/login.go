package bot

import (
	"context"

	"defusebot/bot/internal/app"
	"defusebot/bot/internal/twitch/auth"
)

// Login authorises the bot's account.
func Login(ctx context.Context, call Call) error {
	cfg, err := call.loadConfig()
	if err != nil {
		return err
	}
	dir, err := dataDir(cfg)
	if err != nil {
		return err
	}
	err = auth.Login(ctx, authOptions(cfg, dir, app.NewLog(call.Err)), call.Out)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil && cfg.Twitch.ClientID == "":
		return UsageError{err}
	}
	return err
}
