package twitch_test

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/auth"
	"defusebot/bot/internal/twitch/twitchtest"
)

const reconnect = ":tmi.twitch.tv RECONNECT"

func TestAHundredDroppedLinks(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		random := rand.New(rand.NewPCG(5, 100))
		r.onHeard = func(line chat.Line) { r.say("did " + line.Text) }
		var sent []string
		var last string
		for range 100 {
			if last != "" {
				r.server.Send(last)
			}
			for range 1 + random.IntN(80) {
				sent = append(sent, fmt.Sprintf("!1 press %d.", len(sent)))
				last = r.chat.Line("alice", sent[len(sent)-1])
				r.server.Send(last)
			}
			time.Sleep(time.Duration(random.IntN(3)) * 20 * time.Millisecond)
			r.server.SetLag(time.Duration(random.IntN(50)) * time.Millisecond)
			switch cutOff := r.chat.Line("alice", "!1 press 12"); random.IntN(4) {
			case 0:
				r.server.Drop()
			case 1:
				r.server.DropAfter(cutOff[:len(cutOff)-random.IntN(20)])
			case 2:
				r.server.Freeze()
			case 3:
				r.server.Send(reconnect)
				r.server.Drop()
			}
			pass(20 * time.Second)
			r.wantUp()
		}
		want(t, r.heard(), sent...)
		if counts := r.server.Counts(); counts.Logins != 101 || counts.Open != 1 {
			t.Errorf("%+v, want 101 logins and one connection", counts)
		}
		said := strings.Join(r.replies(), "\n")
		for _, move := range sent {
			if !strings.Contains(said, "did "+move) {
				t.Fatalf("no answer to %s", move)
			}
		}
	})
}

func TestBacksOffWhileOffline(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.server.SetOffline(true)
		r.say("Strike 1/3")
		pass(10 * time.Minute)
		r.wantDown("connection refused", "keeps trying")
		if dials := r.server.Counts().Dials; dials < 18 || dials > 27 {
			t.Errorf("%d dials in 10 minutes, want about one in 30 s", dials)
		}
		r.server.SetOffline(false)
		pass(38 * time.Second)
		r.wantUp()
		want(t, r.replies(), "Strike 1/3")
	})
}

func TestAServerThatKeepsDroppingGetsALoginASecond(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		for range 6000 {
			r.server.Drop()
			pass(10 * time.Millisecond)
		}
		if logins := r.server.Counts().Logins; logins > 61 {
			t.Errorf("%d logins in a minute", logins)
		}
	})
}

func TestGivesUpOnASilentServerAfter15Seconds(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		pass(3 * time.Second)
		r.chat.Say("alice", "hello")
		pass(0)
		lastHeard := time.Now()
		r.server.Freeze()
		pass(15*time.Second - time.Millisecond)
		if links := r.told().links; len(links) != 1 {
			t.Fatalf("too early: %+v", links)
		}
		pass(time.Millisecond)
		down := r.told().links[1]
		if down.Up || !down.Since.Equal(lastHeard) || !strings.Contains(down.Detail, "stopped answering") {
			t.Errorf("the link is %+v, want it down since %v", down, lastHeard)
		}
		r.wantUp()
	})
}

func TestAQuietChatStaysConnected(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.server.Send("PING :tmi.twitch.tv")
		pass(time.Hour)
		if counts := r.server.Counts(); counts.Pongs != 1 || counts.Logins != 1 || len(r.told().links) != 1 {
			t.Errorf("%+v, %+v", counts, r.told().links)
		}
	})
}

func TestGivesUpOnAConnectionThatNeverStarts(t *testing.T) {
	for name, stall := range map[string]func(context.Context, *rig) error{
		"dial":  func(ctx context.Context, _ *rig) error { <-ctx.Done(); return ctx.Err() },
		"login": func(_ context.Context, r *rig) error { r.server.Freeze(); return nil },
	} {
		t.Run(name, func(t *testing.T) {
			virtual(t, func(t *testing.T, r *rig) {
				r.options.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
					conn, err := r.server.Dial(ctx, network, address)
					if r.server.Counts().Dials == 1 {
						err = stall(ctx, r)
					}
					return conn, err
				}
				r.start()
				pass(11 * time.Second)
				if links := r.told().links; len(links) != 2 || !strings.Contains(links[0].Cause, "No connection") {
					t.Errorf("%+v", links)
				}
				r.wantUp()
			})
		})
	}
}

