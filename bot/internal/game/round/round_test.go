package round

import (
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/game/bomb"
	"defusebot/bot/internal/viewer"
	"defusebot/modules/catalog"
)

// testHost keeps the events of a round that has no channel.
type testHost struct {
	house  House
	pauses event.Pause
	events []event.Event
}

func (h *testHost) Report(e event.Event) { h.events = append(h.events, e) }
func (h *testHost) House() House         { return h.house }
func (h *testHost) Pauses() event.Pause  { return h.pauses }

var ana = viewer.Actor{Player: viewer.Player{ID: "1", Login: "ana"}}

// begin starts two Wires, which "cut 1" solves and "cut 2" strikes on.
func begin(t *testing.T, mode string) (*Round, *testHost) {
	t.Helper()
	host := &testHost{house: House{ClaimLimit: 2, Claims: true}}
	kinds, _ := catalog.Expand([]string{"wires*2"})
	r, err := New(host, 1, bomb.Spec{Seed: 1, Kinds: kinds, Rules: bomb.Rules(catalog.FindMode(mode)), Mission: catalog.Mission{Mode: mode}}, "")
	if err != nil {
		t.Fatal(err)
	}
	r.Begin(viewer.Player{}, nil)
	r.Settle()
	return r, host
}

func (r *Round) play(t *testing.T, module int, move string) {
	t.Helper()
	if err := r.Move(r.Slot(module), ana, move); err != nil {
		t.Fatal(err)
	}
	r.Settle()
}

func TestTwoRoundsKeepTheirOwnClocksAndWakes(t *testing.T) {
	running, _ := begin(t, "")
	paused, host := begin(t, "")
	host.pauses = event.RestartPause
	for wake := running.NextWake(); wake.Do != nil; wake = running.NextWake() {
		running.Elapse(wake.In)
		paused.Elapse(wake.In)
		wake.Do()
	}
	if running.Live() || running.Bomb.Now != 5*time.Minute || paused.Bomb.Now != 0 || paused.NextWake().Do != nil {
		t.Errorf("one round is at %+v, and the other at %+v", running.Status(), paused.Status())
	}
}

func TestARoundOfEveryModeComesBackFromItsParts(t *testing.T) {
	for _, mode := range catalog.Modes() {
		word := mode.Word
		r, host := begin(t, word)
		r.play(t, 1, "cut 2")
		r.play(t, 1, "cut 1")
		r.Elapse(time.Second)
		loaded, err := Load(host, 1, r.Bomb.Now, r.Changes(nil, true))
		if err != nil || !reflect.DeepEqual(loaded.Status(), r.Status()) || !reflect.DeepEqual(loaded.Scores.Top(), r.Scores.Top()) {
			t.Fatalf("mode %q: %v", word, err)
		}
		if party := loaded.Party(); party != nil {
			loaded.Elapse(party.Due() - loaded.Bomb.Now)
			loaded.Settle()
			loaded.Elapse(party.Due() - loaded.Bomb.Now)
			loaded.Settle()
		}
		loaded.play(t, 2, "cut 1")
		loaded.Elapse(2 * time.Minute)
		loaded.Settle()
		if loaded.Live() {
			t.Errorf("mode %q does not play to its end", word)
		}
	}
}

func TestAMoveWritesOnlyItsOwnModuleAndPlayer(t *testing.T) {
	r, _ := begin(t, "")
	r.Changes(nil, false)
	r.play(t, 2, "cut 1")
	var names []string
	for _, part := range r.Changes(nil, false) {
		if strings.Contains(part.Name, "/") {
			names = append(names, part.Name)
		}
	}
	if !slices.Equal(names, []string{"module/2", "player/1"}) {
		t.Errorf("it writes %v", names)
	}
}

func TestTimeRunsOutAfterAnyOtherWakeOfItsInstant(t *testing.T) {
	var wake Wake
	wake.Consider(Wake{In: time.Second, Fatal: true, Do: func() {}})
	wake.Consider(Wake{In: time.Second, Do: func() {}})
	wake.Consider(Wake{In: time.Second, Fatal: true, Do: func() {}})
	if wake.Fatal {
		t.Error("the fatal wake goes first")
	}
}
