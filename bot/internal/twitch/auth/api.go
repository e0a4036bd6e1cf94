// Package auth gets the bot's Twitch token and keeps it valid. Its errors are one
// line, say what to do, and hold no token.
package auth

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/rs/zerolog"
)

const (
	scopes      = "chat:read chat:edit"
	callTimeout = 10 * time.Second
	maxReply    = 1 << 16
)

// ErrUnreachable marks a fault of the network or of Twitch, which says nothing
// about the token and is worth another try.
var ErrUnreachable = errors.New("cannot reach Twitch's login service")

// The ways in which Twitch turns a login down. Their cures are for the terminal.
var (
	ErrNotPublic     = errors.New("the Twitch application is not of type Public, so its login would end after four hours: register one that is Public and not Confidential, put its Client ID in twitch.client_id, and run defusebot login")
	ErrUnknownClient = errors.New("the Client ID is unknown to Twitch: copy it from dev.twitch.tv/console/apps into twitch.client_id, and run defusebot login")
	ErrDenied        = errors.New("the login was denied: run defusebot login again, and choose Authorize")
	ErrCodeExpired   = errors.New("the code expired before it was entered: run defusebot login again")
)

// Options says where tokens come from and where they are kept.
type Options struct {
	// URL is the config's auth_url.
	URL      string
	ClientID string
	DataDir  string
	// Token is DEFUSEBOT_TOKEN as set. It takes the place of the token file.
	Token string
	// Transport carries the calls. Nil means the network.
	Transport http.RoundTripper
	Log       zerolog.Logger
}

