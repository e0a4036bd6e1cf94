package vote

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/viewer"
	"defusebot/commands"
)

func actor(id string, level commands.Level) viewer.Actor {
	return viewer.Actor{Player: viewer.Player{ID: id}, Level: level}
}

func TestOneVoteRunsAndAViewerStartsOneInFiveMinutes(t *testing.T) {
	var votes Votes
	ana, mod := actor("ana", commands.Regular), actor("mo", commands.Mod)
	for i, step := range []struct {
		by      viewer.Actor
		at      time.Duration
		ended   bool
		refusal string
	}{
		{by: ana},
		{by: mod, at: time.Second, refusal: "a vote is running for another 00:59"},
		{by: ana, at: Length, ended: true, refusal: "you can start another vote in 04:00"},
		{by: mod, at: Length},
		{by: mod, at: 2 * Length, ended: true},
		{by: ana, at: Cooldown, ended: true},
	} {
		if step.ended {
			votes.Running = nil
		}
		if got := votes.Start(Detonate, 0, step.by, step.at); !strings.HasPrefix(fmt.Sprint(got), cmp.Or(step.refusal, "<nil>")) {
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
