package twitch_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch"
	"defusebot/bot/internal/twitch/outbox"
	"defusebot/bot/internal/twitch/twitchtest"
)

func (r *rig) health() twitch.Health {
	pass(0)
	return r.client.Health()[0]
}

func TestHealthShowsTheRoleTheAllowanceAndTheWait(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.say("one")
		pass(0)
		r.say("two")
		pass(time.Second)
		if h := r.health(); !h.Link.Up || h.Login != twitchtest.Bot || h.Role != twitch.NoRole ||
			h.Load != (outbox.Load{Used: 1, Allowed: 20, Waiting: 1, Wait: 1100 * time.Millisecond}) {
			t.Errorf("with no role: %+v", h)
		}
		r.chat.SetBadge(twitchtest.Bot, "moderator")
		pass(time.Minute)
		if h := r.health(); h.Role != twitch.Moderator || h.Load != (outbox.Load{Allowed: 100}) {
			t.Errorf("as a mod: %+v", h)
		}
	})
}

func TestHelloReportsWhatTwitchDid(t *testing.T) {
	for refusal, report := range map[string]string{
		"":                "<nil>",
		"msg_banned":      "/unban bombbot",
		"msg_rejected":    "chat filter",
		twitchtest.Vanish: "does not confirm",
	} {
		live(t, func(t *testing.T, r *rig) {
			r.chat.DelayNotices(150 * time.Millisecond)
			r.refuseOnce(refusal)
			if err := r.client.Hello(t.Context(), "Chan", "Hello!"); !strings.Contains(fmt.Sprint(err), report) {
				t.Errorf("%q: %v", refusal, err)
			}
			if err := r.client.Hello(t.Context(), "chan", "Hello!"); err != nil {
				t.Errorf("after %q: %v", refusal, err)
			}
			pass(2 * time.Second)
			r.wantUp()
			r.server.SetOffline(true)
			pass(0)
			if err := r.client.Hello(t.Context(), "chan", "Hello!"); !strings.Contains(fmt.Sprint(err), "not in chat") {
				t.Errorf("offline: %v", err)
			}
		})
	}
}

func TestALateNoticeIsAboutItsOwnMessage(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.chat.SetBadge(twitchtest.Bot, "moderator")
		r.chat.DelayNotices(150 * time.Millisecond)
		r.refuseOnce("msg_slowmode")
		for _, text := range []string{"one", "two", "three"} {
			pass(50 * time.Millisecond)
			r.say(text)
		}
		pass(time.Minute)
		want(t, r.replies(), "one", "two", "three")
	})
}

func TestVanishingMessagesWarnButNeitherPauseNorGoAgain(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		var sent []string
		r.chat.Refuse(func(text string) string { sent = append(sent, text); return twitchtest.Vanish })
		for i, text := range []string{"one", "two", "three"} {
			r.say(text)
			pass(time.Minute)
			if warning := r.health().Warning; (warning != "") != (i == 2) {
				t.Errorf("after %s: %q", text, warning)
			}
		}
		r.chat.Refuse(nil)
		want(t, sent, "one", "two", "three")
		r.say("four")
		if h, links := r.health(), r.told().links; h.Warning != "" || len(links) != 1 {
			t.Errorf("%+v after %+v", h, links)
		}
	})
}
