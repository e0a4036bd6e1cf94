// Package twitchtest is a stand-in for Twitch's chat and login service. It keeps
// its own count of Twitch's limits, and fails the test when the bot breaks one.
//
// New serves in memory, for testing/synctest. Listen and ListenTLS serve on loopback.
// All methods are safe for concurrent use, and none but Await waits for a client.
package twitchtest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/http/httptest"
	"sync"
	"testing"
	"time"
)

const (
	// Bot is the login of the account that is held to the limits.
	Bot = "bombbot"
	// ClientID names the one Public application.
	ClientID = "publicclient0123456789abcdefgh"
)

// Server is the stand-in. It ends with the test.
type Server struct {
	// IRCURL and AuthURL are for the config's irc_url and auth_url. In memory they
	// lead nowhere, and a client needs Dial and RoundTrip.
	IRCURL, AuthURL string
	// Certificate is what a client must trust under ListenTLS.
	Certificate *x509.Certificate

	t       testing.TB
	workers sync.WaitGroup

	mu                      sync.Mutex
	channels                map[string]*Channel
	sessions                []*session
	offline                 bool
	lag                     time.Duration
	counts                  Counts
	logins, joins, messages []time.Time
	oauth                   oauth
	// serial numbers the messages and the tokens.
	serial int
}

// New returns a stand-in that uses no socket.
func New(t testing.TB) *Server {
	s := &Server{
		IRCURL:   "irc://127.0.0.1:0",
		AuthURL:  "http://127.0.0.1:0",
		t:        t,
		channels: map[string]*Channel{},
		oauth:    oauth{access: map[string]*grant{}, spent: map[string]bool{}},
	}
	t.Cleanup(func() {
		s.SetOffline(true)
		s.workers.Wait()
	})
	return s
}

// Listen returns a stand-in on loopback, with plain IRC and HTTP.
func Listen(t testing.TB) *Server {
	s := New(t)
	s.listen(httptest.NewServer(s))
	return s
}

// ListenTLS returns a stand-in on loopback, with both services under TLS.
func ListenTLS(t testing.TB) *Server {
	s := New(t)
	web := httptest.NewTLSServer(s)
	s.listen(web)
	s.Certificate = web.Certificate()
	return s
}

func (s *Server) listen(web *httptest.Server) {
	s.t.Cleanup(web.Close)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = listener.Close() })
	s.IRCURL, s.AuthURL = "irc://"+listener.Addr().String(), web.URL
	if web.TLS != nil {
		listener = tls.NewListener(listener, &tls.Config{Certificates: web.TLS.Certificates})
		s.IRCURL = "ircs://" + listener.Addr().String()
	}
	s.workers.Go(func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			s.serve(conn)
		}
	})
}

// Dial connects to chat in memory, whatever the address.
func (s *Server) Dial(context.Context, string, string) (net.Conn, error) {
	client, server := net.Pipe()
	if !s.serve(server) {
		return nil, errors.New("connection refused")
	}
	return client, nil
}

func (s *Server) lock() (unlock func()) {
	s.mu.Lock()
	return s.mu.Unlock
}

// Drop closes every connection, once it has been sent all that is on its way.
func (s *Server) Drop() { s.DropAfter("") }

// DropAfter is Drop in the middle of a line.
func (s *Server) DropAfter(partial string) {
	defer s.lock()()
	for _, c := range s.sessions {
		c.write(partial)
		c.hangUp()
	}
}

// SetOffline cuts every connection and refuses new ones, or takes them again.
func (s *Server) SetOffline(offline bool) {
	defer s.lock()()
	s.offline = offline
	if offline {
		for _, c := range s.sessions {
			c.hangUp()
			c.cut()
		}
	}
}

// Freeze leaves the present connections open, but nothing passes either way.
func (s *Server) Freeze() {
	defer s.lock()()
	for _, c := range s.sessions {
		c.dead = true
	}
}

// SetLag makes each line of a new connection take this long, in each direction.
func (s *Server) SetLag(lag time.Duration) {
	defer s.lock()()
	s.lag = lag
}

// Send writes a raw line to every client that is logged in.
func (s *Server) Send(line string) {
	defer s.lock()()
	for _, c := range s.sessions {
		if c.login != "" {
			c.send(line)
		}
	}
}

// Counts is what clients have done so far.
type Counts struct {
	// Open is the present number of connections. The others are totals.
	Open, Dials, Logins, Pongs int
	Validations, Refreshes     int
}

// Counts returns the figures as of now.
func (s *Server) Counts() Counts {
	defer s.lock()()
	counts := s.counts
	counts.Open = len(s.sessions)
	return counts
}
