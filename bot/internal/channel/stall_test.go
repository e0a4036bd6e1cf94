package channel

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/console"
)

// state is what players can read of every clock on a bomb whose first module is OmegaDestroyer.
func (r *room) state() string {
	r.replies()
	r.hear("!bomb", "!1 view")
	return strings.Join(r.replies(), "\n")
}

// timedBomb has a wrong password that waits for its instant.
func (r *room) timedBomb() {
	r.setUp("!run omegadestroyer wires time 30s seed 1")
	time.Sleep(5 * time.Second)
	r.setUp("alice: !1 12345678 submit at 220")
}

func TestASilentLinkIsAPauseFromTheLastLineHeard(t *testing.T) {
	testWith(t, func(r *rig) {
		r.timedBomb()
		r.setUp("alice: !1 watch")
		before, lastHeard := r.state(), time.Now()
		r.deaf.Store(true)
		time.Sleep(40 * time.Second)
		r.Linked(chat.Link{Since: lastHeard})
		r.expect()
		r.crash()
		r.setUp("!bomb resume")
		if after := r.state(); after != before {
			t.Errorf("before the gap:\n%s\nafter it:\n%s", before, after)
		}
		time.Sleep(24 * time.Second)
		if said := strings.Join(r.replies(), "\n"); strings.Count(said, "Strike 1/3") != 1 {
			t.Errorf("the waiting press was not made once:\n%s", said)
		}
	})
}

func TestASilentLinkUndoesNothingThatTheStreamerDidMeanwhile(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		lastHeard := time.Now()
		time.Sleep(4 * time.Second)
		r.send(func() { r.session.Hear(console.ParseLine("!1 cut 2")) })
		time.Sleep(11 * time.Second)
		r.Linked(chat.Link{Since: lastHeard})
		r.ask("!bomb", "Bomb: 04:56 | strikes 1/3")
	})
}

// standStill is SIGSTOP, as far as a Heartbeat can tell.
func (h *Heartbeat) standStill(d time.Duration) {
	h.mu.Lock()
	h.timer.Stop()
	h.mu.Unlock()
	time.Sleep(d)
	h.count(0)
}

func TestAProcessThatStandsStillIsAPause(t *testing.T) {
	testWith(t, func(r *rig) {
		r.timedBomb()
		before := r.state()
		r.place.Heartbeat.standStill(4 * time.Second)
		r.expect("Bomb resumed: chat is back")
		if after := r.state(); after != before {
			t.Errorf("before the gap:\n%s\nafter it:\n%s", before, after)
		}
	})
}

func TestALinkThatDiesInASleepGivesBackOnlyWhatWasLost(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		time.Sleep(20 * time.Second)
		lastHeard := time.Now()
		time.Sleep(time.Second)
		synctest.Wait()
		r.place.Heartbeat.standStill(3 * time.Second)
		r.replies()
		time.Sleep(15 * time.Second)
		r.Linked(chat.Link{Since: lastHeard})
		r.ask("!bomb", "Bomb: 04:39")
	})
}

func TestAWriteThatHangsIsAPauseAndUnhealthy(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.disk.delay.Store(int64(10 * time.Minute))
		r.hear("alice: !1 cut 1")
		r.disk.delay.Store(0)
		time.Sleep(time.Minute)
		if _, stuck := r.Health(); !stuck {
			t.Error("healthy in a write of a minute")
		}
		time.Sleep(9 * time.Minute)
		r.expect("#1 Wires solved by alice")
		r.ask("!bomb", "Bomb: 05:00")
		if inChat, stuck := r.Health(); !inChat || stuck {
			t.Error("unhealthy after it")
		}
	})
}

func TestABanOnAFullDiskIsMadeOnceThereIsRoom(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "troll: !notes1 rude", "troll: !1 claim")
		r.disk.full.Store(true)
		r.setUp("troll: !notes2 ruder")
		r.Removed(chat.Removal{UserID: "troll", Long: true})
		r.ask("alice: !notes1")
		r.disk.full.Store(false)
		time.Sleep(5 * time.Second)
		if said := strings.Join(r.replies(), "\n"); strings.Contains(said, "rude") {
			t.Errorf("said:\n%s", said)
		}
		r.crash()
		r.setUp()
		r.hear("alice: !notes1", "alice: !notes2", "alice: !claims")
		r.expect("Notes 1: (empty)", "Notes 2: (empty)", "Claims: none")
	})
}

func TestANoteThatIsAskedForJustBeforeItsDeletionIsNotPosted(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "troll: !notes1 rude")
		r.disk.delay.Store(int64(time.Millisecond))
		r.hear("alice: !1 cut 1", "troll: !notes1")
		r.Removed(chat.Removal{MessageID: "troll: !notes1 rude"})
		time.Sleep(time.Second)
		r.expect("#1 Wires solved by alice")
	})
}

func TestScoresAndBombFollowTheRoom(t *testing.T) {
	testWith(t, func(r *rig) {
		join := func(in *room, id string) {
			in.Linked(chat.Link{Since: time.Now()})
			in.Linked(chat.Link{Up: true, Room: id})
			in.setUp()
		}
		join(r.rooms[0], "1")
		r.setUp(testBomb, "alice: !1 cut 1")
		r.crash()
		join(r.rooms[0], "2")
		r.ask("alice: !rank", "@alice has no rank yet")
		r.ask("alice: !run", "Bomb started", "Edgework")
		join(r.rooms[1], "1")
		r.rooms[1].ask("alice: !rank", "@alice rank 1 | 2 points")
		r.rooms[1].ask("alice: !bomb resume", "Bomb resumed by alice | Bomb: 05:00 | strikes 0/3 | solved 1/5")
	})
}

func TestAMoveThatIsAnEmoteIsRefused(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp("!run maze seed 1")
		line := console.ParseLine("alice: !1 LUL")
		line.EmoteMove = true
		r.Heard(line)
		r.expect("@alice Twitch shows that move as an emote")
	})
}

func TestACrowdsSurplusQuestionsCostNobodyAMoveOrALook(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		for i := range 1000 {
			r.hear(fmt.Sprintf("viewer%d: !rank", i))
		}
		if answered := len(r.replies()); answered != questionBurst {
			t.Errorf("%d answers", answered)
		}
		r.hear("alice: !1 view", "alice: !1 cut 1", "@mia: !bomb")
		r.expect("#1 Wires: ", "#1 Wires solved", "Bomb: ")
		time.Sleep(questionGap)
		r.ask("bob: !bomb", "Bomb: ")
	})
}