func TestReconnectLosesNothingAndKeepsTheOrder(t *testing.T) {
	for _, lags := range [][2]time.Duration{{0, 0}, {40 * time.Millisecond, 40 * time.Millisecond}, {time.Second, 0}, {0, time.Second}} {
		t.Run(fmt.Sprint(lags), func(t *testing.T) {
			virtual(t, func(t *testing.T, r *rig) {
				r.server.SetLag(lags[0])
				r.start()
				pass(5 * time.Second)
				r.server.SetLag(lags[1])
				r.server.Send(reconnect)
				var sent []string
				for i := range 150 {
					sent = append(sent, fmt.Sprint("!1 press ", i))
					r.chat.Say("alice", sent[i])
					pass(70 * time.Millisecond)
				}
				r.say("still here")
				pass(3 * time.Second)
				want(t, r.heard(), sent...)
				want(t, r.replies(), "still here")
				if counts := r.server.Counts(); counts.Logins != 2 || counts.Open != 1 || len(r.told().links) != 1 {
					t.Errorf("%+v, %+v: want a second login, and no pause", counts, r.told().links)
				}
			})
		})
	}
}

func TestAReconnectThatLeadsNowhereIsAnOutage(t *testing.T) {
	virtual(t, func(_ *testing.T, r *rig) {
		r.options.Dial = func(ctx context.Context, network, address string) (net.Conn, error) {
			if r.server.Counts().Open > 0 {
				return nil, net.ErrClosed
			}
			return r.server.Dial(ctx, network, address)
		}
		r.start()
		r.server.Send(reconnect)
		pass(11 * time.Second)
		r.wantDown("No connection", "keeps trying")
		pass(30 * time.Second)
		r.wantUp()
	})
}

func TestASlowGameIsNotASilentServer(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.onHeard = func(chat.Line) {
			r.speaker.Confirm()
			time.Sleep(100 * time.Millisecond)
		}
		for range 1000 {
			r.chat.Say("alice", "!1 view")
		}
		pass(2 * time.Minute)
		if told := r.told(); len(told.lines) != 1000 || told.confirmed != 1000 || len(told.links) != 1 {
			t.Errorf("%d lines, %d confirmed, %+v", len(told.lines), told.confirmed, told.links)
		}
	})
}

func TestConfirmsAfterAllThatWasTyped(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		r.server.SetLag(time.Second)
		r.start()
		pass(5 * time.Second)
		r.chat.Say("alice", "!1 submit")
		r.speaker.Confirm()
		pass(time.Second)
		if told := r.told(); len(told.lines) != 1 || told.confirmed != 0 {
			t.Fatalf("after one way: %+v", told)
		}
		pass(time.Second)
		if told := r.told(); told.confirmed != 1 {
			t.Fatalf("after both ways: %+v", told)
		}
	})
}

func TestADeadLinkIsNeverConfirmed(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.server.Freeze()
		r.speaker.Confirm()
		pass(5 * time.Second)
		if links := r.told().links; len(links) < 2 || links[1].Up {
			t.Errorf("%+v", links)
		}
		pass(time.Minute)
		if got := r.told().confirmed; got != 0 {
			t.Errorf("confirmed %d times", got)
		}
	})
}

func TestNamesAChannelThatDoesNotAnswerTheJoin(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		r.options.Channels = []string{"chan", "nobody"}
		r.start()
		pass(10 * time.Second)
		r.wantUp()
		r.rooms["nobody"].wantDown("#nobody", "spelling")
		pass(5 * time.Minute)
		if links := r.rooms["nobody"].told().links; len(links) != 1 {
			t.Errorf("told more than once: %+v", links)
		}
		r.server.Channel("nobody")
		pass(30 * time.Second)
		r.rooms["nobody"].wantUp()
	})
}

