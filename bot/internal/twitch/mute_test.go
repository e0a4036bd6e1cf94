package twitch_test

import (
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
)

// refuseOnce drops the bot's next message.
func (r room) refuseOnce(id string) {
	r.chat.Refuse(func(string) (refusal string) {
		refusal, id = id, ""
		return refusal
	})
}

func TestANoticeToWaitDelaysTheMessage(t *testing.T) {
	for _, id := range []string{"msg_ratelimit", "msg_slowmode"} {
		t.Run(id, func(t *testing.T) {
			live(t, func(t *testing.T, r *rig) {
				r.refuseOnce(id)
				r.say("Strike 1/3")
				pass(1900 * time.Millisecond)
				want(t, r.replies())
				pass(100 * time.Millisecond)
				want(t, r.replies(), "Strike 1/3")
				if links := r.told().links; len(links) != 1 {
					t.Errorf("the bomb would have paused: %+v", links)
				}
			})
		})
	}
}

func TestWaitsAsLongAsALateNoticeSays(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.say("Strike 1/3")
		want(t, r.replies(), "Strike 1/3")
		r.server.Send("@msg-id=msg_slowmode :tmi.twitch.tv NOTICE #chan :Slow mode is on. You will be able to talk again in 40 seconds.")
		pass(40 * time.Second)
		want(t, r.replies())
		pass(time.Second)
		want(t, r.replies(), "Strike 1/3")
	})
}

func TestANoticeOfARepeatVariesTheMessage(t *testing.T) {
	for _, id := range []string{"msg_duplicate", "msg_r9k"} {
		t.Run(id, func(t *testing.T) {
			live(t, func(t *testing.T, r *rig) {
				r.refuseOnce(id)
				r.say("Strike 1/3")
				pass(5 * time.Second)
				want(t, r.replies(), "Strike 1/3 (repeat 1)")
			})
		})
	}
}

func TestARejectedTextCostsOnlyItself(t *testing.T) {
	for _, id := range []string{"msg_rejected", "msg_rejected_mandatory", "msg_of_a_new_kind"} {
		t.Run(id, func(t *testing.T) {
			virtual(t, func(t *testing.T, r *rig) {
				r.server.SetLag(time.Millisecond)
				r.chat.Refuse(func(text string) string { return map[bool]string{true: id}[strings.Contains(text, "BLOCKED")] })
				r.start()
				r.say("before", "a BLOCKED word", "after")
				pass(10 * time.Second)
				want(t, r.replies(), "before", "The channel's chat filter held back a reply. Making the bot a moderator prevents this.", "after")
				r.wantUp()
			})
		})
	}
}

func TestANoticeThatMutesTakesTheLinkDownUntilItEnds(t *testing.T) {
	for id, c := range map[string]struct{ cause, cure string }{
		"msg_ratelimit":                      {"too much", "other program"},
		"msg_timedout":                       {"timed out", "/untimeout bombbot"},
		"msg_banned":                         {"banned", "/unban bombbot"},
		"msg_banned_email_alias":             {"shares the bot's email", "Unban that account"},
		"msg_banned_phone_number_alias":      {"phone number is banned", "Unban that account"},
		"msg_channel_blocked":                {"does not let", "as bombbot"},
		"msg_warned":                         {"warned", "acknowledge"},
		"msg_user_has_consequence":           {"restricted the bot's", "as bombbot"},
		"msg_channel_has_consequence":        {"restricted this channel", "standing"},
		"msg_channel_suspended":              {"channel is suspended", "Check"},
		"msg_suspended":                      {"account is suspended", "get a new code"},
		"msg_emoteonly":                      {"emote-only", "/emoteonlyoff"},
		"msg_subsonly":                       {"subscribers-only", "/subscribersoff"},
		"msg_followersonly":                  {"followers-only", "/followersoff"},
		"msg_followersonly_zero":             {"followers-only", "/mod bombbot"},
		"msg_followersonly_followed":         {"followers-only", "/mod bombbot"},
		"msg_verified_email":                 {"email", "Verify bombbot"},
		"msg_requires_verified_phone_number": {"phone", "Verify bombbot"},
	} {
		t.Run(id, func(t *testing.T) {
			live(t, func(t *testing.T, r *rig) {
				tries := 0
				r.chat.Refuse(func(string) string { tries++; return id })
				r.say("Strike 1/3")
				pass(5 * time.Minute)
				r.wantDown(c.cause, c.cure)
				r.chat.Refuse(nil)
				if tries > 12 {
					t.Errorf("%d tries in 5 minutes", tries)
				}
				pass(31 * time.Second)
				r.wantUp()
				want(t, r.replies(), "Strike 1/3")
				if links := r.told().links; len(links) != 3 {
					t.Errorf("the link flapped: %+v", links)
				}
			})
		})
	}
}

func TestAnUnknownNoticeThatRefusesTheApologyMutesAndLosesNothing(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.chat.Refuse(func(string) string { return "msg_of_a_new_kind" })
		r.say("Strike 1/3", "Strike 2/3", "ring 1234")
		pass(5 * time.Second)
		r.wantDown("msg_of_a_new_kind", "as bombbot")
		pass(5*time.Minute + 10*time.Second)
		r.chat.Refuse(nil)
		pass(40 * time.Second)
		want(t, r.replies(), "Strike 1/3", "Strike 2/3", "ring 1234")
		if links := r.told().links; len(links) != 3 || !links[2].Up {
			t.Errorf("the link went %+v", links)
		}
	})
}

