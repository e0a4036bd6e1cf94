package auth

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"time"
)

// pollSeconds is RFC 8628's default time between polls, and what "slow down" adds to it.
const pollSeconds = 5

var errCodeExpired = errors.New("the code expired before it was entered: run defusebot login again")

// Login authorises the bot's account by device code, telling out what to do, and
// saves the token. If ctx ends first, it returns ctx's error.
func Login(ctx context.Context, o Options, out io.Writer) error {
	if o.ClientID == "" {
		return errors.New("twitch.client_id is not set: register an application of type Public at dev.twitch.tv/console/apps, and put its Client ID in the config")
	}
	device, err := o.post(ctx, "/device", url.Values{"client_id": {o.ClientID}, "scopes": {scopes}})
	if err != nil {
		return cmp.Or(ctx.Err(), err)
	}
	if device.DeviceCode == "" {
		return device.refusal()
	}
	_, _ = fmt.Fprintf(out, "In a browser that is logged in to Twitch as the bot, open\n\n    %s\n\nand enter the code %s. Waiting...\n", device.VerificationURI, device.UserCode)

	pair, err := o.awaitApproval(ctx, device)
	if err != nil {
		return err
	}
	if err := o.save(pair); err != nil {
		return err
	}
	done := "Logged in"
	if who, err := o.validate(ctx, pair.Access); err == nil && who.Login != "" {
		done += " as " + who.Login
	}
	_, _ = fmt.Fprintf(out, "%s. The token is in %s. Start the bot with: defusebot run\n", done, o.tokenFile())
	if cleanToken(o.Token) != "" {
		_, _ = fmt.Fprintln(out, "DEFUSEBOT_TOKEN is set, and is used instead until you unset it.")
	}
	return nil
}

func (o Options) awaitApproval(ctx context.Context, device reply) (tokens, error) {
	form := url.Values{
		"client_id":   {o.ClientID},
		"scopes":      {scopes},
		"device_code": {device.DeviceCode},
		"grant_type":  {"urn:ietf:params:oauth:grant-type:device_code"},
	}
	interval := max(1, cmp.Or(device.Interval, pollSeconds))
	expiry := time.Now().Add(cmp.Or(time.Duration(device.ExpiresIn)*time.Second, 30*time.Minute))
	for time.Now().Before(expiry) {
		if err := sleep(ctx, time.Duration(interval)*time.Second); err != nil {
			return tokens{}, err
		}
		answer, err := o.post(ctx, "/token", form)
		switch {
		case err != nil:
			o.Log.Warn().Err(err).Msg("still waiting for the login")
		case answer.status == http.StatusOK && wellFormed(answer.AccessToken):
			return tokens{o.ClientID, answer.AccessToken, answer.RefreshToken}, nil
		case answer.says("slow down"):
			interval += pollSeconds
		case !answer.says("pending"):
			return tokens{}, answer.refusal()
		}
	}
	return tokens{}, errCodeExpired
}
