package twitchtest

import (
	"bufio"
	"context"
	"io"
	"net"
	"slices"
	"strings"
	"sync"
	"time"
)

// session is one client's connection. The server's lock guards it.
type session struct {
	server *Server
	socket net.Conn
	out    *wire
	cut    context.CancelFunc

	// dead means that nothing more passes either way.
	dead         bool
	tags         bool
	token, login string
	joined       map[*Channel]bool
}

func (s *Server) serve(socket net.Conn) (accepted bool) {
	defer s.lock()()
	s.counts.Dials++
	if s.offline {
		s.workers.Go(func() { _ = socket.Close() })
		return false
	}
	ctx, cut := context.WithCancel(context.Background())
	in := newWire(s.lag)
	c := &session{server: s, socket: socket, out: newWire(s.lag), cut: cut, joined: map[*Channel]bool{}}
	s.sessions = append(s.sessions, c)
	s.workers.Go(func() { in.run(ctx) })
	s.workers.Go(func() { c.out.run(ctx) })
	s.workers.Go(func() { c.read(in) })
	s.workers.Go(func() {
		<-ctx.Done()
		_ = socket.Close()
		defer s.lock()()
		s.sessions = slices.DeleteFunc(s.sessions, func(other *session) bool { return other == c })
	})
	return true
}

func (c *session) read(in *wire) {
	defer in.put(c.cut)
	lines := bufio.NewReader(c.socket)
	for {
		line, err := lines.ReadString('\n')
		if err != nil {
			return
		}
		in.put(func() { c.handle(line) })
	}
}

func (c *session) write(text string) {
	if !c.dead && text != "" {
		c.out.put(func() { _, _ = io.WriteString(c.socket, text) })
	}
}

// send writes a line, without its tags unless the client asked for them.
func (c *session) send(line string) {
	if !c.tags && strings.HasPrefix(line, "@") {
		_, line, _ = strings.Cut(line, " ")
	}
	c.write(line + "\r\n")
}

func (c *session) hangUp() {
	c.dead = true
	c.out.put(c.cut)
}

func (c *session) anonymous() bool { return strings.HasPrefix(c.login, "justinfan") }

func (c *session) handle(raw string) {
	s := c.server
	defer s.lock()()
	if c.dead {
		return
	}
	line, ended := strings.CutSuffix(raw, "\r\n")
	if !ended || strings.ContainsAny(line, "\r\x00") {
		s.breach("a line that is not one line: %q", raw)
	}
	verb, rest, _ := strings.Cut(line, " ")
	switch {
	case verb == "CAP":
		c.tags = strings.Contains(rest, "twitch.tv/tags") && strings.Contains(rest, "twitch.tv/commands")
		c.send(":tmi.twitch.tv CAP * ACK " + strings.TrimPrefix(rest, "REQ "))
	case verb == "PASS":
		c.token = rest
	case verb == "NICK":
		c.logIn(rest)
	case c.login == "":
		s.breach("%s before the login", verb)
	case verb == "PING":
		c.send(":tmi.twitch.tv PONG tmi.twitch.tv :" + strings.TrimPrefix(rest, ":"))
	case verb == "PONG" && strings.TrimPrefix(rest, ":") == "tmi.twitch.tv":
		s.counts.Pongs++
	case verb == "JOIN":
		for name := range strings.SplitSeq(rest, ",") {
			c.join(name)
		}
	case verb == "PRIVMSG":
		name, text, _ := strings.Cut(rest, " :")
		if ch := s.channels[strings.TrimPrefix(name, "#")]; !c.joined[ch] || c.anonymous() {
			s.breach("%s may not speak in %s: %q", c.login, name, text)
		} else {
			ch.received(c, text)
		}
	default:
		s.breach("a line that Twitch does not know: %q", line)
	}
}

func (c *session) logIn(nick string) {
	s := c.server
	s.counts.Logins++
	s.checkLimit(&s.logins, loginLimit)
	token, wellFormed := strings.CutPrefix(c.token, "oauth:")
	switch {
	case strings.HasPrefix(nick, "justinfan"):
	case !wellFormed:
		c.send(":tmi.twitch.tv NOTICE * :Improperly formatted auth")
		c.hangUp()
	case s.oauth.chatRefuses || s.oauth.owner(token) != nick:
		c.send(":tmi.twitch.tv NOTICE * :Login authentication failed")
		c.hangUp()
	case !slices.Contains(s.oauth.access[token].scopes, "chat:read"):
		c.send(":tmi.twitch.tv NOTICE * :Login unsuccessful")
		c.hangUp()
	}
	c.login = nick
	c.send(":tmi.twitch.tv 001 " + nick + " :Welcome, GLHF!")
	c.send(":tmi.twitch.tv 376 " + nick + " :>")
}

func (c *session) join(name string) {
	s := c.server
	s.checkLimit(&s.joins, joinLimit)
	ch := s.channels[strings.TrimPrefix(name, "#")]
	switch {
	case ch == nil:
	case ch.joinRefusal != "":
		ch.notice(c, ch.joinRefusal, "You cannot join this channel.")
	case c.login == Bot && ch.banned:
		ch.notice(c, "msg_banned", "You are permanently banned from talking in "+ch.name+".")
	default:
		c.joined[ch] = true
		c.send(source(c.login) + " JOIN #" + ch.name)
		ch.sendRole(c)
		c.send(ch.roomState(ch.modes))
	}
}

// wire is one direction of a connection. Like a network, and unlike net.Pipe, it
// takes what it is given at once and hands it over later.
type wire struct {
	lag  time.Duration
	wake chan struct{}

	mu      sync.Mutex
	waiting []packet
}

type packet struct {
	due     time.Time
	deliver func()
}

func newWire(lag time.Duration) *wire { return &wire{lag: lag, wake: make(chan struct{}, 1)} }

func (w *wire) put(deliver func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.waiting = append(w.waiting, packet{time.Now().Add(w.lag), deliver})
	select {
	case w.wake <- struct{}{}:
	default:
	}
}

func (w *wire) run(ctx context.Context) {
	for {
		select {
		case <-w.wake:
		case <-ctx.Done():
			return
		}
		w.mu.Lock()
		batch := w.waiting
		w.waiting = nil
		w.mu.Unlock()
		for _, p := range batch {
			if wait := time.Until(p.due); wait > 0 {
				select {
				case <-time.After(wait):
				case <-ctx.Done():
					return
				}
			}
			p.deliver()
		}
	}
}
