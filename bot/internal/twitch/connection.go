package twitch

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"net/url"
	"sync/atomic"
	"time"

	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/irc"

	tmi "github.com/gempir/go-twitch-irc/v4"
)

const (
	dialTimeout  = 10 * time.Second
	loginTimeout = 10 * time.Second
	writeTimeout = 5 * time.Second
	// drainFor is how long a link that cannot be written to is still read.
	drainFor = 200 * time.Millisecond
)

// parseServer checks an address as the config spells it, with its port.
func parseServer(address string) (*url.URL, error) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.Port() == "" || u.Scheme != "irc" && u.Scheme != "ircs" {
		return nil, errors.New("twitch.irc_url must look like ircs://irc.chat.twitch.tv:6697, or irc://HOST:PORT for plain TCP")
	}
	return u, nil
}

// event comes from a connection. With no message it reports that the socket opened or ended.
type event struct {
	from    *connection
	message tmi.Message
	ended   error
}

// connection is one socket and its login. Its last event always reports its end,
// after every whole line that it received.
type connection struct {
	// Its own goroutine sets these before its first event.
	socket net.Conn
	self   auth.Credentials
	// heard is when bytes last arrived.
	heard atomic.Pointer[time.Time]

	cancel context.CancelFunc
	// opened is zero until the socket is, and welcomed false until the login is accepted.
	opened   time.Time
	welcomed bool
	// busy is the total time spent handling its events, which a slow Listener makes long.
	busy  time.Duration
	pings []ping
	// closing is why we ended it.
	closing error
	// batch belongs to the goroutine that reads.
	batch batcher
}

func (conn *connection) usable() bool { return conn.welcomed && conn.closing == nil }

func (conn *connection) Read(p []byte) (int, error) {
	conn.batch.pause()
	start := time.Now()
	n, err := conn.socket.Read(p)
	end := time.Now()
	conn.batch.drained = end.Sub(start) >= waitedAfter
	if n > 0 {
		conn.heard.Store(&end)
	}
	return n, err
}

func (conn *connection) write(lines string) {
	_ = conn.socket.SetWriteDeadline(time.Now().Add(writeTimeout))
	if _, err := conn.socket.Write([]byte(lines)); err != nil && conn.closing == nil {
		conn.closing = err
		_ = conn.socket.SetReadDeadline(time.Now().Add(drainFor))
	}
}

func (conn *connection) close(why error) {
	conn.closing = cmp.Or(conn.closing, why)
	conn.cancel()
}

func (conn *connection) logIn() {
	lines := "CAP REQ :twitch.tv/tags twitch.tv/commands\r\n"
	if conn.self.Token != "" {
		lines += "PASS oauth:" + conn.self.Token + "\r\n"
	}
	conn.write(lines + "NICK " + conn.self.Login + "\r\n")
}

// connect starts a connection, which avoids the token that chat last rejected.
func (c *Client) connect(ctx context.Context, rejected string) *connection {
	connCtx, cancel := context.WithCancel(ctx)
	conn := &connection{cancel: cancel}
	conn.heard.Store(new(time.Now()))
	report := func(e event) {
		e.from = conn
		select {
		case c.events <- e:
		case <-ctx.Done():
		}
	}
	c.workers.Go(func() {
		defer cancel()
		report(event{ended: c.listen(connCtx, conn, rejected, report)})
	})
	return conn
}

func (c *Client) listen(ctx context.Context, conn *connection, rejected string, report func(event)) (err error) {
	if c.options.Account == nil {
		conn.self.Login = fmt.Sprint("justinfan", 10000+rand.IntN(90000))
	} else {
		conn.self, err = c.options.Account.Credentials(ctx, rejected)
	}
	if err != nil {
		return accountError{err}
	}
	socket, secured, err := c.dial(ctx)
	if err != nil {
		return err
	}
	// Close the TCP socket itself, since closing a TLS connection can block.
	defer func() { _ = socket.Close() }()
	defer context.AfterFunc(ctx, func() { _ = socket.Close() })()
	conn.socket = secured
	report(event{})

	lines := irc.NewReader(conn)
	for {
		line, err := lines.Next()
		if err != nil {
			return err
		}
		if message := irc.Parse(line, conn.self.Login, c.mayAnswer); message != nil {
			report(event{message: message})
		}
		conn.batch.lines++
	}
}

// dial returns the socket, and the same under TLS if the server uses that.
func (c *Client) dial(ctx context.Context) (socket, secured net.Conn, err error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	dial := c.options.Dial
	if dial == nil {
		dial = new(net.Dialer).DialContext
	}
	socket, err = dial(ctx, "tcp", c.server.Host)
	if err != nil || c.server.Scheme == "irc" {
		return socket, socket, err
	}
	client := tls.Client(socket, &tls.Config{ServerName: c.server.Hostname(), RootCAs: c.roots})
	if err := client.HandshakeContext(ctx); err != nil {
		_ = socket.Close()
		return nil, nil, err
	}
	return socket, client, nil
}

// accountError is a failure to get credentials.
type accountError struct{ error }