// reply holds the fields of every answer of the login service.
type reply struct {
	status int

	Message string `json:"message"`
	Error   string `json:"error"`

	DeviceCode      string `json:"device_code"`
	UserCode        string `json:"user_code"`
	VerificationURI string `json:"verification_uri"`
	Interval        int    `json:"interval"`
	ExpiresIn       int    `json:"expires_in"`

	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`

	Login  string   `json:"login"`
	Scopes []string `json:"scopes"`
}

// says reports whether a refusal, in Twitch's form or RFC 8628's, holds the phrase.
func (r reply) says(phrase string) bool {
	words := strings.ToLower(r.Message + " " + r.Error)
	return strings.Contains(strings.ReplaceAll(words, "_", " "), phrase)
}

// refusal explains a failed call in the bot's own words, since the service's could quote a token.
func (r reply) refusal() error {
	switch {
	case r.says("client secret"):
		return ErrNotPublic
	case r.says("client"):
		return ErrUnknownClient
	case r.says("denied"), r.says("declined"):
		return ErrDenied
	case r.says("refresh token"), r.says("invalid grant"):
		return errRevoked
	case r.says("expired"), r.says("device code"):
		return ErrCodeExpired
	}
	return fmt.Errorf("the login was refused with status %d: check twitch.client_id and twitch.auth_url, and run defusebot login", r.status)
}

func (o Options) post(ctx context.Context, path string, form url.Values) (reply, error) {
	return o.call(ctx, http.MethodPost, path, form.Encode(), http.Header{"Content-Type": {"application/x-www-form-urlencoded"}})
}

// validate answers with status 200, or with 401 for a token that no longer works.
func (o Options) validate(ctx context.Context, token string) (reply, error) {
	answer, err := o.call(ctx, http.MethodGet, "/validate", "", http.Header{"Authorization": {"OAuth " + token}})
	if err == nil && answer.status != http.StatusOK && answer.status != http.StatusUnauthorized {
		err = unreachable(fmt.Errorf("status %d", answer.status))
	}
	return answer, err
}

// renew trades a pair for a new one. After an error it returns the old one.
func (o Options) renew(ctx context.Context, pair tokens) (tokens, error) {
	// Twitch uses up the refresh token even if the call is cancelled, so Ctrl-C waits for the answer.
	answer, err := o.post(context.WithoutCancel(ctx), "/token", url.Values{
		"client_id":     {cmp.Or(pair.ClientID, o.ClientID)},
		"grant_type":    {"refresh_token"},
		"refresh_token": {pair.Refresh},
	})
	if err != nil {
		return pair, err
	}
	if !wellFormed(answer.AccessToken) {
		return pair, answer.refusal()
	}
	return tokens{pair.ClientID, answer.AccessToken, cmp.Or(answer.RefreshToken, pair.Refresh)}, nil
}

func (o Options) call(ctx context.Context, method, path, body string, header http.Header) (reply, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimSuffix(o.URL, "/")+path, strings.NewReader(body))
	if err != nil {
		return reply{}, fmt.Errorf("correct twitch.auth_url: %w", err)
	}
	request.Header = header
	request.Close = true // The next call is usually an hour away.
	response, err := (&http.Client{Transport: o.Transport}).Do(request)
	if err != nil {
		return reply{}, unreachable(err)
	}
	defer func() { _ = response.Body.Close() }()

	answer := reply{status: response.StatusCode}
	err = json.NewDecoder(io.LimitReader(response.Body, maxReply)).Decode(&answer)
	if errors.Is(err, io.EOF) && path == "/revoke" {
		err = nil // Its success has no body.
	}
	busy := answer.status >= http.StatusInternalServerError || answer.status == http.StatusTooManyRequests
	if busy || err != nil && answer.status != http.StatusUnauthorized {
		return reply{}, unreachable(fmt.Errorf("status %d, with no answer of Twitch's", answer.status))
	}
	return answer, nil
}

func unreachable(cause error) error {
	return fmt.Errorf("%w (%w): check the network and twitch.auth_url", ErrUnreachable, cause)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// pollSeconds is RFC 8628's default time between polls, and what "slow down" adds to it.
const pollSeconds = 5

// Login authorises the bot's account by device code, telling out what to do, and
// saves the token. If ctx ends first, it returns ctx's error.
func Login(ctx context.Context, o Options, out io.Writer) error {
	if o.ClientID == "" {
		return errors.New("twitch.client_id is not set: register an application of type Public at dev.twitch.tv/console/apps, and put its Client ID in the config")
	}
	device, err := StartLogin(ctx, o)
	if err != nil {
		return err
	}
	_, _ = fmt.Fprintf(out, "In a browser that is logged in to Twitch as the bot, open\n\n    %s\n\nand enter the code %s. Waiting...\n", device.Address, device.Code)
	login, err := device.Await(ctx)
	if err != nil {
		return err
	}
	done := "Logged in"
	if login != "" {
		done += " as " + login
	}
	_, _ = fmt.Fprintf(out, "%s. The token is in %s. Start the bot with: defusebot run\n", done, o.tokenFile())
	if o.FromEnvironment() {
		_, _ = fmt.Fprintln(out, "DEFUSEBOT_TOKEN is set, and is used instead until you unset it.")
	}
	return nil
}

// Device is a login that waits for its Code to be entered at Address.
type Device struct {
	Address, Code string

	options Options
	reply   reply
}

// StartLogin asks Twitch for a device code.
func StartLogin(ctx context.Context, o Options) (Device, error) {
	device, err := o.post(ctx, "/device", url.Values{"client_id": {o.ClientID}, "scopes": {scopes}})
	if err != nil {
		return Device{}, cmp.Or(ctx.Err(), err)
	}
	if device.DeviceCode == "" {
		return Device{}, device.refusal()
	}
	return Device{device.VerificationURI, device.UserCode, o, device}, nil
}

// Await saves the token once the code is approved. The login is empty if Twitch did not name it.
func (d Device) Await(ctx context.Context) (login string, err error) {
	pair, err := d.options.awaitApproval(ctx, d.reply)
	if err != nil {
		return "", err
	}
	// Twitch turns down a Confidential application only at its first refresh, which would be four hours into a stream.
	pair, err = d.options.renew(ctx, pair)
	if err != nil && !errors.Is(err, ErrUnreachable) {
		return "", err
	}
	if err := d.options.save(pair); err != nil {
		return "", err
	}
	who, _ := d.options.validate(ctx, pair.Access)
	return who.Login, nil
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
	return tokens{}, ErrCodeExpired
}
