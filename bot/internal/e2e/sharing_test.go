package e2e

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"defusebot/commands"
	"defusebot/config"
)

func TestTwitchRotationRunsADayWithNoMod(t *testing.T) {
	// Nothing here can keep a bomb going for longer: a troll's visit, then an hour's waiting press.
	const longestStall = 90 * time.Minute
	lines := []string{
		"!1 claim", "!2 claim", "!1 take", "!1 cut 1", "!2 hold", "!2 release 7", "!1 12345678 submit at 1899", "!1 hold tl for 3 then press br",
		"!q !1 cut 2", "!callnow", "!vote detonate", "!1 votesolve", "!vote no", "!run", "!run 11 mods", "!practice omega", "!bomb pause", "!stop",
	}
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.config.Game.Rotation, r.config.Game.NextBombAfter, r.config.Game.IdleEnd = strings.Fields("starter welcome pressure bosses"), time.Minute, 10*time.Minute
		r.start()
		random, missions := rand.New(rand.NewPCG(1, 2)), map[string]int{}
		lastStart := time.Now()
		for end := time.Now().Add(24 * time.Hour); time.Now().Before(end); {
			for range random.IntN(40) {
				r.chat.Say(fmt.Sprint("troll", random.IntN(3)), lines[random.IntN(len(lines))])
				r.pass(time.Duration(random.IntN(20)) * time.Second)
			}
			for range 10 + random.IntN(90) {
				r.pass(time.Minute)
				for _, reply := range r.replies() {
					if m := startedPattern.FindStringSubmatch(reply); m != nil {
						lastStart = time.Now()
						missions[m[1]]++
					}
				}
				// A bomb that started by itself waits for its first player.
				if bomb := r.overlay().Bomb; bomb.Outcome == "" && bomb.Rate == 0 {
					lastStart = time.Now()
				}
				if time.Since(lastStart) > longestStall {
					t.Fatalf("no bomb has started for %v: %+v", longestStall, r.overlay().Bomb)
				}
			}
		}
		for _, size := range []string{"3", "6", "8", "12"} {
			if missions[size] < 3 {
				t.Errorf("bombs by their size: %v", missions)
			}
		}
	})
}

var advisedCommand = regexp.MustCompile(`![\w !]+`)

// The transcripts hold most of the bot's advice, so each is played with one command off.
func TestNoReplyAdvisesACommandThatIsOff(t *testing.T) {
	var script []string
	for _, path := range transcriptPaths(t) {
		if strings.Contains(path, "bot/testdata") {
			script = append(append(script, transcriptLines(path)...), "!bomb explode")
		}
	}
	for i, spec := range commands.Table() {
		if spec.Name == commands.Move || spec.Name == commands.Resume || spec.Name == commands.On || i%longOr(1, 8) != 0 {
			continue
		}
		t.Run(string(spec.Name), func(t *testing.T) {
			t.Parallel()
			cfg := config.Default()
			cfg.Game.GuardRails, cfg.Chat.Disabled = new(true), []commands.Name{spec.Name}
			tb, seen := newTable(t, cfg), map[string]bool{}
			defer tb.close()
			for _, line := range script {
				for _, reply := range tb.say(line) {
					for _, advice := range advisedCommand.FindAllString(reply, -1) {
						if c, ours := commands.Parse(advice); ours && !commands.Enabled(c.Name, cfg.Chat.Disabled) && !seen[advice] {
							seen[advice] = true
							t.Errorf("%s\n%s", line, reply)
						}
					}
				}
			}
		})
	}
}

func TestATimedPressClaimsNothingWhereClaimsAreOff(t *testing.T) {
	cfg := config.Default()
	cfg.Chat.Disabled = []commands.Name{commands.Claim}
	tb := newTable(t, cfg)
	defer tb.close()
	startBomb(tb, "omega", 5)
	for _, line := range []string{"/wait 5s", "alice: !1 12345678 submit at 1899", "alice: !1 cancel", "bob: !1 clear"} {
		tb.say(line)
	}
	if got := tb.say("bob: !1 player")[0]; strings.Contains(got, "alice") || strings.Contains(tb.transcript.String(), "@bob") {
		t.Errorf("it was claimed:\n%s", &tb.transcript)
	}
}

func TestAPressAtTheClocksLastInstantLandsFirst(t *testing.T) {
	tb := newTable(t, config.Default())
	defer tb.close()
	// The password is right for t=245, which is 70 s into the bomb.
	startBomb(tb, "omega time 70s", 1)
	for _, line := range []string{"/wait 4s", "alice: !1 16725704 submit at 245", "/wait 2m"} {
		tb.say(line)
	}
	wantPhrases(t, tb.transcript.String(), "Bomb defused with 00:00 left")
}
