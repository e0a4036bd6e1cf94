package e2e

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/modules/vanilla/keypad"
	"defusebot/modules/vanilla/wires"
)

// outages are the ways in which the bot goes deaf or mute, and their ends.
var outages = map[string]struct {
	begin, end  func(*twitchRig)
	cause, cure string
}{
	"no network": {
		func(r *twitchRig) { r.server.SetOffline(true) },
		func(r *twitchRig) { r.server.SetOffline(false) },
		"No connection", "check the network",
	},
	"a silent server": {
		func(r *twitchRig) { r.server.Freeze(); r.pass(14 * time.Second); r.server.SetOffline(true) },
		func(r *twitchRig) { r.server.SetOffline(false) },
		"No connection", "check the network",
	},
	"an expired token": {
		func(r *twitchRig) { r.server.Expire(); r.server.SetAuthDown(true); r.server.Drop() },
		func(r *twitchRig) { r.server.SetAuthDown(false) },
		"login service", "twitch.auth_url",
	},
	"timed out": {
		func(r *twitchRig) { r.chat.TimeOut(twitchtest.Bot, time.Hour) },
		func(r *twitchRig) { r.chat.Pardon() },
		"timed out", "/untimeout bombbot",
	},
	"banned": {
		func(r *twitchRig) { r.chat.Ban(twitchtest.Bot) },
		func(r *twitchRig) { r.chat.Pardon() },
		"banned", "/unban bombbot",
	},
	"emote-only": {
		func(r *twitchRig) { r.chat.SetMode("emote-only", 1) },
		func(r *twitchRig) { r.chat.SetMode("emote-only", 0) },
		"emote-only", "/emoteonlyoff",
	},
	"followers-only": {
		func(r *twitchRig) { r.chat.SetMode("followers-only", 10) },
		func(r *twitchRig) { r.chat.SetBadge(twitchtest.Bot, "moderator") },
		"followers-only", "/mod bombbot",
	},
}

func TestTwitchOutagePausesTheBombUntilItEnds(t *testing.T) {
	for name, outage := range outages {
		t.Run(name, func(t *testing.T) {
			withRunningBot(t, func(t *testing.T, r *twitchRig) {
				r.ask("chan", "!run wires time 1m", "Bomb started")
				right := r.advise(wires.Kind).Right
				r.pass(5 * time.Second)
				r.chat.Say("alice", "hello")
				before := r.overlay().Bomb.Clock

				outage.begin(r)
				r.pass(10 * time.Minute)
				shown := r.overlay()
				if bomb := shown.Bomb; bomb.Outcome != "" || bomb.Paused == "" || bomb.Clock != before {
					t.Fatalf("the bomb is %q, paused %q, at %v; want it paused at %v", bomb.Outcome, bomb.Paused, bomb.Clock, before)
				}
				wantPhrases(t, shown.Link.Cause+shown.Link.Cure, outage.cause, outage.cure)
				wantPhrases(t, r.terminal.String(), outage.cause, outage.cure)

				outage.end(r)
				r.await("Bomb resumed")
				r.ask("alice", "!1 "+right, "#1 Wires solved by alice (+2)")
			})
		})
	}
}

func TestTwitchOutageLeavesAModsPause(t *testing.T) {
	for name, outage := range outages {
		t.Run(name, func(t *testing.T) {
			withRunningBot(t, func(t *testing.T, r *twitchRig) {
				r.ask("chan", "!run wires time 1m", "Bomb started")
				r.ask("chan", "!bomb pause", "Bomb paused")
				before := r.overlay().Bomb.Clock
				r.pass(5 * time.Second)
				outage.begin(r)
				r.pass(time.Minute)
				outage.end(r)
				r.pass(5 * time.Minute)
				if shown := r.overlay(); !shown.Link.Up || shown.Bomb.Clock != before {
					t.Errorf("the link is %+v and the clock %v, want it up and %v", shown.Link, shown.Bomb.Clock, before)
				}
				if said := strings.Join(r.replies(), "\n"); strings.Contains(said, "resumed") {
					t.Errorf("chat was told:\n%s", said)
				}
				r.ask("alice", "!bomb resume", "stays paused")
				r.ask("chan", "!bomb resume", "Bomb resumed by chan")
			})
		})
	}
}

