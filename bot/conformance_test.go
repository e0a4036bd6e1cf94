package bot

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strings"
	"testing"

	"defusebot/bot/internal/bottest"
	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// TestConformance is what every kind in the catalog must do. A table also checks that
// each reply fits one message.
func TestConformance(t *testing.T) {
	checks := []struct {
		name  string
		seeds int
		check func(*table, *crowd)
	}{
		{"is solved from its chat text alone", 200, solvedFromChat},
		{"is unchanged by junk", 3, unchangedByJunk},
		{"survives a restart at every step", 5, survivesRestarts},
		{"has a well-formed picture at every step", 3, drawsEveryStep},
		{"answers every question", 20, answersQuestions},
	}
	for _, kind := range catalog.Kinds() {
		t.Run(kind.ID, func(t *testing.T) {
			t.Parallel()
			for _, c := range checks {
				t.Run(c.name, func(t *testing.T) { overSeeds(t, bombFor(kind), c.seeds, c.check) })
			}
			t.Run("strikes for a wrong answer and can still be solved", func(t *testing.T) {
				strikes := 0
				overSeeds(t, bombFor(kind), 20, func(tb *table, c *crowd) { strikes += playWithAMistake(tb, c) })
				if strikes < 10 {
					t.Errorf("only %d of 20 puzzles had a wrong answer", strikes)
				}
			})
		})
	}
}

// bombFor makes the kind module 1.
func bombFor(kind *modules.Kind) string {
	if kind.Boss {
		return kind.ID + " wires*3"
	}
	return kind.ID
}

func overSeeds(t *testing.T, order string, seeds int, check func(*table, *crowd)) {
	t.Helper()
	tb := newTable(t, config.Default())
	defer tb.close()
	for seed := range seeds {
		tb.script = nil
		tb.transcript.Reset()
		check(tb, startBomb(tb, order, seed))
	}
}

func solvedFromChat(tb *table, c *crowd) {
	c.playOut(tb, nil)
	c.expectDefused(tb, 0)
}

// playWithAMistake returns 0 for a puzzle where no one move is wrong.
func playWithAMistake(tb *table, c *crowd) (mistakes int) {
	c.playOut(tb, func() {
		if number, advice := c.Advice(); c.Strikes == 0 && number == 1 && advice.Wrong != "" {
			mistakes++
			c.Read(tb.say(bottest.ScriptLine(1, advice.Wrong))...)
			// A timed press strikes once its time has come.
			for waits := 0; c.Strikes == 0 && waits < 60; waits++ {
				c.Read(tb.say("/wait 1s")...)
			}
			if c.Strikes != 1 {
				tb.t.Fatalf("%q should strike once:\n%s", advice.Wrong, &tb.transcript)
			}
		}
	})
	c.expectDefused(tb, mistakes)
	if explained := strings.Join(tb.say("!1 explain"), "\n"); strings.Count(explained, "alice entered ") != mistakes {
		tb.t.Fatalf("explain should show %d strikes: %q", mistakes, explained)
	}
	return mistakes
}

var junk = []string{
	"qzx", "press qzx", "cut", "cut 0", "cut -1", "cut 99999999999999999999", "submit qzx9 qzx9", "move qzx", "tx",
	"<b>qzx</b>", "qzx %s %d", "qzx \u202e", strings.Repeat("qzx ", 100),
}

func unchangedByJunk(tb *table, c *crowd) {
	c.playOut(tb, func() {
		_, advice := c.Advice()
		lines := slices.Clone(junk)
		if advice.Right != "" && advice.Right != "view" {
			// A move is checked whole, so its good start must not be pressed.
			lines = append(lines, advice.Right+" qzx!")
		}
		for _, text := range lines {
			commits := tb.store.bombCommits
			replies := tb.say("alice: !1 " + text)
			if len(replies) != 1 || !strings.HasPrefix(replies[0], "@alice ") || strings.Contains(strings.ToLower(replies[0]), "qzx") || tb.store.bombCommits != commits {
				tb.t.Fatalf("%q should get one refusal that does not quote it, and change nothing: %q", text, replies)
			}
		}
	})
	c.expectDefused(tb, 0)
}

func survivesRestarts(tb *table, c *crowd) {
	playWithAMistake(tb, c)
	tb.checkRestarts()
}

func drawsEveryStep(tb *table, c *crowd) {
	check := func() {
		face := tb.session.Scene(0).Bomb.Modules[0].Face
		var root struct{ XMLName xml.Name }
		if err := xml.Unmarshal([]byte(face.Picture()), &root); err != nil || root.XMLName.Local != "svg" {
			tb.t.Fatalf("the picture of %q is no SVG: %v", face.Text(), err)
		}
	}
	c.playOut(tb, check)
	check()
}

// answersQuestions also explains a module that nobody has touched.
func answersQuestions(tb *table, _ *crowd) {
	tb.say("!bomb explode")
	for question, start := range map[string]string{"view": ": ", "help": " help: ", "manual": " manual: https://", "explain": " explained: "} {
		name := tb.session.Scene(0).Bomb.Modules[0].Name
		want := fmt.Sprintf("#1 %s%s", name, start)
		if replies := tb.say("alice: !1 " + question); len(replies) != 1 || len(replies[0]) <= len(want) || !strings.HasPrefix(replies[0], want) {
			tb.t.Fatalf("%s should start with %q: %q", question, want, replies)
		}
	}
}

func TestCrowdDefusesTheMissions(t *testing.T) {
	for order, seeds := range map[string]int{
		"clearance": 200, "welcome": 10, "showcase": 10, "starter": 10, "classic": 10,
		"11 mixed": 10, "3 mods": 10, "101 vanilla": 1, "classic zen": 3, "classic timemode": 3,
	} {
		t.Run(order, func(t *testing.T) {
			t.Parallel()
			overSeeds(t, order, seeds, solvedFromChat)
		})
	}
}
