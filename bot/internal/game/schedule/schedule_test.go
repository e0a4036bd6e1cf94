package schedule

import (
	"testing"
	"time"

	"defusebot/config"
)

func TestAShorterWaitMovesTheNextBombAndTheClockThenStops(t *testing.T) {
	var s Schedule
	var clock Clock
	s.Plan(&clock, time.Hour, false)
	clock.Elapse(time.Minute)
	s.Plan(&clock, time.Minute, false)
	clock.Elapse(9 * time.Hour)
	if s.NextAt != 2*time.Minute || clock.Now != time.Hour {
		t.Errorf("%+v on %+v", s, clock)
	}
}

func TestTheRotationKeepsItsPlace(t *testing.T) {
	var s Schedule
	got := ""
	for range 3 {
		got += s.NextMission(config.Game{Rotation: config.Rotation{"a", "b"}})
		s.Clear()
	}
	got += s.NextMission(config.Game{DefaultMission: "d"})
	if got != "abad" {
		t.Error(got)
	}
}
