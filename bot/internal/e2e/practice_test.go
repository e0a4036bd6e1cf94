package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/config"
	"defusebot/modules/catalog"
)

var (
	valueHint = regexp.MustCompile(`^#1 hint (\S+) \(3/3\): it is ([^|]*)`)
	moveHint  = regexp.MustCompile(`^#1 hint.*[:|] now type (.*)`)
)

// TestALearnerWhoFollowsHintsSolves also checks each value in chat, as it is and with one
// character more.
func TestALearnerWhoFollowsHintsSolves(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		seeds := 10
		if kind.Needy() {
			continue
		} else if slices.Index(catalog.Kinds(), kind) < 3 {
			seeds = longOr(200, 20)
		}
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			tb := newTable(t, config.Default())
			defer tb.close()
			for seed := range seeds {
				followHints(tb, fmt.Sprintf("!run %s practice seed %d", kind.ID, seed))
			}
			for _, word := range append([]string{kind.ID}, kind.Variants...) {
				followHints(tb, "alice: !practice "+word)
			}
			if top := tb.say("!top"); top[0] != "Top: nobody has scored yet" {
				t.Errorf("practice has scored: %q", top)
			}
		})
	}
}

var refusedValue = regexp.MustCompile(`^#1 check \w+: (wrong|that cannot be read)`)

func followHints(tb *table, start string) {
	tb.transcript.Reset()
	tb.say(start)
	for range 400 {
		hint := tb.say("alice: !1 hint")[0]
		if m := valueHint.FindStringSubmatch(hint); m != nil {
			right, wrong := tb.say("alice: !1 check "+m[1]+" "+m[2]), tb.say("alice: !1 check "+m[1]+" q"+m[2])
			if right[0] != "#1 check "+m[1]+": right" || !refusedValue.MatchString(wrong[0]) {
				break
			}
		}
		if m := moveHint.FindStringSubmatch(hint); m != nil {
			replies := strings.Join(tb.say("alice: "+m[1]), "\n")
			if strings.Contains(replies, "Bomb defused") {
				return
			} else if strings.Contains(replies, "Strike") || strings.Contains(replies, "@alice") {
				break
			}
		}
	}
	transcript := tb.transcript.String()
	tb.t.Fatalf("the learner of %q is stuck:\n%s", start, transcript[max(len(transcript)-1500, 0):])
}
