package e2e

import (
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/modules"
	"defusebot/modules/vanilla/maze"
	"defusebot/modules/vanilla/wires"
)

func TestTwitchChannelsHaveTheirOwnBombsAndScores(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		friend := chatRoom{t, r.server.Channel("friend")}
		r.options.Channels = []string{"chan", "friend", "misspelt"}
		r.start()
		r.ask("chan", "!run wires maze", "Bomb started: 2 modules")
		friend.ask("alice", "!bomb", "no bomb is live")
		friend.ask("chan", "!bomb explode", "only a mod")
		friend.ask("friend", "!run wires", "Bomb started: 1 module")

		r.ask("alice", "!1 "+r.advise(wires.Kind).Right, "solved by alice")
		friend.ask("alice", "!1 "+friend.advise(wires.Kind).Wrong, "Strike 1/3")
		r.ask("alice", "!rank", "| 2 points")
		friend.ask("alice", "!rank", "| -6 points")

		friend.chat.TimeOut(twitchtest.Bot, time.Hour)
		r.pass(10 * time.Minute)
		r.await("Bomb exploded")
		friend.chat.Pardon()
		friend.await("Bomb resumed")
		wantPhrases(t, r.terminal.String(), "did not answer the request to join #misspelt")
	})
}

func TestTwitchPanicInAModuleStopsNoChannel(t *testing.T) {
	deal := maze.Kind.Deal
	defer func() { maze.Kind.Deal = deal }()
	maze.Kind.Deal = func(*modules.Turn, string) modules.Module { panic("no way out") }

	withBot(t, func(t *testing.T, r *twitchRig) {
		friend := chatRoom{t, r.server.Channel("friend")}
		r.options.Channels = []string{"chan", "friend"}
		r.start()
		friend.ask("friend", "!run wires", "Bomb started")
		r.ask("chan", "!run maze", "a fault in the bot")
		wantPhrases(t, r.terminal.String(), "no way out", "channel=chan")
		friend.ask("alice", "!1 "+friend.advise(wires.Kind).Right, "solved by alice")
		r.ask("chan", "!run wires", "Bomb started")
	})
}

func TestTwitchListenOnlyAnswersOnScreen(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.options.Account = nil
		r.chat.SetMode("emote-only", 1)
		r.start()
		r.chat.Say("chan", "!run wires time 1m")
		r.chat.Say("alice", "!1 view")
		shown := r.overlay()
		if last := shown.Feed[len(shown.Feed)-1].Text; !shown.ListenOnly || !strings.HasPrefix(last, "#1 Wires: ") {
			t.Errorf("listen-only is %v, and the overlay's last line %q", shown.ListenOnly, last)
		}
		r.server.Drop()
		r.pass(2 * time.Minute)
		wantPhrases(t, r.terminal.String(), "Listening only", "[#chan] #1 Wires: ", "[#chan] Bomb resumed", "[#chan] Bomb exploded")
		if said := r.replies(); said != nil {
			t.Errorf("chat saw %q", said)
		}
	})
}

func TestTwitchLinesAsTheyReallyArrive(t *testing.T) {
	for name, c := range map[string]struct{ tags, text, want string }{
		"lead moderator":     {"badges=lead_moderator/1;mod=0", "!1 reset", "#1 Wires reset by alice"},
		"shared from there":  {"badges=;room-id=1;source-room-id=2;source-badges=moderator/1", "!1 reset", ""},
		"shared from here":   {"badges=;room-id=1;source-room-id=1;source-badges=moderator/1", "!1 reset", "@alice only a mod"},
		"repeat mark":        {"badges=", "!1 view \u034f", "#1 Wires: "},
		"blank Braille":      {"badges=", "!1 view \u2800", "#1 Wires: "},
		"two spaces":         {"badges=", "!1  view", "#1 Wires: "},
		"reply":              {"reply-parent-display-name=BombBot", "@BombBot !1 view", "#1 Wires: "},
		"action":             {"badges=", "\x01ACTION !1 view\x01", "#1 Wires: "},
		"broken badges":      {"badges=broken", "!1 view", ""},
		"another bot's word": {"badges=", "!uptime", ""},
		"name in a script":   {"display-name=爆弾", "!rank", "@alice "},
		"name with a space":  {`display-name=Al\sIce`, "!rank", "@alice "},
	} {
		t.Run(name, func(t *testing.T) {
			withRunningBot(t, func(t *testing.T, r *twitchRig) {
				r.ask("chan", "!run wires", "Bomb started")
				r.server.Send("@" + c.tags + ";user-id=7 :alice!alice@alice.tmi.twitch.tv PRIVMSG #chan :" + c.text)
				r.pass(5 * time.Second)
				if got := strings.Join(r.replies(), "\n"); !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
					t.Errorf("got %q, want %q", got, c.want)
				}
				r.ask("bob", "!bomb", "Bomb: ")
			})
		})
	}
}

