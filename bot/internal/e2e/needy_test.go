package e2e

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// Every viewer who is awake answers an alert, 10 s or more after it was posted, while
// onlookers ask for far more than a bot with no role may say.
func TestTwitchChatKeepsPressureAlive(t *testing.T) {
	const (
		delay      = 10 * time.Second
		tick       = 100 * time.Millisecond
		firstNeedy = 6
	)
	type typed struct {
		at           time.Time
		viewer, line string
	}
	for seed := range uint64(2) {
		withRunningBot(t, func(t *testing.T, r *twitchRig) {
			random := rand.New(rand.NewPCG(seed, 0))
			r.ask("chan", fmt.Sprint("!run pressure time 40m seed ", seed), "Bomb started: 8 modules")
			var pending []typed
			alerts := 0
			for end := time.Now().Add(30 * time.Minute); time.Now().Before(end); r.pass(tick) {
				look := []string{fmt.Sprintf("!%d view", 1+random.IntN(8)), "!bomb", "!modules", "!edgework", "!top", "!help"}
				r.chat.Say(fmt.Sprint("onlooker", random.IntN(300)), look[random.IntN(len(look))])
				for _, reply := range r.replies() {
					if strings.HasPrefix(reply, "Strike") || strings.HasPrefix(reply, "Bomb exploded") {
						t.Fatalf("seed %d, %v before the end: %s", seed, time.Until(end), reply)
					}
					m := displayPattern.FindStringSubmatch(reply)
					if m == nil || atoi(m[1]) < firstNeedy || !strings.Contains(reply, "| type !") {
						continue
					}
					alerts++
					move := catalog.Find(m[2]).Player(modules.Sight{Displays: m[3:]}).Right
					for _, viewer := range crowdNames {
						if move != "" {
							late := delay + time.Duration(random.IntN(2000))*time.Millisecond
							pending = append(pending, typed{time.Now().Add(late), viewer, "!" + m[1] + " " + move})
						}
					}
				}
				waiting := pending[:0]
				for _, p := range pending {
					if time.Now().Before(p.at) {
						waiting = append(waiting, p)
					} else {
						r.chat.Say(p.viewer, p.line)
					}
				}
				pending = waiting
			}
			if bomb := r.overlay().Bomb; bomb.Strikes != 0 || alerts < 100 {
				t.Errorf("seed %d: %d strikes after %d alerts", seed, bomb.Strikes, alerts)
			}
		})
	}
}

func TestNeglectStrikesAtItsInstantAndNeverInAPause(t *testing.T) {
	// The strike wakes each at once, and seed 2 has the Knob pointing the wrong way.
	for kind, countdown := range map[string]time.Duration{"venting-gas": 40 * time.Second, "capacitor-discharge": 45 * time.Second, "knob": 40 * time.Second} {
		tb := newTable(t, config.Default())
		defer tb.close()
		// The strike speeds the bomb's clock, but not the countdown.
		c := startBomb(tb, "wires "+kind+" time 10m", 2)
		for _, line := range []string{
			"!bomb add strike", "/wait 10s", "!bomb pause", "/wait 1h", "!bomb resume",
			fmt.Sprint("/wait ", countdown-10*time.Second-time.Millisecond),
		} {
			tb.say(line)
		}
		if strings.Contains(tb.transcript.String(), "on #2") {
			t.Errorf("it struck early:\n%s", &tb.transcript)
		}
		c.Read(tb.say("/wait 1ms")...)
		wantPhrases(t, tb.transcript.String(), "\nStrike 2/3 on #2 "+catalog.Find(kind).Name+"\n")
		tb.checkRestarts()
	}
}

func TestTwitchALateYesDoesNotDetonate(t *testing.T) {
	seed := 0
	// Find a bomb that asks to vent, and soon after the answer asks to detonate.
	for found := false; !found; {
		seed++
		tb := newTable(t, config.Default())
		startBomb(tb, "wires venting-gas", seed)
		tb.say("/wait 91s")
		found = strings.Contains(tb.say("alice: !2 yes")[0], "answered") && strings.Contains(strings.Join(tb.say("/wait 15s"), ""), "DETONATE?")
		tb.close()
	}
	withRunningBot(t, func(_ *testing.T, r *twitchRig) {
		r.ask("chan", fmt.Sprint("!run wires venting-gas seed ", seed), "Bomb started")
		r.pass(91 * time.Second)
		r.ask("alice", "!2 yes", "answered by alice")
		r.await("DETONATE?")
		r.ask("bob", "!2 yes", "alice has just made that move")
		r.ask("bob", "!2 no", "answered by bob")
	})
}
