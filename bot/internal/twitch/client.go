// Package twitch keeps the bot in its Twitch channels: it hears commands, speaks
// within the limits, and says when it can do neither.
//
// Run's goroutine owns all state and makes every call to a Listener. Each connection
// has a goroutine that only dials and reads. Speakers touch only the outbox, which
// has its own lock, and an atomic count.
package twitch

import (
	"context"
	"crypto/x509"
	"net"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/outbox"
	"defusebot/bot/internal/window"
)

// flushFor is how long a stop waits for must-send replies to go out.
const flushFor = 2500 * time.Millisecond

// Options says where to chat, and as whom.
type Options struct {
	// URL is the config's irc_url: ircs:// for TLS, or irc://.
	URL string
	// Channels are logins, without the "#".
	Channels []string
	// Account is nil to listen only.
	Account *auth.Account
	// DataDir holds allowance.json. If it is empty, there is no such file.
	DataDir string
	// Dial is nil for the network.
	Dial func(ctx context.Context, network, address string) (net.Conn, error)
	Log  zerolog.Logger
}

// Client connects the bot to Twitch chat.
type Client struct {
	options  Options
	outbox   *outbox.Outbox
	channels []*channel
	byName   map[string]*channel
	wake     chan struct{}
	events   chan event
	jobs     chan func()
	workers  sync.WaitGroup

	server *url.URL
	// roots is nil for the system's certificate authorities.
	roots *x509.CertPool
	// current is nil between tries.
	current  *connection
	handover handover
	redial   redial
	joins    window.Window
	seen     recentIDs
	// allowanceUnsaved keeps a full disk to one warning.
	allowanceUnsaved bool
	// stopped is the Err of Run's context, and err ends Run.
	stopped func() error
	err     error
}

// New returns a client that connects when it is Run.
func New(o Options) *Client {
	c := &Client{
		options: o,
		outbox:  outbox.New(),
		byName:  map[string]*channel{},
		wake:    make(chan struct{}, 1),
		events:  make(chan event, 256),
		jobs:    make(chan func()),
		joins:   window.Window{Span: joinSpan},
	}
	for _, name := range o.Channels {
		name = strings.ToLower(name)
		if c.byName[name] == nil {
			c.byName[name] = newChannel(c, name)
			c.channels = append(c.channels, c.byName[name])
		}
	}
	return c
}

// Speaker returns the Speaker of one of the Options' channels. It can be used
// before Run. In listen-only mode it drops what it is given to say.
func (c *Client) Speaker(channel string) chat.Speaker { return c.byName[strings.ToLower(channel)] }

// Run stays in the channels until ctx ends, then tries briefly to deliver the must-send
// replies, and returns nil. It calls no Listener after ctx ends. It returns an
// error only if trying again cannot help. Call it once.
func (c *Client) Run(ctx context.Context, listeners map[string]chat.Listener) (err error) {
	c.server, err = parseServer(c.options.URL)
	if err != nil {
		return err
	}
	c.stopped = ctx.Err
	for name, listener := range listeners {
		c.in(strings.ToLower(name), func(ch *channel) { ch.listener = listener })
	}
	c.loadAllowance()
	defer c.saveAllowance()
	linkCtx, hangUp := context.WithCancel(context.WithoutCancel(ctx))
	defer c.workers.Wait()
	defer hangUp()
	if account := c.options.Account; account != nil {
		c.workers.Go(func() { account.Watch(linkCtx, func() { c.endSessions(linkCtx) }) })
	}

	timer := time.NewTimer(0)
	stop := ctx.Done()
	var flushEnds time.Time
	for c.err == nil {
		select {
		case e := <-c.events:
			if !c.handle(e) {
				continue
			}
		case job := <-c.jobs:
			job()
		case <-c.wake:
		case <-timer.C:
		case <-stop:
			stop, flushEnds = nil, time.Now().Add(flushFor)
		}
		if stop == nil && (!c.outbox.Flush() || !time.Now().Before(flushEnds)) {
			return nil
		}
		timer.Reset(time.Until(sooner(c.step(linkCtx), flushEnds)))
	}
	return c.err
}

// step does whatever is due, and returns when more will be.
func (c *Client) step(ctx context.Context) time.Time {
	next := sooner(c.keepConnected(ctx, time.Now()), c.stepHandover(time.Now()))
	for _, ch := range c.channels {
		next = sooner(next, ch.step(time.Now()))
	}
	if conn := c.current; conn != nil && conn.usable() {
		next = sooner(next, c.send(conn, time.Now()))
	}
	if conn := c.current; conn != nil {
		next = sooner(next, c.watchSilence(conn, time.Now()))
	}
	return sooner(next, time.Now().Add(time.Hour))
}

func (c *Client) wakeUp() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

// sooner returns the earlier of two times, of which zero means never.
func sooner(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
