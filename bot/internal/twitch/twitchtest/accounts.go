package twitchtest

import (
	"io"
	"strings"
	"time"

	"defusebot/bot/internal/twitch/auth"
)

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