func TestTheJoinLimitIsNamedAndEndsWithAJoin(t *testing.T) {
	for _, listenOnly := range []bool{false, true} {
		virtual(t, func(t *testing.T, r *rig) {
			if listenOnly {
				r.options.Account = nil
			}
			r.chat.RefuseJoins("msg_concurrent_channel_limit_reached")
			r.start()
			pass(time.Minute)
			r.wantDown("100 chats", "fewer channels")
			r.chat.RefuseJoins("")
			pass(30 * time.Second)
			r.wantUp()
			want(t, r.replies())
		})
	}
}

func TestOtherNoticesChangeNothing(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.say("Strike 1/3")
		pass(0)
		r.server.Send("@msg-id=slow_off :tmi.twitch.tv NOTICE #chan :This room is no longer in slow mode.")
		pass(time.Minute)
		want(t, r.replies(), "Strike 1/3")
		r.wantUp()
	})
}

func TestAChatModeMutesAtOnceAndEndsAtOnce(t *testing.T) {
	for mode, cause := range map[string]string{"emote-only": "emote-only", "subs-only": "subscribers-only", "followers-only": "followers-only"} {
		for cure, apply := range map[string]func(*twitchtest.Channel){
			"mode off": func(c *twitchtest.Channel) { c.SetMode(mode, map[string]int{"followers-only": -1}[mode]) },
			"modded":   func(c *twitchtest.Channel) { c.SetBadge(twitchtest.Bot, "moderator") },
		} {
			t.Run(mode+", "+cure, func(t *testing.T) {
				live(t, func(t *testing.T, r *rig) {
					r.chat.SetMode(mode, 1)
					r.wantDown(cause, "/mod bombbot")
					r.say("Strike 1/3")
					pass(100 * time.Second)
					r.wantDown(cause, "/mod bombbot")
					apply(r.chat)
					r.wantUp()
					pass(2 * time.Second)
					if said := r.replies(); len(said) == 0 || said[len(said)-1] != "Strike 1/3" {
						t.Errorf("said %q", said)
					}
				})
			})
		}
	}
}

func TestAModeThatSparesTheBotChangesNothing(t *testing.T) {
	for badge, mode := range map[string]string{"moderator": "emote-only", "vip": "followers-only", "subscriber": "subs-only"} {
		virtual(t, func(t *testing.T, r *rig) {
			r.chat.SetBadge(twitchtest.Bot, badge)
			r.chat.SetMode(mode, 1)
			r.start()
			r.say("Strike 1/3")
			pass(time.Minute)
			want(t, r.replies(), "Strike 1/3")
			if links := r.told().links; len(links) != 1 || !links[0].Up {
				t.Errorf("%s in %s: %+v", badge, mode, links)
			}
		})
	}
}

func TestLosingItsRoleUnderAModeMutesTheBot(t *testing.T) {
	for _, mode := range []string{"emote-only", "subs-only", "followers-only"} {
		live(t, func(_ *testing.T, r *rig) {
			r.chat.SetBadge(twitchtest.Bot, "moderator")
			r.chat.SetMode(mode, 1)
			r.wantUp()
			r.chat.SetBadge(twitchtest.Bot, "")
			r.wantDown("-only mode", "/mod bombbot")
		})
	}
}

func TestAFollowerTriesOnceWhetherItCanSpeak(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		for range 3 {
			r.server.Send("@followers-only=0 :tmi.twitch.tv ROOMSTATE #chan")
			pass(time.Minute)
		}
		want(t, r.replies(), "The bot can speak in this chat.")
		if links := r.told().links; len(links) != 1 {
			t.Errorf("the bomb would have paused: %+v", links)
		}
	})
}

func TestATimeOutMutesUntilItEnds(t *testing.T) {
	for _, c := range []struct{ timeOut, pardon, upBy time.Duration }{
		{10 * time.Second, 10 * time.Second, 2 * time.Second},
		{10 * time.Minute, 10 * time.Minute, 2 * time.Second},
		{time.Hour, time.Minute, 31 * time.Second},
	} {
		live(t, func(t *testing.T, r *rig) {
			r.chat.TimeOut(twitchtest.Bot, c.timeOut)
			pass(0)
			r.wantDown("timed out", "/untimeout bombbot")
			pass(c.pardon)
			r.wantDown("timed out", "/untimeout bombbot")
			r.chat.Pardon()
			pass(c.upBy)
			r.wantUp()
			want(t, r.replies(), "The bot can speak again.")
		})
	}
}

func TestABanMutesUntilItIsLifted(t *testing.T) {
	for _, early := range []bool{true, false} {
		virtual(t, func(_ *testing.T, r *rig) {
			if early {
				r.chat.Ban(twitchtest.Bot)
			}
			r.start()
			r.chat.Ban(twitchtest.Bot)
			pass(5 * time.Minute)
			r.wantDown("banned", "/unban bombbot")
			r.chat.Pardon()
			pass(32 * time.Second)
			r.wantUp()
		})
	}
}

func TestAMuteOutlastsADroppedLink(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.chat.TimeOut(twitchtest.Bot, time.Hour)
		r.server.Drop()
		pass(time.Minute)
		r.wantDown("timed out", "/untimeout")
		for _, link := range r.told().links[1:] {
			if link.Up {
				t.Errorf("the bomb would have resumed: %+v", r.told().links)
			}
		}
	})
}