func TestTwitchBombCannotRunOutOnADeadLink(t *testing.T) {
	withRunningBot(t, func(_ *testing.T, r *twitchRig) {
		r.ask("chan", "!run wires time 1m", "Bomb started")
		right := r.advise(wires.Kind).Right
		r.pass(r.overlay().Bomb.Clock - 3*time.Second)
		r.chat.Say("alice", "hurry")
		r.pass(0)
		r.server.Freeze()
		r.await("Bomb resumed")
		r.pass(2 * time.Second)
		r.ask("alice", "!1 "+right, "solved by alice")
	})
}

func TestTwitchTimedPressWaitsOutAnOutage(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", "!run omegadestroyer seed 1", "Bomb started")
		r.pass(2 * time.Second)
		r.ask("alice", "!1 split at 231", "waits for 231")
		r.server.SetOffline(true)
		r.pass(time.Hour)
		r.server.SetOffline(false)
		r.await("Bomb resumed")
		resumed := time.Now()
		r.await("| split")
		if waited := time.Since(resumed); waited < 38*time.Second || waited > 40*time.Second {
			t.Errorf("the press came %v after the bomb resumed, want what was left of its 40 s", waited)
		}
	})
}

// Each move is a strike by a viewer of its own, so the strikes' numbers show one lost,
// doubled or out of order.
func TestTwitchHundredDroppedLinks(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		random := rand.New(rand.NewPCG(5, 100))
		r.ask("chan", "!run keypad zen seed 1", "Bomb started")
		move := "!1 " + r.advise(keypad.Kind).Wrong
		r.pass(0)
		goroutines := runtime.NumGoroutine()

		var want []string
		for range 100 {
			var last string
			for range 1 + random.IntN(8) {
				viewer := fmt.Sprint("viewer", len(want))
				want = append(want, fmt.Sprintf("Strike %d on #1 Keypad by %s (-6) | !1 rules says how to solve it", len(want)+1, viewer))
				// The keys after the wrong one are never pressed, and keep the move from being a repeat.
				unpressed := strings.NewReplacer("0", " 4", "1", " 1", "2", " 2", "3", " 3").Replace(strconv.FormatInt(int64(256+len(want)), 4))
				last = r.chat.Line(viewer, move+unpressed)
				r.server.Send(last)
			}
			r.server.SetLag(time.Duration(random.IntN(50)) * time.Millisecond)
			switch random.IntN(4) {
			case 0:
				r.server.Drop()
			case 1:
				r.server.DropAfter(r.chat.Line("cutoff", move))
			case 2:
				r.server.Freeze()
			case 3:
				r.server.Send(":tmi.twitch.tv RECONNECT")
				r.server.Drop()
			}
			r.pass(30 * time.Second)
			r.server.Send(last)
		}
		r.pass(time.Minute)

		// A message whose fate a drop left unknown is said again.
		var got []string
		for _, reply := range r.replies() {
			reply = strings.TrimSuffix(reply, " \u034f")
			if strings.HasPrefix(reply, "Strike") && !slices.Contains(got, reply) {
				got = append(got, reply)
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("strikes:\n got %q\nwant %q", got, want)
		}
		if bomb := r.overlay().Bomb; bomb.Strikes != len(want) || bomb.Paused != "" {
			t.Errorf("%d strikes of %d, paused %q", bomb.Strikes, len(want), bomb.Paused)
		}
		if counts, now := r.server.Counts(), runtime.NumGoroutine(); counts.Logins != 101 || counts.Open != 1 || now > goroutines {
			t.Errorf("%+v and %d goroutines, want 101 logins, one connection and %d", counts, now, goroutines)
		}
	})
}

func TestTwitchTokenRevokedMidBombLeavesItSaved(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", "!run wires time 90m", "Bomb started")
		r.server.Revoke()
		r.pass(time.Hour)
		if open := r.server.Counts().Open; open != 0 {
			t.Errorf("%d sessions outlast their token", open)
		}
		if err := <-r.ended; err == nil || !strings.HasSuffix(err.Error(), "run defusebot login") {
			t.Fatalf("the run ended with: %v", err)
		}

		r.logIn()
		r.start()
		wantPhrases(t, r.await("Bomb paused"), "restarted", "Bomb: 30:")
	})
}
