// Package conformance checks what every kind in the catalog must do. Most checks
// play through the real game, which also shows that each reply fits one message.
package conformance

import (
	"fmt"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/catalog"
	"defusebot/modules/internal/kindtest"
)

func TestConformance(t *testing.T) {
	checks := []struct {
		name  string
		seeds int
		check func(*viewer)
	}{
		{"is solved from its chat text alone", kindtest.Seeds(200), solvedFromChat},
		{"refuses junk", 3, refusesJunk},
		{"survives a restart at every step", kindtest.Seeds(5), survivesRestarts},
		{"answers every question", 20, answersQuestions},
	}
	for _, kind := range catalog.Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			checkContract(t, kind)
			if kind.Needy() {
				checkNeedy(t, kind)
				return
			}
			for _, c := range checks {
				t.Run(c.name, func(t *testing.T) { overSeeds(t, kind, c.seeds, c.check) })
			}
			t.Run("strikes for a wrong answer and can still be solved", func(t *testing.T) {
				strikes := 0
				overSeeds(t, kind, 20, func(v *viewer) { strikes += playWithAMistake(v) })
				if strikes < 10 {
					t.Errorf("only %d of 20 puzzles had a wrong answer", strikes)
				}
			})
			t.Run("is solved by its lessons", func(t *testing.T) { teaches(t, kind) })
			if _, ticks := kind.New().(modules.Ticker); !ticks && !kind.Boss() {
				t.Run("is solved by the moves of its working", func(t *testing.T) { replaysItsWorking(t, kind) })
			}
		})
	}
}

func overSeeds(t *testing.T, kind *modules.Kind, seeds int, check func(*viewer)) {
	g := startGame(t, "")
	defer g.stop()
	for seed := range seeds {
		// A regular gets less advice than a newcomer, and a replay of one bomb starts with no scores.
		for _, name := range []string{"alice", "bob", "carol"} {
			g.say("!resetuser " + name)
		}
		g.script = nil
		check(startBomb(g, kind, seed))
	}
}

func solvedFromChat(v *viewer) {
	v.playOut(func() {})
	v.expectDefused(0)
}

// playWithAMistake returns 0 for a puzzle where no single move is wrong.
func playWithAMistake(v *viewer) (mistakes int) {
	v.playOut(func() {
		if number, advice := v.advice(); v.strikes == 0 && number == 1 && advice.Wrong != "" {
			mistakes++
			v.send(1, advice.Wrong)
			// A timed press strikes once its time has come.
			for waits := 0; v.strikes == 0 && waits < 60; waits++ {
				v.read(v.game.say("/wait 1s"))
			}
			if v.strikes != 1 {
				v.game.fail("%q should strike once", advice.Wrong)
			}
		}
	})
	v.expectDefused(mistakes)
	if explained := strings.Join(v.game.say("!1 explain"), "\n"); strings.Count(explained, "alice entered ") != mistakes {
		v.game.fail("explain should show %d strikes", mistakes)
	}
	return mistakes
}

// junkFor includes a right move with a bad end. A move is checked whole, so its
// good start must not be pressed.
func junkFor(advice modules.Advice) []string {
	junk := []string{
		"qzx", "press qzx", "cut", "cut 0", "cut -1", "cut 99999999999999999999", "submit qzx9 qzx9", "move qzx", "tx",
		"<b>qzx</b>", "qzx %s %d", "qzx \u202e", strings.Repeat("qzx ", 100),
	}
	if advice.Right != "" && advice.Right != "view" {
		junk = append(junk, advice.Right+" qzx!")
	}
	return junk
}

func refusesJunk(v *viewer) {
	v.playOut(func() {
		_, advice := v.advice()
		for _, text := range junkFor(advice) {
			replies := v.game.say("alice: !1 " + text)
			if len(replies) != 1 || !strings.HasPrefix(replies[0], "@alice ") || strings.Contains(strings.ToLower(replies[0]), "qzx") {
				v.game.fail("%q should get one refusal that does not quote it", text)
			}
		}
	})
	v.expectDefused(0)
}

func survivesRestarts(v *viewer) {
	playWithAMistake(v)
	v.game.replayWithRestarts()
}

// answersQuestions also explains a module that nobody has touched.
func answersQuestions(v *viewer) {
	v.game.say("!bomb explode")
	for question, start := range map[string]string{"view": ": ", "help": " help: ", "manual": " manual: https://", "explain": " explained: "} {
		want := fmt.Sprintf("#1 %s%s", v.modules[0].kind.Name, start)
		if replies := v.game.say("alice: !1 " + question); len(replies) != 1 || len(replies[0]) <= len(want) || !strings.HasPrefix(replies[0], want) {
			v.game.fail("%s should start with %q", question, want)
		}
	}
}
