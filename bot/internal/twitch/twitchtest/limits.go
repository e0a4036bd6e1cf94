package twitchtest

import (
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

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

// limits is the stand-in's own count. It shares no code with the bot's, which it checks.
type limits struct {
	logins, joins, messages []time.Time
	counts                  Counts
}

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
		s.checkLimit(&s.limits.messages, privilegedLimit)
		return
	}
	s.checkLimit(&s.limits.messages, plainLimit)
	since := time.Since(ch.last.At)
	if gap := time.Duration(max(1, ch.modes["slow"])) * time.Second; since < gap {
		s.breach("two messages in #%s %v apart, where the gap is %v", ch.name, since, gap)
	}
	if text == ch.last.Text && since <= 30*time.Second {
		s.breach("the same text twice running in #%s: %q", ch.name, text)
	}
}
