package bench

import (
	"errors"
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

func TestABenchFollowsARenamedViewerUntilItsTimeIsUp(t *testing.T) {
	var b Bench
	if err := b.Add(viewer.Player{Login: "troll"}, time.Minute); err != nil {
		t.Fatal(err)
	}
	for _, step := range []struct {
		login string
		at    time.Duration
		want  viewer.Level
	}{{"troll", 0, viewer.Benched}, {"renamed", time.Minute - 1, viewer.Benched}, {"renamed", time.Minute, viewer.Newcomer}} {
		if got := b.Level(viewer.Actor{Player: viewer.Player{ID: "7", Login: step.login}, Level: viewer.Newcomer}, step.at); got != step.want {
			t.Errorf("%+v has level %v", step, got)
		}
	}
}

func TestOnlyAPresentModCannotBeBenched(t *testing.T) {
	var b Bench
	player := viewer.Player{ID: "7", Login: "mo"}
	if b.Level(viewer.Actor{Player: player, Level: viewer.Mod}, 0); !errors.Is(b.Add(player, 0), event.ModBenched) {
		t.Error("a mod was benched")
	}
	if b.Level(viewer.Actor{Player: player, Level: viewer.Regular}, 0); b.Add(player, 0) != nil || !b.Remove(player) || b.Remove(player) {
		t.Error("a former mod must be benched and unbenched like anyone")
	}
}
