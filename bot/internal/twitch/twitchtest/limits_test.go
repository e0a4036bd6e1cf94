package twitchtest_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
)

// breaches takes the failures that the stand-in would give a test.
type breaches struct {
	testing.TB
	found []string
}

func (b *breaches) Errorf(format string, details ...any) {
	b.found = append(b.found, fmt.Sprintf(format, details...))
}

// Every other test of the limits relies on the stand-in's noticing a breach.
func TestTheFirstMessageOverALimitFailsTheTest(t *testing.T) {
	for breach, c := range map[string]struct {
		badge string
		slow  int
		// text has N in place of the message's number.
		text  string
		count int
		gap   time.Duration
	}{
		"21 messages without a role": {text: "N", count: 21, gap: time.Second},
		"101 messages":               {badge: "moderator", text: "same", count: 101},
		"where the gap is 1s":        {text: "N", count: 2, gap: 999 * time.Millisecond},
		"where the gap is 10s":       {slow: 10, text: "N", count: 2, gap: 9 * time.Second},
		"the same text twice":        {text: "same", count: 2, gap: 30 * time.Second},
		"501 code points":            {text: strings.Repeat("é", 501), count: 1},
		"that is a command":          {text: "/clear", count: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			test := &breaches{TB: t}
			server := twitchtest.New(test)
			server.Channel("chan").SetBadge(twitchtest.Bot, c.badge)
			server.Channel("chan").SetMode("slow", c.slow)
			socket, err := server.Dial(t.Context(), "", "")
			if err != nil {
				t.Fatal(err)
			}
			go func() { _, _ = io.Copy(io.Discard, socket) }()
			_, _ = fmt.Fprintf(socket, "PASS oauth:%s\r\nNICK %s\r\nJOIN #chan\r\n", server.Token(twitchtest.Bot), twitchtest.Bot)
			for i := range c.count {
				_, _ = fmt.Fprintf(socket, "PRIVMSG #chan :%s\r\n", strings.Replace(c.text, "N", fmt.Sprint(i), 1))
				time.Sleep(c.gap)
			}
			synctest.Wait()
			if len(test.found) != 1 || !strings.Contains(test.found[0], breach) {
				t.Errorf("found %q, want only %q", test.found, breach)
			}
		})
	}
}