func TestTwitchPunishedViewerLosesClaimsAndWaitingMoves(t *testing.T) {
	for name, c := range map[string]struct {
		punish func(*twitchtest.Channel)
		loses  bool
	}{
		"a purge":         {func(c *twitchtest.Channel) { c.TimeOut("alice", 60*time.Second) }, false},
		"a long time-out": {func(c *twitchtest.Channel) { c.TimeOut("alice", 61*time.Second) }, true},
		"a ban":           {func(c *twitchtest.Channel) { c.Ban("alice") }, true},
	} {
		t.Run(name, func(t *testing.T) {
			withRunningBot(t, func(t *testing.T, r *twitchRig) {
				r.ask("chan", "!run omegadestroyer wires seed 1", "Bomb started")
				r.pass(2 * time.Second)
				r.chat.Say("alice", "!1 split at 300")
				r.chat.Say("alice", "!q !2 cut 1")
				r.chat.Say("alice", "!notes1 mine")
				c.punish(r.chat)
				bomb := r.overlay().Bomb
				m := bomb.Modules[0]
				if (m.Owner == "") != c.loses || (m.Waiting == "") != c.loses || (len(bomb.Queue) == 0) != c.loses || (bomb.Notes[0] == "") != c.loses {
					t.Errorf("owner %q, waiting %q, queue %v, note %q", m.Owner, m.Waiting, bomb.Queue, bomb.Notes[0])
				}
			})
		})
	}
}

func TestTwitchDeletedTextIsRepeatedNowhere(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", "!run wires", "Bomb started")
		id := r.chat.Say("alice", "!notes1 buy followers here")
		r.pass(0)
		r.chat.Delete(id)
		r.chat.Say("bob", "!notes1")
		r.pass(time.Minute)
		shown := r.overlay()
		seen := append(r.replies(), shown.Bomb.Notes[0])
		for _, line := range shown.Feed {
			seen = append(seen, line.Text)
		}
		if text := strings.Join(seen, "\n"); strings.Contains(text, "followers") {
			t.Errorf("the note is still in:\n%s", text)
		}
	})
}

func TestTwitchRenamedChannelKeepsItsScoresAndBomb(t *testing.T) {
	withRunningBot(t, func(_ *testing.T, r *twitchRig) {
		r.ask("chan", "!run wires*2 seed 1", "Bomb started")
		r.ask("alice", "!1 "+r.advise(wires.Kind).Right, "solved by alice")
		r.finish()
		r.pass(time.Minute)
		r.chat.Rename("newname")
		r.options.Channels = []string{"newname"}
		r.start()
		r.await("the bot has restarted")
		r.ask("alice", "!bomb resume", "solved 1/2")
		r.ask("alice", "!rank", "rank 1")
	})
}

func TestTwitchSharedChatPlaysOnlyWhereItWasTyped(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		friend := chatRoom{t, r.server.Channel("friend")}
		r.chat.Share(friend.chat)
		r.options.Channels = []string{"chan", "friend"}
		r.start()
		r.ask("chan", "!run wires", "Bomb started")
		friend.ask("alice", "!bomb", "no bomb is live")
		r.pass(time.Minute)
		if here, there := r.replies(), friend.replies(); strings.Contains(strings.Join(here, ""), "Bomb:") || there != nil {
			t.Errorf("then said %q and %q", here, there)
		}
	})
}

func TestTwitchEmoteIsNoMove(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", "!run maze seed 1", "Bomb started")
		right := r.advise(maze.Kind).Right
		r.ask("alice", "!1 LUL", "emote")
		r.ask("alice", "!notes1 so LUL", "saved")
		r.ask("alice", "@BombBot !notes1", "so LUL")
		r.ask("alice", "!1 "+right+" LUL LUL", "solved by alice")
		if strikes := r.overlay().Bomb.Strikes; strikes != 0 {
			t.Errorf("%d strikes", strikes)
		}
	})
}
