package twitchtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"time"

	"defusebot/bot/internal/twitch/auth"
)

const (
	// TokenPrefix starts every secret, so that a test can look for leaks.
	TokenPrefix = "s3cret"
	// UserCode is what a login shows the streamer.
	UserCode = "WDJBMJHT"
	// ConfidentialClientID names an application that is not of type Public.
	ConfidentialClientID = "confidential0123456789abcdefgh"

	tokenLife    = 4 * time.Hour
	refreshLife  = 30 * 24 * time.Hour
	codeLife     = 30 * time.Minute
	pollInterval = time.Second
	chatScopes   = "chat:read chat:edit"
)

type grant struct {
	login   string
	scopes  []string
	expires time.Time // Zero means never.
}

type oauth struct {
	access map[string]*grant
	// refresh is the bot's one good refresh token, and spent are those before it.
	refresh string
	spent   map[string]bool
	issued  time.Time

	deviceCode          string
	codeExpires, polled time.Time
	// decision is the streamer's answer to a login: "", "approved" or "access_denied".
	decision          string
	down, chatRefuses bool
}

// owner returns the login of a token that works, or "".
func (o *oauth) owner(token string) string {
	if g := o.access[token]; g != nil && (g.expires.IsZero() || time.Now().Before(g.expires)) {
		return g.login
	}
	return ""
}

type answer struct {
	Status  int    `json:"status,omitempty"`
	Message string `json:"message,omitempty"`

	DeviceCode      string `json:"device_code,omitempty"`
	UserCode        string `json:"user_code,omitempty"`
	VerificationURI string `json:"verification_uri,omitempty"`
	Interval        int    `json:"interval,omitempty"`
	ExpiresIn       int    `json:"expires_in,omitempty"`

	AccessToken  string   `json:"access_token,omitempty"`
	RefreshToken string   `json:"refresh_token,omitempty"`
	Scope        []string `json:"scope,omitempty"`

	Login  string   `json:"login,omitempty"`
	UserID string   `json:"user_id,omitempty"`
	Scopes []string `json:"scopes"`
}

func refuse(message string) answer { return answer{Status: http.StatusBadRequest, Message: message} }

// RoundTrip reaches the login service in memory.
func (s *Server) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	s.ServeHTTP(recorder, request.Clone(request.Context()))
	return recorder.Result(), nil
}

// ServeHTTP is the login service.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	_ = r.ParseForm()
	a := s.route(r.Method+" "+r.URL.Path, r.PostForm, r.Header.Get("Authorization"))
	if r.URL.Path == "/revoke" && a.Status == 0 {
		return
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(max(a.Status, http.StatusOK))
	_ = json.NewEncoder(w).Encode(a)
}

func (s *Server) route(call string, form url.Values, authorization string) answer {
	defer s.lock()()
	client, grantType := form.Get("client_id"), form.Get("grant_type")
	switch {
	case s.oauth.down:
		return answer{Status: http.StatusServiceUnavailable}
	case call == "GET /validate":
		return s.validate(authorization)
	case client == ConfidentialClientID && grantType == "refresh_token":
		return refuse("missing client secret")
	case client != ClientID && client != ConfidentialClientID:
		return refuse("invalid client")
	case call == "POST /revoke":
		return s.revoke(form.Get("token"))
	case call == "POST /token" && grantType == "refresh_token":
		return s.refresh(form.Get("refresh_token"))
	case form.Get("scopes") != chatScopes:
		s.breach("%s with the scopes %q", call, form.Get("scopes"))
	case call == "POST /device":
		return s.startLogin()
	case call == "POST /token" && grantType == "urn:ietf:params:oauth:grant-type:device_code":
		return s.poll(form.Get("device_code"))
	default:
		s.breach("a call that Twitch does not know: %s", call)
	}
	return refuse("invalid request")
}

func (s *Server) validate(authorization string) answer {
	s.counts.Validations++
	token, wellFormed := strings.CutPrefix(authorization, "OAuth ")
	if !wellFormed || s.oauth.owner(token) == "" {
		return answer{Status: http.StatusUnauthorized, Message: "invalid access token"}
	}
	g := s.oauth.access[token]
	a := answer{Login: g.login, UserID: UserID(g.login), Scopes: g.scopes}
	if !g.expires.IsZero() {
		a.ExpiresIn = max(1, int(time.Until(g.expires).Seconds()))
	}
	return a
}

func (s *Server) revoke(token string) answer {
	if s.oauth.owner(token) == "" {
		return refuse("Invalid token")
	}
	delete(s.oauth.access, token)
	s.oauth.refresh = ""
	return answer{}
}