func TestJoinsAHundredChannelsWithinTheLimit(t *testing.T) {
	for _, misspelt := range []int{0, 80} {
		virtual(t, func(_ *testing.T, r *rig) {
			r.options.Channels = nil
			for i := range 100 {
				name := fmt.Sprint("chan", i)
				if i < misspelt {
					name = "no" + name
				}
				r.options.Channels = append(r.options.Channels, name)
			}
			r.start()
			for range 2 {
				pass(time.Minute)
				for name, each := range r.rooms {
					if !strings.HasPrefix(name, "no") {
						each.wantUp()
					}
				}
				r.server.Drop()
			}
		})
	}
}

func TestAStopSendsWhatMustBeSentAndNoMore(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.say("first")
		pass(0)
		r.speaker.Say([]chat.Reply{{Text: "a view", Priority: chat.View}, {Text: "solved", Urgent: true}}, "")
		r.stop()
		r.chat.Say("alice", "!1 view")
		if err := <-r.ended; err != nil {
			t.Fatal(err)
		}
		want(t, r.replies(), "first", "solved")
		want(t, r.heard())
	})
}

func TestAStopDoesNotWaitForADeadLink(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.server.Freeze()
		r.say("solved")
		start := time.Now()
		r.stop()
		if err := <-r.ended; err != nil || time.Since(start) > 3*time.Second {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	})
}

func TestLogsInWithAFreshTokenAfterHours(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		pass(5 * time.Hour)
		r.server.Drop()
		pass(time.Second)
		r.wantUp()
		if counts := r.server.Counts(); counts.Refreshes != 1+1 || counts.Logins != 2 {
			t.Errorf("%+v", counts)
		}
	})
}

func TestRefreshesATokenThatChatTurnsDown(t *testing.T) {
	live(t, func(_ *testing.T, r *rig) {
		r.server.Expire()
		r.server.SetAuthDown(true)
		r.server.Drop()
		pass(time.Second)
		r.wantDown("token down", "renews")
		pass(time.Minute)
		r.wantDown("login service", "twitch.auth_url")
		r.server.SetAuthDown(false)
		pass(time.Minute)
		r.wantUp()
	})
}

func TestARevokedTokenEndsTheRun(t *testing.T) {
	for name, c := range map[string]struct {
		steps  []func(*twitchtest.Server)
		within time.Duration
	}{
		"at a login":    {[]func(*twitchtest.Server){(*twitchtest.Server).Revoke, (*twitchtest.Server).Drop}, 5 * time.Second},
		"by chat alone": {[]func(*twitchtest.Server){(*twitchtest.Server).RefuseLogins, (*twitchtest.Server).Drop}, 10 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			live(t, func(t *testing.T, r *rig) {
				start := time.Now()
				for _, step := range c.steps {
					step(r.server)
				}
				if err := <-r.ended; err == nil || !strings.HasSuffix(err.Error(), "run defusebot login") || time.Since(start) > c.within {
					t.Errorf("%v after %v", err, time.Since(start))
				}
			})
		})
	}
}

func TestAFailedRefreshEndsNoConnectionWhileTheTokenHolds(t *testing.T) {
	live(t, func(t *testing.T, r *rig) {
		r.server.ExpireRefreshToken()
		pass(4*time.Hour - time.Minute)
		r.say("still here")
		want(t, r.replies(), "still here")
		if warning := r.health().Warning; !strings.Contains(warning, "run defusebot login") {
			t.Errorf("the warning is %q", warning)
		}
		r.server.LogIn(r.options.DataDir)
		pass(10 * time.Minute)
		r.server.Drop()
		pass(5 * time.Second)
		if h := r.health(); !h.Link.Up || h.Warning != "" {
			t.Errorf("after a new login: %+v", h)
		}
	})
}

func TestATokenWithNoScopesIsNamedAsTheCause(t *testing.T) {
	virtual(t, func(t *testing.T, r *rig) {
		o := r.server.AuthOptions(t.TempDir())
		o.Token = r.server.ScopelessToken()
		r.options.Account, _ = auth.Open(t.Context(), o)
		r.start()
		r.wantDown("token", "token")
		if err := <-r.ended; err == nil || !strings.Contains(err.Error(), "the token lacks the scope") {
			t.Error(err)
		}
	})
}
