package vote

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"defusebot/bot/internal/event"
	"defusebot/bot/internal/viewer"
)

func actor(id string, level viewer.Level) viewer.Actor {
	return viewer.Actor{Player: viewer.Player{ID: id}, Level: level}
}

func TestOneVoteRunsAndAViewerStartsOneInFiveMinutes(t *testing.T) {
	var votes Votes
	ana, mod := actor("ana", viewer.Regular), actor("mo", viewer.Mod)
	for i, step := range []struct {
		by      viewer.Actor
		at      time.Duration
		ended   bool
		refusal event.Refusal
	}{
		{by: ana},
		{by: mod, at: time.Second, refusal: event.Refusal{Reason: event.VoteRunning, Time: 59 * time.Second}},
		{by: ana, at: Length, ended: true, refusal: event.Refusal{Reason: event.VoteTooSoon, Time: 4 * time.Minute}},
		{by: mod, at: Length},
		{by: mod, at: 2 * Length, ended: true},
		{by: ana, at: Cooldown, ended: true},
	} {
		if step.ended {
			votes.Running = nil
		}
		if got, _ := errors.AsType[event.Refusal](votes.Start(event.Detonate, 0, step.by, step.at)); got != step.refusal {
			t.Errorf("step %d: %+v", i, got)
		}
	}
}

func TestTheAffectedCountAsNoUntilTheyVote(t *testing.T) {
	v := Vote{Ballots: map[string]bool{"ana": true, "ben": true, "cy": false}}
	if yes, no := v.Count(map[string]bool{"ben": true, "cy": true, "dee": true}); yes != 2 || no != 2 {
		t.Errorf("%d yes, %d no", yes, no)
	}
}

func TestAFullVoteTakesOnlyChangedBallots(t *testing.T) {
	v := Vote{Ballots: map[string]bool{}}
	for i := range 2 * maxBallots {
		_ = v.Cast(fmt.Sprint(i), true)
	}
	changed, late := v.Cast("0", false), v.Cast("late", false)
	if yes, no := v.Count(nil); changed != nil || late == nil || yes != maxBallots-1 || no != 1 {
		t.Errorf("%d yes, %d no, %v, %v", yes, no, changed, late)
	}
}