func (s *Server) startLogin() answer {
	o := &s.oauth
	o.deviceCode, o.codeExpires, o.polled = s.secret(), time.Now().Add(codeLife), time.Now()
	return answer{
		DeviceCode:      o.deviceCode,
		UserCode:        UserCode,
		VerificationURI: s.AuthURL + "/activate?device-code=" + UserCode,
		Interval:        int(pollInterval.Seconds()),
		ExpiresIn:       int(codeLife.Seconds()),
	}
}

func (s *Server) poll(code string) answer {
	o := &s.oauth
	if since := time.Since(o.polled); since < pollInterval {
		s.breach("two polls %v apart", since)
	}
	o.polled = time.Now()
	switch {
	case code == "" || code != o.deviceCode || !time.Now().Before(o.codeExpires):
		return refuse("invalid device code")
	case o.decision == "":
		return refuse("authorization_pending")
	case o.decision != "approved":
		return refuse(o.decision)
	}
	o.deviceCode, o.decision = "", ""
	return s.newPair()
}

func (s *Server) refresh(token string) answer {
	if s.oauth.spent[token] {
		s.breach("a refresh token was used twice")
	}
	if token == "" || token != s.oauth.refresh || time.Since(s.oauth.issued) > refreshLife {
		return refuse("Invalid refresh token")
	}
	s.oauth.spent[token] = true
	s.counts.Refreshes++
	return s.newPair()
}

func (s *Server) newPair() answer {
	s.oauth.issued = time.Now()
	access, scopes := s.secret(), strings.Fields(chatScopes)
	s.oauth.access[access], s.oauth.refresh = &grant{Bot, scopes, time.Now().Add(tokenLife)}, s.secret()
	return answer{AccessToken: access, RefreshToken: s.oauth.refresh, Scope: scopes, ExpiresIn: int(tokenLife.Seconds())}
}

func (s *Server) secret() string {
	s.serial++
	return fmt.Sprintf("%s%024d", TokenPrefix, s.serial)
}

// Token returns a token that never expires, for DEFUSEBOT_TOKEN or a viewer's
// client. With no scopes given it has those of chat.
func (s *Server) Token(login string, scopes ...string) string {
	defer s.lock()()
	if scopes == nil {
		scopes = strings.Fields(chatScopes)
	}
	token := s.secret()
	s.oauth.access[token] = &grant{login: login, scopes: scopes}
	return token
}

// ScopelessToken returns a token of Bot's that validates with "scopes":null.
func (s *Server) ScopelessToken() string {
	defer s.lock()()
	token := s.secret()
	s.oauth.access[token] = &grant{login: Bot}
	return token
}

// AuthOptions points the auth package at this server, in memory.
func (s *Server) AuthOptions(dataDir string) auth.Options {
	return auth.Options{URL: s.AuthURL, ClientID: ClientID, DataDir: dataDir, Transport: s}
}

// LogIn leaves Bot's token in dataDir, as defusebot login does. It takes a second.
func (s *Server) LogIn(dataDir string) {
	s.t.Helper()
	s.Approve()
	if err := auth.Login(s.t.Context(), s.AuthOptions(dataDir), io.Discard); err != nil {
		s.t.Fatal(err)
	}
}

// Approve has the streamer authorise the login that is pending, or the next.
func (s *Server) Approve() {
	defer s.lock()()
	s.oauth.decision = "approved"
}

// Deny has the streamer decline it.
func (s *Server) Deny() {
	defer s.lock()()
	s.oauth.decision = "access_denied"
}

// Expire expires every access token. Connections stay logged in.
func (s *Server) Expire() {
	defer s.lock()()
	for _, g := range s.oauth.access {
		g.expires = time.Now()
	}
}

// ExpireRefreshToken leaves the access tokens to run their time.
func (s *Server) ExpireRefreshToken() {
	defer s.lock()()
	s.oauth.refresh = ""
}

// Revoke ends every access token and the refresh token.
func (s *Server) Revoke() {
	defer s.lock()()
	clear(s.oauth.access)
	s.oauth.refresh = ""
}

// SetAuthDown has the login service answer 503, or work again.
func (s *Server) SetAuthDown(down bool) {
	defer s.lock()()
	s.oauth.down = down
}

// RefuseLogins has chat turn down even the tokens that validate.
func (s *Server) RefuseLogins() {
	defer s.lock()()
	s.oauth.chatRefuses = true
}
