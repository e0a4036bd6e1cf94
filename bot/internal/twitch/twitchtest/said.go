package twitchtest

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// awaitTimeout is long, to allow for a busy machine.
const awaitTimeout = time.Minute

// Message is something that the bot said, and that viewers saw.
type Message struct {
	At   time.Time
	Text string
}

// Replies returns the replies that were packed into the message.
func (m Message) Replies() []string { return strings.Split(m.Text, " || ") }

// Take returns what the bot has said since the last Take, and forgets it.
func (ch *Channel) Take() []Message {
	defer ch.server.lock()()
	said := ch.said
	ch.said = nil
	return said
}

// Await returns the first message not yet taken that holds the text, and takes all
// up to it. It fails the test after a minute, so call it on the test's goroutine.
func (ch *Channel) Await(text string) Message {
	ch.server.t.Helper()
	timeout := time.After(awaitTimeout)
	for {
		if message, ok := ch.takeUpTo(text); ok {
			return message
		}
		select {
		case <-ch.arrived:
		case <-timeout:
			ch.server.t.Fatalf("the bot did not say %q in #%s, only %q", text, ch.name, ch.Take())
		}
	}
}

func (ch *Channel) takeUpTo(text string) (Message, bool) {
	defer ch.server.lock()()
	at := slices.IndexFunc(ch.said, func(m Message) bool { return strings.Contains(m.Text, text) })
	if at < 0 {
		return Message{}, false
	}
	message := ch.said[at]
	ch.said = ch.said[at+1:]
	return message, true
}

// Vanish is the refusal that comes with no NOTICE, as under a shadow ban.
const Vanish = "vanish"

// DelayNotices has each NOTICE come this much later, so that a PONG can overtake it.
func (ch *Channel) DelayNotices(lag time.Duration) {
	defer ch.server.lock()()
	ch.noticeLag = lag
}

// Refuse has each message of the bot's dropped with the msg-id that the function
// returns for it, unless that is empty. Nil ends it. The function must not call the Server.
func (ch *Channel) Refuse(refusal func(text string) (msgID string)) {
	defer ch.server.lock()()
	ch.refusal = refusal
}

func (ch *Channel) received(c *session, text string) {
	if c.login == Bot {
		ch.checkMessage(text)
		if id, why := ch.refuses(text); id != "" {
			ch.notice(c, id, why)
			return
		}
		ch.last = Message{time.Now(), text}
		ch.said = append(ch.said, ch.last)
		select {
		case ch.arrived <- struct{}{}:
		default:
		}
	}
	ch.sendRole(c)
	line, _ := ch.line(c.login, text)
	ch.post(line, c)
}

func (ch *Channel) refuses(text string) (id, why string) {
	if left := time.Until(ch.timedOutUntil); left > 0 {
		return "msg_timedout", fmt.Sprintf("You are timed out for %d more seconds.", int(left.Seconds()))
	}
	switch {
	case ch.privileged(Bot):
	case ch.modes["emote-only"] > 0:
		id = "msg_emoteonly"
	case ch.modes["subs-only"] > 0 && ch.badges[Bot] != "subscriber":
		id = "msg_subsonly"
	case ch.modes["followers-only"] > 0:
		id = "msg_followersonly"
	case ch.modes["followers-only"] == 0:
		id = "msg_followersonly_zero"
	}
	if id == "" && ch.refusal != nil {
		id = ch.refusal(text)
	}
	return id, "Your message was not sent."
}

func (ch *Channel) notice(c *session, id, text string) {
	line := "@msg-id=" + id + " :tmi.twitch.tv NOTICE #" + ch.name + " :" + text
	switch {
	case id == Vanish:
	case ch.noticeLag == 0:
		c.send(line)
	default:
		time.AfterFunc(ch.noticeLag, func() {
			defer ch.server.lock()()
			c.send(line)
		})
	}
}

// limit is one of Twitch's. The stand-in's count shares no code with the bot's, which it checks.
type limit struct {
	what  string
	count int
	span  time.Duration
}

var (
	loginLimit      = limit{"logins", 20, 10 * time.Second}
	joinLimit       = limit{"JOINs", 20, 10 * time.Second}
	plainLimit      = limit{"messages without a role", 20, 30 * time.Second}
	privilegedLimit = limit{"messages", 100, 30 * time.Second}
)

func (s *Server) breach(format string, details ...any) {
	s.t.Errorf("Twitch's rules were broken at "+time.Now().Format("15:04:05.000")+": "+format, details...)
}

func (s *Server) checkLimit(times *[]time.Time, l limit) {
	*times = append(slices.DeleteFunc(*times, func(t time.Time) bool { return time.Since(t) > l.span }), time.Now())
	if len(*times) > l.count {
		s.breach("%d %s in %v", len(*times), l.what, l.span)
	}
}

// checkMessage checks a message of the bot's. One that is then refused has counted too.
func (ch *Channel) checkMessage(text string) {
	s := ch.server
	if length := utf8.RuneCountInString(text); length == 0 || length > 500 || !utf8.ValidString(text) {
		s.breach("a message of %d code points: %q", length, text)
	}
	if strings.IndexAny(strings.TrimSpace(text), "/.!") == 0 {
		s.breach("a message that is a command: %q", text)
	}
	if ch.privileged(Bot) {
		s.checkLimit(&s.messages, privilegedLimit)
		return
	}
	s.checkLimit(&s.messages, plainLimit)
	since := time.Since(ch.last.At)
	if gap := time.Duration(max(1, ch.modes["slow"])) * time.Second; since < gap {
		s.breach("two messages in #%s %v apart, where the gap is %v", ch.name, since, gap)
	}
	if text == ch.last.Text && since <= 30*time.Second {
		s.breach("the same text twice running in #%s: %q", ch.name, text)
	}
}
