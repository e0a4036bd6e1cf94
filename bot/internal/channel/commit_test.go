package channel

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	diskPause = "Bomb paused: the bot cannot write to its disk"
	diskBack  = "Bomb resumed: the disk can be written again"
)

func TestAMoveIsOneCommitOfWhatChanged(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !4 claim", "alice: !1 cut 1")
		r.disk.take()
		r.setUp("alice: !5 view", "alice: !5 nonsense", "alice: !5 hold", "alice: !bomb")
		changes, _ := r.disk.take()
		if len(changes) != 1 || len(changes[0].Parts) != 1 || changes[0].Parts[0].Name != "module/5" {
			t.Errorf("stored %+v, want module 5 alone", changes)
		}
	})
}

func TestLooksAndNewViewersAreStoredLater(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp("!run omegadestroyer seed 1")
		r.disk.take()
		r.setUp("alice: !1 watch 10", "bob: !top", "carol: !1 nonsense")
		r.ask("bob: !rank ALICE", "@alice has no rank yet")
		if changes, _ := r.disk.take(); changes != nil {
			t.Errorf("stored %+v at once", changes)
		}
		r.stop()
		r.start()
		r.setUp("!bomb resume")
		r.ask("bob: !rank carol", "@carol has no rank yet")
		time.Sleep(20 * time.Second)
		r.expect("#1 OmegaDestroyer: top 71 | t=210")
	})
}

func TestAFullDiskPausesTheBombAndKeepsTheMove(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.disk.full.Store(true)
		r.ask("alice: !1 cut 1", diskPause, "@alice your command waits for the disk")
		time.Sleep(time.Hour)
		r.ask("bob: !2 cut 1", "@bob the bomb is paused: the bot cannot write")
		r.ask("bob: !2 claim", "@bob the bot cannot write to its disk, so that changed nothing")
		r.ask("bob: !claims", "Claims: none")
		r.ask("bob: !bomb", "Bomb: 05:00 | strikes 0/3 | solved 0/5 | paused")

		r.disk.full.Store(false)
		time.Sleep(5 * time.Second)
		r.expect(diskBack, "#1 Wires solved by alice (+2)")
		r.crash()
		r.setUp()
		r.ask("alice: !rank", "@alice rank 1 | 2 points | 1 solve")
	})
}

func TestAFullDiskKeepsAWaitingPressOnItsInstant(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !5 hold", "alice: !5 release 1")
		time.Sleep(6 * time.Second)
		r.disk.full.Store(true)
		time.Sleep(time.Minute)
		r.expect(diskPause)
		r.disk.full.Store(false)
		time.Sleep(5 * time.Second)
		r.expect(diskBack, "#5 The Button solved by alice")
	})
}

func TestAClockThatCannotBeSavedStops(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.disk.full.Store(true)
		time.Sleep(time.Hour)
		r.expect(diskPause)
		r.disk.full.Store(false)
		r.ask("alice: !1 cut 1", diskBack+" | Bomb: 04:55", "#1 Wires solved by alice")
	})
}

func TestNoBombStartsOnAFullDisk(t *testing.T) {
	testWith(t, func(r *rig) {
		r.disk.full.Store(true)
		r.ask("alice: !run", "@alice the bot cannot write to its disk")
		r.disk.full.Store(false)
		r.ask("alice: !bomb", "@alice no bomb is live")
	})
}

func TestAFullDiskAndADroppedLinkAreLiftedOneByOne(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.Linked(chat.Link{Since: time.Now()})
		r.setUp()
		r.disk.full.Store(true)
		r.linkUp()
		r.expect(diskPause)
		r.disk.full.Store(false)
		time.Sleep(5 * time.Second)
		r.expect(diskBack)
	})
}

// faulty is Wires, but for a panic after every press.
type faulty struct{ modules.Module }

func (f *faulty) Press(turn *modules.Turn, button string) {
	f.Module.Press(turn, button)
	panic("a bug")
}

