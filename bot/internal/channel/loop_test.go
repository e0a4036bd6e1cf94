package channel

import (
	"slices"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/viewer"
)

func TestAWaitingPressLandsByItself(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !5 hold", "alice: !5 release 1")
		time.Sleep(8 * time.Second)
		r.expect()
		time.Sleep(time.Millisecond)
		r.expect("#5 The Button solved by alice (+2)")
	})
}

func TestTimeRunsOutOnlyOnceChatIsHeardOut(t *testing.T) {
	testWith(t, func(r *rig) {
		r.deaf.Store(true)
		r.setUp(testBomb, "!bomb set time 1m")
		time.Sleep(2 * time.Minute)
		r.ask("alice: !1 cut 1", "#1 Wires solved by alice")
		if r.confirms != 1 {
			t.Errorf("asked for %d confirmations, want 1", r.confirms)
		}
		r.Confirmed()
		r.expect("Bomb exploded when time ran out | solved 1/5")
	})
}

func TestTimeAddedAtTheLastInstantSavesTheBomb(t *testing.T) {
	testWith(t, func(r *rig) {
		r.deaf.Store(true)
		r.setUp(testBomb, "!bomb set time 1m")
		time.Sleep(time.Minute)
		r.setUp("!bomb add time 1m")
		r.Confirmed()
		r.ask("!bomb", "Bomb: 01:00")
	})
}

func TestNobodyExplodesWhileTheBotIsDeaf(t *testing.T) {
	testWith(t, func(r *rig) {
		r.deaf.Store(true)
		r.setUp(testBomb, "!bomb set time 1m")
		time.Sleep(50 * time.Second)
		lastHeard := time.Now()
		time.Sleep(15 * time.Second)
		r.Linked(chat.Link{Cause: "The server stopped answering.", Since: lastHeard})
		time.Sleep(time.Hour)
		r.expect()
		r.linkUp()
		r.expect("Bomb resumed: chat is back. Type again any move that got no answer | Bomb: 00:10")
	})
}

func TestAReconnectLeavesAModsPause(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "!bomb pause")
		r.Linked(chat.Link{Since: time.Now()})
		r.linkUp()
		time.Sleep(time.Minute)
		r.ask("!bomb", "Bomb: 05:00 | strikes 0/3 | solved 0/5 | paused")
	})
}

func TestAStoppedBotSaysSoAndLosesNoTime(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		time.Sleep(64 * time.Second)
		r.Heard(chat.Line{From: viewer.Player{ID: "1", Login: "alice"}, Text: "!1 cut 1"})
		r.stop()
		r.expect("#1 Wires solved by alice", "The bot is stopping")
		time.Sleep(time.Hour)
		r.start()
		r.expect("Bomb paused: the bot has restarted; anyone can type !bomb resume | Bomb: 03:56 | strikes 0/3 | solved 1/5 | paused")
		r.ask("alice: !2 cut 1", "@alice the bomb is paused")
		r.ask("alice: !bomb resume", "Bomb resumed by alice")
	})
}

func TestACrashReplaysAtMostFiveSeconds(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		time.Sleep(65*time.Second - time.Millisecond)
		r.crash()
		r.expect("Bomb paused: the bot has restarted; anyone can type !bomb resume | Bomb: 04:00")
	})
}

func TestRunningClocksAreSavedTogetherAndStillOnesNever(t *testing.T) {
	testWith(t, func(r *rig) {
		for _, room := range r.rooms {
			room.setUp(testBomb)
		}
		time.Sleep(11 * time.Second)
		if _, saves := r.disk.take(); len(saves) != 2 || len(saves[1]) != 2 {
			t.Errorf("saved %v, want both clocks twice", saves)
		}
		for _, room := range r.rooms {
			room.setUp("!bomb pause")
		}
		time.Sleep(5 * time.Second)
		r.disk.take()
		time.Sleep(time.Minute)
		if _, saves := r.disk.take(); saves != nil {
			t.Errorf("saved %v of paused bombs", saves)
		}
	})
}

func TestTheNextBombStartsByItself(t *testing.T) {
	testWith(t, func(r *rig) {
		r.stop()
		r.config.Game.NextBombAfter = 2 * time.Minute
		r.start()
		r.setUp(testBomb, "!bomb explode")
		time.Sleep(2*time.Minute - time.Millisecond)
		r.expect()
		time.Sleep(time.Millisecond)
		r.expect("Bomb started: 3 modules", "Edgework: ")
	})
}

func TestASpammerIsToldOnceAndCrowdsNobodyOut(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.hear(slices.Repeat([]string{"spammer: !bomb", "spammer: no command"}, 1000)...)
		r.expect(append(slices.Repeat([]string{"Bomb: 05:00"}, 10), "@spammer slow down")...)
		r.ask("alice: !1 cut 1", "#1 Wires solved by alice")
		r.hear(slices.Repeat([]string{"@mia: !bomb"}, 30)...)
		r.expect(slices.Repeat([]string{"Bomb: 05:00"}, 30)...)

		time.Sleep(10*time.Second - time.Millisecond)
		r.ask("spammer: !bomb")
		time.Sleep(time.Millisecond)
		r.ask("spammer: !bomb", "Bomb: 04:50")
	})
}

func TestChannelsShareNoBombAndNoScore(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !1 cut 1")
		r.rooms[1].ask("alice: !2 cut 1", "@alice no bomb is live")
		r.rooms[1].ask("alice: !rank", "@alice has no rank yet")
		r.ask("alice: !rank", "@alice rank 1 | 2 points")
	})
}

func TestEachPartOfAChainCountsAgainstTheRate(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.ask("alice: !view 1 2 3 4 1 2 3 4", slices.Repeat([]string{"#"}, 8)...)
		r.ask("alice: !1 cut 1; !2 cut 1; !3 cut 1", "#1 Wires solved", "#2 Wires solved", "@alice slow down")
	})
}

func TestAnIgnoredUserIsNeverHeard(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.ask("@Nightbot: !bomb explode")
	})
}
