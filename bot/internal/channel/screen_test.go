package channel

import (
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/scene"
	"defusebot/bot/internal/screen"
)

func feedText(sc scene.Scene) string {
	var text strings.Builder
	for _, line := range sc.Feed {
		text.WriteString(line.Player + ": " + line.Text + "\n")
	}
	return text.String()
}

func TestASceneHasOnlyWhatChanged(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "bob: !3 cut 1")
		first := r.Scene(0)
		if len(first.Bomb.Modules) != 5 || first.Sounds != nil || !first.Link.Up {
			t.Fatalf("the first scene is %+v", first)
		}
		r.setUp("alice: !2 cut 1")
		<-first.Outdated
		next := r.Scene(first.Revision)
		if changed := next.Bomb.Modules; len(changed) != 1 || changed[0].Number != 2 || changed[0].Owner != "alice" {
			t.Errorf("changed modules: %+v", changed)
		}
		if !slices.Equal(next.Sounds, []string{"solve"}) || len(next.Top) != 2 {
			t.Errorf("sounds %v, top %v", next.Sounds, next.Top)
		}
		if last := r.Scene(next.Revision); last.Bomb.Modules != nil || last.Sounds != nil {
			t.Errorf("with no change: %+v", last)
		}
	})
}

func TestASceneMarksABoss(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp("!run wires clearance-code")
		if shown := r.Scene(0).Bomb.Modules; shown[0].Boss || !shown[1].Boss {
			t.Errorf("the modules are %+v", shown)
		}
	})
}

func TestTheFeedKeepsViewersOwnWordsOffTheStream(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !1 rude", "alice: !rank rude", "alice: !2 claim rude", "alice: !run rude", "alice: !q rude", "alice: rude", "alice: !2 CUT 1")
		feed := feedText(r.Scene(0))
		if strings.Contains(feed, "rude") || !strings.Contains(feed, "alice: !2 claim\n") || !strings.Contains(feed, "alice: !2 cut 1\n: #2 Wires solved") {
			t.Errorf("the feed is\n%s", feed)
		}
	})
}

func TestADeletedNoteLeavesTheScreen(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !notes1 k=7", "bob: !notes1append spam", "carol: !notes1")
		r.Removed(chat.Removal{MessageID: "bob: !notes1append spam", UserID: "bob"})
		if sc := r.Scene(0); sc.Bomb.Notes[0] != "k=7" || strings.Contains(feedText(sc), "spam") {
			t.Errorf("notes %q, feed\n%s", sc.Bomb.Notes, feedText(sc))
		}
	})
}

func TestClearingChatClearsTheFeedButNoNote(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(testBomb, "alice: !notes1 k=7")
		r.Removed(chat.Removal{})
		if sc := r.Scene(0); sc.Bomb.Notes[0] != "k=7" || sc.Feed != nil {
			t.Errorf("notes %q, feed\n%s", sc.Bomb.Notes, feedText(sc))
		}
	})
}

func TestTheFeedIsBounded(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp(slices.Repeat([]string{"!top"}, 500)...)
		if feed := r.Scene(0).Feed; len(feed) != screen.FeedLength || feed[screen.FeedLength-1].Serial != 1000 {
			t.Errorf("the feed has %d lines, up to %+v", len(feed), feed[len(feed)-1])
		}
	})
}

func TestTheHintPointsAtAModuleThatANewcomerCanHave(t *testing.T) {
	testWith(t, func(r *rig) {
		for _, step := range []struct{ line, want string }{
			{"!run omegadestroyer clearance-code wires", "!3 view"},
			{"alice: !claimany", "!1 view"},
			{"!1 solve", "!2 view"},
			{"!bomb explode", "!run"},
		} {
			r.setUp(step.line)
			if hint := r.Scene(0).Hint; !strings.Contains(hint, step.want) {
				t.Errorf("after %s the hint is %q", step.line, hint)
			}
		}
	})
}

func TestCardsTakeTurnsWithAnOwnersFirst(t *testing.T) {
	testWith(t, func(r *rig) {
		r.setUp("!run wires*6 time 1h seed 1", "eve: !5 claim", "a: !1 rules")
		r.Scene(0)
		r.setUp("b: !2 rules", "c: !3 rules", "d: !4 rules", "eve: !5 rules", "f: !6 rules")
		var shown []int
		for range 6 {
			if card := r.Scene(0).Bomb.Card; card != nil {
				shown = append(shown, card.Module)
			}
			time.Sleep(15 * time.Second)
			if card := r.Scene(0).Bomb.Card; card != nil {
				shown = append(shown, card.Module)
			}
			time.Sleep(15 * time.Second)
		}
		if want := []int{1, 1, 5, 5, 2, 2, 3, 3, 3, 3, 3, 3}; !slices.Equal(shown, want) {
			t.Errorf("every 15 s the card is of %v, want %v", shown, want)
		}
	})
}