// whole is the kind that breakPresses has broken.
var whole modules.Kind

func (f *faulty) UnmarshalJSON(stored []byte) error {
	f.Module = whole.New()
	return json.Unmarshal(stored, &struct{ Module modules.Module }{f.Module})
}

func breakPresses(t *testing.T, id string) {
	kind := catalog.Find(id)
	whole = *kind
	t.Cleanup(func() { *kind = whole })
	kind.Type = (*faulty)(nil)
	kind.Deal = func(turn *modules.Turn, settings string) modules.Module { return &faulty{whole.Deal(turn, settings)} }
}

func TestAPanicInAMoveIsUndoneAndLogged(t *testing.T) {
	breakPresses(t, "wires")
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		r.hear("alice: !1 view")
		before := r.replies()
		r.ask("alice: !1 cut 2", "@alice that ran into a fault in the bot, and changed nothing")
		r.ask("alice: !1 view", before...)
		r.ask("alice: !5 hold", "#5 The Button: ")
		r.ask("!1 solve", "#1 Wires solved by streamer")
		if log := r.log.String(); !strings.Contains(log, `"panic":"a bug"`) || !strings.Contains(log, "faulty") {
			t.Errorf("the log lacks the panic or its stack: %s", log)
		}
	})
}

func TestAPanicInAWakePausesItsOwnChannelForAModToFix(t *testing.T) {
	breakPresses(t, "forgotten-ciphers")
	testWith(t, func(r *rig) {
		r.rooms[1].setUp(testBomb)
		r.setUp("!run forgotten-ciphers wires seed 1")
		time.Sleep(10 * time.Second)
		r.setUp("alice: !1 inner at 30")
		time.Sleep(time.Minute)
		r.expect("Bomb paused: a module has failed")
		r.rooms[1].ask("!bomb", "Bomb: 03:50 | strikes 0/3 | solved 0/5")
		r.setUp("!1 solve")
		r.ask("!bomb resume", "Bomb resumed by streamer")
	})
}

func TestABanTakesAPlayersClaimsMovesAndNotes(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !notes1 k=7", "troll: !notes1append spam", "troll: !1 claim", "troll: !q !1 cut 2", "troll: !5 hold", "troll: !5 release 9")
		r.Removed(chat.Removal{UserID: "troll", Long: true})
		r.setUp()
		r.crash()
		r.hear("alice: !claims", "alice: !queue", "alice: !notes1", "alice: !5 cancel")
		want := []string{"Claims: none", "Queue: empty", "Notes 1: k=7", "@alice #5 has no waiting press"}
		if said := r.replies()[1:]; !slices.Equal(said, want) {
			t.Errorf("said %q, want %q", said, want)
		}
	})
}

func TestAShortTimeOutTakesNothingAndADeletionOnlyText(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "bob: !notes1 SHOUTING", "bob: !1 claim", "bob: !q loud !1 cut 1")
		r.Removed(chat.Removal{UserID: "bob"})
		r.ask("alice: !notes1", "Notes 1: SHOUTING")
		r.ask("alice: !queue", "Queue: loud: !1 cut 1 (bob)")
		r.Removed(chat.Removal{MessageID: "bob: !notes1 SHOUTING"})
		r.Removed(chat.Removal{MessageID: "bob: !q loud !1 cut 1"})
		r.ask("alice: !notes1", "Notes 1: (empty)")
		r.ask("alice: !queue", "Queue: !1 … (bob)")
		r.ask("alice: !call", "alice calls bob's !1 …", "#1 Wires solved by bob")
	})
}

func TestTheQueueHasALimit(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb)
		for range 20 {
			r.setUp("alice: !q !1 cut 1")
			time.Sleep(time.Second)
		}
		r.ask("alice: !q !1 cut 1", "@alice the queue holds at most 20 moves of yours")
		r.setUp(slices.Repeat([]string{"!q !2 cut 1"}, 80)...)
		r.ask("!q !2 cut 1", "@streamer the queue is full at 100 moves")
	})
}
