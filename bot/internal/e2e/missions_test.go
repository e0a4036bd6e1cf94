package e2e

import (
	"fmt"
	"strings"
	"testing"

	"defusebot/config"
	"defusebot/modules/catalog"
)

func TestCrowdDefusesTheMissions(t *testing.T) {
	for arguments, seeds := range map[string]int{
		"clearance": 200, "bosses": 200, "welcome": 10, "showcase": 10, "starter": 10, "classic": 10, "ladder": 10, "codebreaker": 10,
		"10 mods": 5, "5 medium": 10, "5 hard": 3, "11 mixed": 10, "3 mods": 10, "101 vanilla": 1, "classic zen": 3, "classic timemode": 3,
	} {
		t.Run(arguments, func(t *testing.T) {
			t.Parallel()
			overSeeds(t, arguments, longOr(seeds, min(seeds, 5)), solvedFromChat)
		})
	}
}

func TestARefusedMoveStoresNothing(t *testing.T) {
	for _, mission := range []string{"classic", "welcome"} {
		overSeeds(t, mission, 3, func(tb *table, c *crowd) {
			c.playOut(tb, func() {
				number, _ := c.Advice()
				commits := tb.store.bombCommits
				tb.say(scriptLine(number, "qzx"))
				if tb.store.bombCommits != commits {
					tb.t.Fatalf("junk stored the bomb:\n%s", &tb.transcript)
				}
			})
		})
	}
}

func overSeeds(t *testing.T, arguments string, seeds int, check func(*table, *crowd)) {
	t.Helper()
	tb := newTable(t, config.Default())
	defer tb.close()
	for seed := range seeds {
		tb.script = nil
		tb.transcript.Reset()
		check(tb, startBomb(tb, arguments, seed))
	}
}

func solvedFromChat(tb *table, c *crowd) {
	c.playOut(tb, nil)
	c.expectDefused(tb, 0)
}

func TestAViewerMayStartEveryBuiltInMission(t *testing.T) {
	cfg := config.Default()
	cfg.Missions = append(cfg.Missions, catalog.Mission{Name: "dozen", Modules: []string{"wires*12"}})
	tb := newTable(t, cfg)
	defer tb.close()
	for _, mission := range cfg.Missions {
		if reply := tb.say("alice: !run " + mission.Name)[0]; strings.HasPrefix(reply, "Bomb started") == (mission.Name == "dozen") {
			t.Errorf("%s: %s", mission.Name, reply)
		}
		tb.say("!bomb explode")
	}
}

func TestTheListOfMissionsHasRoomForAStreamersOwn(t *testing.T) {
	for own, end := range map[int]string{0: "bosses (12 modules, 25 min)", 12: "gauntlet-12 (5 min)", 100: " more"} {
		cfg := config.Default()
		for i := range own {
			cfg.Missions = append(cfg.Missions, catalog.Mission{Name: fmt.Sprint("gauntlet-", i+1), Modules: []string{"wires"}})
		}
		tb := newTable(t, cfg)
		if replies := tb.say("alice: !missions"); len(replies) != 1 || !strings.HasSuffix(replies[0], end) {
			t.Errorf("with %d of its own: %q", own, replies)
		}
		tb.close()
	}
}
