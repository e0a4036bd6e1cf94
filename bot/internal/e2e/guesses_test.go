package e2e

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// deliveries are the ways in which a move can reach module 1. $MOVE stands for the move, and $RIGHT
// and $WRONG for other moves, which are the same in both games that are compared.
var deliveries = map[string][]string{
	"direct":                   {"ana: !1 $MOVE"},
	"chained":                  {"ana: !1 claim; $MOVE"},
	"on another's module":      {"ben: !1 claim", "ana: !1 $MOVE"},
	"queued":                   {"ana: !q !1 $MOVE", "/wait 2s", "ana: !call"},
	"queued before a move":     {"ana: !q !1 $MOVE", "ben: !1 $RIGHT", "ana: !call"},
	"queued before a mistake":  {"ana: !q !1 $MOVE", "ben: !1 $WRONG", "ana: !call"},
	"queued before a strike":   {"ana: !q !1 $MOVE", "!bomb add strike", "ana: !call"},
	"queued behind a move":     {"ana: !q !1 $RIGHT", "ana: !q !1 $MOVE", "ana: !call", "ana: !call"},
	"queued after a move":      {"ben: !1 $RIGHT", "ben: !1 unclaim", "ana: !q !1 $MOVE", "ana: !call"},
	"repeated":                 {"ben: !1 $MOVE", "ben: !1 unclaim", "ana: !1 $MOVE"},
	"repeated after the delay": {"ben: !1 $MOVE", "ben: !1 unclaim", "/wait 14s", "ana: !1 $MOVE"},
}

var (
	// obstacle matches every reply that says that a move was not made at once, other than by its module.
	obstacle = regexp.MustCompile(`is queued, since|is claimed by|can move again|is busy|would wipe|has just made|has moved on|stays queued`)
	// ofTheDisplay matches the refusals that anyone can foresee from the display, once an earlier move has changed it.
	ofTheDisplay = regexp.MustCompile(`is already solved|no bomb is live|no such move|is busy|#1: [^|]*$`)
)

// neglects are wrong moves for the needy kinds that strike only when their time runs out.
var neglects = map[string]string{"knob": "rotate 3", "capacitor-discharge": "hold 1"}

func TestNoRefusalDropOrDelayDependsOnWhetherAMoveIsRight(t *testing.T) {
	for _, kind := range catalog.Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			compared := 0
			for seed := range longOr(8, 2) {
				compared += compareMoves(t, kind, seed)
			}
			if compared == 0 {
				t.Error("no right and wrong move were compared")
			}
		})
	}
}

// compareMoves plays a module to its solve. At up to three steps, it tries each delivery of the
// right move and of a wrong one.
func compareMoves(t *testing.T, kind *modules.Kind, seed int) (compared int) {
	cfg := config.Default()
	cfg.Game.GuardRails = new(seed%2 == 0)
	tb := newTwitchTable(t, cfg)
	defer tb.close()
	c := startBomb(tb, kind.ID+" wires*2 strikes 9 time 9h", seed)
	for range 300 {
		number, advice := c.Advice()
		if kind.Needy() && c.Modules[2].Kind != nil {
			number, advice = 1, c.AdviceOn(1)
			advice.Wrong = cmp.Or(advice.Wrong, neglects[kind.ID])
		}
		if number == 1 && advice.Wrong != "" && !kind.IsLook(advice.Right) && advice.Right != "" {
			compareDeliveries(t, tb, advice)
			compared++
		}
		c.Read(tb.say(scriptLine(number, advice.Right))...)
		if c.Result != "" || c.Modules[0].solved || compared == 3 {
			break
		}
	}
	return compared
}

func compareDeliveries(t *testing.T, played *table, advice modules.Advice) {
	for name, lines := range deliveries {
		last := func(move string) (replies, transcript string) {
			tb := played.copy()
			defer tb.close()
			fill := strings.NewReplacer("$MOVE", move, "$RIGHT", advice.Right, "$WRONG", advice.Wrong)
			for _, line := range lines {
				replies = strings.Join(tb.say(fill.Replace(line)), "\n")
			}
			return replies, tb.transcript.String()
		}
		right, rightGame := last(advice.Right)
		wrong, wrongGame := last(advice.Wrong)
		refused := func(replies string) bool {
			return strings.HasPrefix(replies, "@ana") && ofTheDisplay.MatchString(replies)
		}
		if name == "direct" && refused(right) != refused(wrong) {
			t.Fatalf("the module itself tells\n%s\nfrom\n%s", rightGame, wrongGame)
		}
		if (refused(right) || refused(wrong)) && name != "direct" {
			continue
		}
		if obstacle.FindString(right) != obstacle.FindString(wrong) {
			t.Fatalf("%s, the right move:\n%s\nand the wrong one:\n%s", name, rightGame, wrongGame)
		}
	}
}

// Each hidden digit is tried in turn. None may be told from the others without a strike.
func TestForgottenCiphersCannotBeProbedThroughTheQueue(t *testing.T) {
	for wait := range 10 {
		tb := newTwitchTable(t, config.Default())
		startBomb(tb, "ufc wires", 3)
		tb.say(fmt.Sprint("/wait ", time.Duration(wait)*time.Second))
		tb.say("ana: !q !1 press l")
		tb.say("ana: !1 press outer")
		if got, want := tb.say("ana: !call"), []string{"@ana 1 queued move of yours dropped: #1 has moved on since"}; !slices.Equal(got, want) {
			t.Errorf("after %d s: %q", wait, got)
		}
		tb.close()
	}
}
