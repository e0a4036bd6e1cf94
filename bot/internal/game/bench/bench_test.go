package bench

import (
	"testing"
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

func TestABenchFollowsARenamedViewerUntilItsTimeIsUp(t *testing.T) {
	var b Bench
	start := time.Now()
	if err := b.Add(viewer.Player{Login: "troll"}, start.Add(time.Minute)); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		login string
		at    time.Duration
		want  bool
	}{{"troll", 0, true}, {"renamed", time.Minute - 1, true}, {"renamed", time.Minute, false}} {
		if got := b.Holds(viewer.Actor{Player: viewer.Player{ID: "7", Login: step.login}, Level: commands.Newcomer}, start.Add(step.at)); got != step.want {
			t.Errorf("%+v is benched: %v", step, got)
		}
	}
}

func TestOnlyAPresentModCannotBeBenched(t *testing.T) {
	var b Bench
	player := viewer.Player{ID: "7", Login: "mo"}
	b.Holds(viewer.Actor{Player: player, Level: commands.Mod}, time.Time{})
	if b.Add(player, time.Time{}) == nil {
		t.Error("a mod was benched")
	}
	b.Holds(viewer.Actor{Player: player, Level: commands.Regular}, time.Time{})
	if b.Add(player, time.Time{}) != nil || !b.Remove(player) || b.Remove(player) {
		t.Error("a former mod must be benched and unbenched like anyone")
	}
}
