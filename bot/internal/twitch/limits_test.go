package twitch_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/twitchtest"
)

// saturate gives every channel more to say than it may, and returns how many messages
// each got out. The stand-in checks the limits.
func (r *rig) saturate(span time.Duration) map[string]int {
	for i := range int(span / (100 * time.Millisecond)) {
		for _, each := range r.rooms {
			each.speaker.Say([]chat.Reply{{Text: fmt.Sprint(i, strings.Repeat(" word", 60)), Priority: chat.View, Module: 1}}, "")
		}
		pass(100 * time.Millisecond)
	}
	sent := map[string]int{}
	for name, each := range r.rooms {
		sent[name] = len(each.chat.Take())
	}
	return sent
}

func TestSpendsTheAllowanceAndNoMore(t *testing.T) {
	type setting struct {
		badge string
		slow  int
		// share is its even part of five minutes' allowance.
		share int
	}
	for name, channels := range map[string][]setting{
		"no role":            {{"", 0, 200}},
		"subscriber":         {{"subscriber", 0, 200}},
		"moderator":          {{"moderator", 0, 1000}},
		"VIP":                {{"vip", 0, 1000}},
		"broadcaster":        {{"broadcaster", 0, 1000}},
		"slow mode":          {{"", 10, 30}},
		"slow mode as a mod": {{"moderator", 10, 1000}},
		"four channels":      {{"", 0, 50}, {"", 0, 50}, {"", 0, 50}, {"", 0, 50}},
		"two as a mod":       {{"moderator", 0, 500}, {"vip", 0, 500}},
		"mixed roles":        {{"moderator", 0, 100}, {"", 0, 100}},
		"one of two is slow": {{"", 30, 10}, {"", 0, 190}},
	} {
		t.Run(name, func(t *testing.T) {
			virtual(t, func(t *testing.T, r *rig) {
				r.server.SetLag(30 * time.Millisecond)
				r.options.Channels = nil
				for i, c := range channels {
					name := fmt.Sprint("chan", i)
					r.options.Channels = append(r.options.Channels, name)
					r.server.Channel(name).SetBadge(twitchtest.Bot, c.badge)
					r.server.Channel(name).SetMode("slow", c.slow)
				}
				r.start()
				sent := r.saturate(5 * time.Minute)
				for i, c := range channels {
					if got := sent[fmt.Sprint("chan", i)]; got < c.share*9/10 {
						t.Errorf("channel %d sent %d of %d", i, got, c.share)
					}
				}
			})
		})
	}
}

func TestFollowsChangesOfRoleAndMode(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		for _, step := range []struct {
			change func()
			least  int
		}{
			{func() { r.chat.SetBadge(twitchtest.Bot, "moderator") }, 180},
			{func() { r.chat.SetBadge(twitchtest.Bot, "") }, 18},
			{func() { r.chat.SetMode("slow", 5) }, 11},
			{func() { r.chat.SetMode("r9k", 0) }, 11},
			{func() { r.chat.SetMode("slow", 0) }, 36},
		} {
			step.change()
			pass(0)
			if sent := r.saturate(time.Minute)["chan"]; sent < step.least {
				t.Errorf("sent %d in a minute, want %d", sent, step.least)
			}
		}
	})
}

func TestCountsWhatAPersonSaysOnTheBotsAccount(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		for i := range 15 {
			r.chat.Say(twitchtest.Bot, fmt.Sprint("hello ", i))
			pass(time.Second)
		}
		if sent := r.saturate(15 * time.Second)["chan"]; sent == 0 || sent > 5 {
			t.Errorf("sent %d, with 5 left to send", sent)
		}
	})
}

func TestARestartInAFloodBreaksNoLimit(t *testing.T) {
	for badge, slow := range map[string]int{"": 0, "moderator": 0, "subscriber": 20} {
		virtual(t, func(t *testing.T, r *rig) {
			r.chat.SetBadge(twitchtest.Bot, badge)
			r.chat.SetMode("slow", slow)
			for range 5 {
				r.start()
				if sent := r.saturate(25 * time.Second)["chan"]; sent == 0 {
					t.Errorf("as %q, the bot said nothing", badge)
				}
				r.finish()
			}
		})
	}
}

func TestAStartRightAfterAKillBreaksNoLimit(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		file := filepath.Join(r.options.DataDir, "allowance.json")
		for range 5 {
			r.start()
			r.saturate(12 * time.Second)
			atKill, err := os.ReadFile(file)
			r.server.SetOffline(true)
			r.finish()
			r.server.SetOffline(false)
			if err := errors.Join(err, os.WriteFile(file, append(atKill, `"]}}}`...), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestARestartRepeatsNoText(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		for _, said := range []string{"Bomb paused", "Bomb paused \u034f"} {
			r.start()
			r.say("Bomb paused")
			pass(2 * time.Second)
			want(t, r.replies(), said)
			r.finish()
		}
	})
}

func TestAnOddRecordOfTheAllowanceSilencesNobody(t *testing.T) {
	const future = `"2100-01-01T00:00:00Z"`
	for _, content := range []string{"", `{"times":[`, `{"times":[` + strings.Repeat(future+",", 99) + future + `],"last":{"chan":{"at":` + future + `}}}`} {
		virtual(t, func(t *testing.T, r *rig) {
			if err := os.WriteFile(filepath.Join(r.options.DataDir, "allowance.json"), []byte(content), 0o600); err != nil {
				t.Fatal(err)
			}
			r.start()
			r.say("hello")
			pass(31 * time.Second)
			want(t, r.replies(), "hello")
		})
	}
}

func TestAnswersAtOnceWhileTheAllowanceIsFree(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		for _, said := range []string{"a view", "a view \u034f", "a view"} {
			r.say("a view")
			want(t, r.replies(), said)
			pass(2 * time.Second)
		}
	})
}
