package e2e

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/console"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// newDeskTable deals every desk from one seed.
func newDeskTable(t failer, seed int, owners ...string) *table {
	tb := newTable(t, config.Default())
	tb.public, tb.deskOwners, tb.seed = true, owners, func() uint64 { return uint64(seed) }
	tb.open()
	return tb
}

// soloist plays at a desk, from what it says.
type soloist struct {
	name  string
	kind  *modules.Kind
	sight modules.Sight
	over  string
}

func (s *soloist) read(replies []string) {
	for _, reply := range replies {
		text, own := strings.CutPrefix(reply, "@"+s.name+" desk: ")
		name, rest, _ := strings.Cut(text, " is dealt: ")
		switch {
		case !own:
		case rest != "":
			*s = soloist{name: s.name, kind: catalog.Find(name), sight: modules.Sight{Names: []string{name}}}
		case s.kind == nil:
		case strings.HasPrefix(text, "Edgework: "):
			c := crowd{}
			c.Read(text)
			s.sight.Edgework = c.edgework
		case strings.HasPrefix(text, s.kind.Name+": "):
			s.sight.Displays = append(s.sight.Displays, strings.TrimPrefix(text, s.kind.Name+": "))
		case strings.HasPrefix(text, "Strike "):
			s.sight.Strikes++
		case strings.HasPrefix(text, "Bomb ") && strings.Contains(text, "seed"):
			s.over = text
		}
	}
}

func (s *soloist) advice() modules.Advice {
	if len(s.sight.Displays) == 0 {
		return modules.Advice{Right: "view"}
	}
	return s.kind.Player(s.sight)
}

// line is the next step towards the solve.
func (s *soloist) line() string {
	move := s.advice().Right
	switch {
	case len(s.sight.Displays) > 0 && strings.Contains(s.sight.Latest(), " waits for "), move == "" && !s.kind.Boss():
		return "/wait 7s"
	case move == "":
		move = "next"
	}
	return s.name + ": !my " + move
}

func playSolo(tb *table, name, word string) *soloist {
	s := &soloist{name: name}
	for s.read(tb.say(name + ": !solo " + word)); s.over == ""; s.read(tb.say(s.line())) {
		if s.kind == nil || len(tb.script) > longestGame {
			tb.t.Fatalf("the soloist is stuck:\n%.4000s", &tb.transcript)
		}
	}
	return s
}

func TestEveryKindIsSolvedAtADeskAndSurvivesRestarts(t *testing.T) {
	t.Parallel()
	for _, word := range partyKinds() {
		for seed := range longOr(5, 1) {
			tb := newDeskTable(t, seed, "ana")
			if s := playSolo(tb, "ana", word); !strings.HasPrefix(s.over, "Bomb defused") || s.sight.Strikes > 0 {
				t.Errorf("%s ends with %q:\n%s", word, s.over, &tb.transcript)
			}
			tb.say("ana: !my explain")
			tb.say("ana: !my rules")
			for line := range strings.Lines(tb.transcript.String()) {
				if !strings.HasPrefix(line, "> ") && (!strings.HasPrefix(line, "@ana desk: ") || strings.Contains(line, "!1")) {
					t.Errorf("a desk says %q", line)
				}
			}
			tb.checkRestarts()
			tb.close()
		}
	}
}

func TestAHardSoloWithNoStrikeSetsATime(t *testing.T) {
	tb := newDeskTable(t, 1)
	defer tb.close()
	playSolo(tb, "ana", "mwyth")
	playSolo(tb, "ana", "wires")
	for i, name := range []string{"ben", "cat", "dan", "eve"} {
		s := &soloist{name: name}
		s.read(tb.say(name + ": !solo unfair cipher"))
		// A restart stops the desk's clock, but not the record's.
		tb.restart()
		tb.say(fmt.Sprintf("/wait %dh", i+1))
		for s.over == "" {
			s.read(tb.say(s.line()))
		}
	}
	s := &soloist{name: "fay"}
	s.read(tb.say("fay: !solo ufc"))
	for s.read(tb.say("fay: !my unlock at 0; submit aaaaaa")); s.over == ""; {
		s.read(tb.say(s.line()))
	}
	for line, want := range map[string]string{
		"ana: !records":               `^Records: MWYTH \d\d:\d\d by ana, Unfair Cipher 6\d:\d\d by ben$`,
		"eve: !records unfair cipher": `^Records: Unfair Cipher \| 1. ben 6\d:\d\d, 2. cat 1\d\d:\d\d, 3. dan 1\d\d:\d\d, 4. eve 2\d\d:\d\d$`,
		"ana: !rank":                  `no rank yet`,
	} {
		if got := tb.say(line); !regexp.MustCompile(want).MatchString(got[0]) {
			t.Errorf("%s gets %q", line, got)
		}
	}
	wantPhrases(t, tb.page("/c/console/leaderboard"), "<dt>MWYTH</dt>", "by ben")
}

// page is the body of a public page.
func (tb *table) page(path string) string {
	page := httptest.NewRecorder()
	tb.site().ServeHTTP(page, httptest.NewRequest("GET", path, nil))
	return page.Body.String()
}

// expect plays lines, each of which is followed by a phrase of its replies.
func (tb *table) expect(linesAndPhrases ...string) {
	tb.t.Helper()
	for pair := range slices.Chunk(linesAndPhrases, 2) {
		if got := strings.Join(tb.say(pair[0]), "\n"); !strings.Contains(got, pair[1]) || pair[1] == "" && got != "" {
			tb.t.Fatalf("%s gets %q, want %q", pair[0], got, pair[1])
		}
	}
}

func TestAPracticeBombMovesToItsLearnersDesk(t *testing.T) {
	for _, push := range [][]string{{"ben: !run starter"}, {"ben: !party"}, {"ben: !practice stop"}, {"!bomb set next_bomb_after 2m", "/wait 2m"}} {
		tb := newDeskTable(t, 1, "ana")
		tb.expect("ana: !solo wires", "is dealt", "ana: !practice omega", "Bomb started", "ana: !1 hint", "(1/3)", "ana: !my hint", "#1 hint k (2/3)",
			"ana: !solo maze", "first type !my stop", "cat: !practice maze", "@cat desk: Maze is dealt")
		for _, line := range push {
			tb.say(line)
		}
		tb.expect("ana: !my hint", "@ana desk: OmegaDestroyer hint k (3/3)", "ana: !practice wires", "first type !my stop", "ana: !my stop", "@ana desk: Bomb ended")
		tb.checkRestarts()
		tb.close()
	}
}

func TestAMoveAtADeskIsNoAnswerInAParty(t *testing.T) {
	tb := newDeskTable(t, 1)
	defer tb.close()
	tb.expect("!run wires party seed 1", "Question 1", "ana: !solo wires", "is dealt", "ana: cut 1", "", "ana: !my cut 2", "@ana desk: ", "/wait 70s", "Right: cut 1 | 1 of 1")
}

func TestDesksAreLimitedAndCleared(t *testing.T) {
	tb := newDeskTable(t, 1)
	defer tb.close()
	tb.say("!run wires zen")
	for i := range 200 {
		tb.say(fmt.Sprintf("v%d: !practice wires", i))
		tb.say("/wait 1s")
	}
	tb.expect("ana: !solo maze", "all 200 desks are in use", "v0: !my", "Wires", "/wait 58m", "", "ana: !solo maze", "is dealt", "v1: !my", "no module here", "v2: !my", "Wires",
		"@mod: !cleardesk @V2", "v2's desk is cleared", "v2: !my", "no module here", "/wait 167h30m", "exploded", "v0: !my", "no module here", "ana: !my explain", "Maze explained")
	tb.restart()
	if parts := must(tb.store.Load("console")).Parts; strings.Count(fmt.Sprint(parts), "channel/desk/") != 1 {
		t.Errorf("%d parts are left", len(parts))
	}
}

// Each of three parties sees the same with and without the others: the shared bomb, ana's desk, and a
// troll who has a desk too.
func TestADeskAndTheRestOfTheChannelLeaveEachOtherAlone(t *testing.T) {
	t.Parallel()
	for seed := range longOr(100, 12) {
		random, all := rand.New(rand.NewPCG(uint64(seed), 25)), newDeskTable(t, seed)
		pick := func(from ...string) string { return from[random.IntN(len(from))] }
		ana, troll, bomb := &soloist{name: "ana"}, &soloist{name: "troll"}, &crowd{}
		var lines [3][]string
		var said [3]string
		say := func(group int, line string) {
			replies := all.say(line)
			ana.read(replies)
			troll.read(replies)
			bomb.Read(replies...)
			for i := range lines {
				if i == group || strings.HasPrefix(line, "/wait") {
					lines[i] = append(lines[i], line)
				}
			}
			for _, reply := range replies {
				i := max(slices.IndexFunc([]string{"-", "@ana desk: ", "@troll desk: "}, func(start string) bool { return strings.HasPrefix(reply, start) }), 0)
				said[i] += reply + "\n"
			}
		}
		say(0, "!bomb set idle_end 20m")
		say(0, fmt.Sprint("!run welcome seed ", seed))
		for number := range bomb.Modules {
			say(0, fmt.Sprintf("!%d view", number+1))
		}
		for range 80 {
			for i, s := range []*soloist{ana, troll} {
				if s.kind == nil || s.over != "" {
					say(i+1, s.name+": !solo "+pick(partyKinds()...))
				} else if random.IntN(2) == 0 {
					say(i+1, pick(s.line(), s.line(), s.line(), s.name+": !my "+cmp.Or(s.advice().Wrong, "rules"), s.name+": !my "+pick("rules", "watch", "history", "solve", "take", "bomb")))
				}
			}
			number := 1 + random.IntN(len(bomb.Modules))
			say(0, pick(scriptLine(number, bomb.AdviceOn(number).Right), fmt.Sprintf("/wait %ds", random.IntN(200)), "troll: "+pick(
				"!1 rules", "!vote detonate", "!vote yes", "!1 take", "!cancel", "!cleardesk ana", "!bomb pause", "!stop", "!practice stop", "!top", "!rank ana", "!bomb", "!unq all")))
		}
		for group := range lines {
			alone := newDeskTable(t, seed)
			got := ""
			for _, line := range lines[group] {
				for _, reply := range alone.say(line) {
					got += reply + "\n"
				}
			}
			// With no desk, ana has not been seen. The records are the one thing that desks share.
			if want := said[group]; shared.ReplaceAllString(got, "") != shared.ReplaceAllString(want, "") {
				t.Fatalf("seed %d: group %d alone reads\n%s\nand with the others\n%s", seed, group, got, want)
			}
			alone.close()
		}
		all.close()
	}
}

var shared = regexp.MustCompile(`@troll nobody of that name has played here|@ana has no rank yet: solve a module to get one|(the channel's record|your best).*`)

func TestDesksWaitWhileTheBotCannotSpeakAndNeedItToHaveAVoice(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("ana", "!solo wires", "is dealt: 05:00")
		r.server.SetOffline(true)
		r.pass(time.Hour)
		r.server.SetOffline(false)
		r.pass(2 * time.Minute)
		if reply := r.ask("ana", "!my bomb", "desk: Bomb"); !strings.Contains(reply, "Bomb: 0") {
			t.Errorf("after an hour offline the desk says %q", reply)
		}
	})
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.options.Account = nil
		r.start()
		r.pass(time.Second)
		r.chat.Say("ana", "!solo wires")
		wantPhrases(t, fmt.Sprint(r.overlay().Feed), "no desks while the bot only listens")
	})
}

// busyDesks has 50 viewers each send their desk a command in every 20 s.
func busyDesks(c *busyChat) {
	const desks = 50
	// With a stream of their own, the desks leave the players' commands as they are without them.
	random := rand.New(rand.NewPCG(50, 20))
	c.between = func() {
		if random.IntN(20*20/desks) != 0 {
			return
		}
		owner := fmt.Sprint("soloist", random.IntN(desks))
		if !c.seated[owner] {
			c.seated[owner] = true
			c.measure(c.chat, "desks", owner, "!practice maze", "^@"+owner+" desk: ")
		} else {
			c.measure(c.chat, "desks", owner, "!my move "+string("udlr"[random.IntN(4)]), "^@"+owner+" desk: ")
		}
	}
}

func TestTwitchWaitsBesideFiftyBusyDesks(t *testing.T) {
	for _, badge := range []string{"", "moderator"} {
		withBot(t, func(t *testing.T, r *twitchRig) {
			r.server.SetLag(waitLag)
			r.chat.SetBadge(twitchtest.Bot, badge)
			r.start()
			r.pass(time.Second)
			c := busyChat{twitchRig: r, random: rand.New(rand.NewPCG(20, 23)), seated: map[string]bool{}}
			busyDesks(&c)
			for seed := range longOr(40, 10) {
				c.play(1 + seed)
			}
			c.want(t, 3, "moves", "owners")
			c.want(t, 5, "moves", "owners", "others")
			c.want(t, map[string]float64{"": math.Inf(1), "moderator": 3}[badge], "desks")
			// With no role, a refusal at a desk can grow too old to send.
			c.pending = slices.DeleteFunc(c.pending, func(a awaited) bool { return a.group == "desks" && badge == "" })
			c.wantNoneDropped(t)
		})
	}
}

// BenchmarkMoveWith200Desks sets a move on the shared bomb against the same with no desks.
func BenchmarkMoveWith200Desks(b *testing.B) {
	move := func(desks int) func(int) {
		session, lines := startedSession(b, openOnDisk(b), "omegadestroyer"), rawMoves(b, benchedMoves[0].moves)
		for i := range desks {
			session.Hear(console.ParseLine(fmt.Sprintf("v%d: !solo %s", i, []string{"omega", "ufc"}[i%2])))
		}
		return warmedUp(func(i int) {
			session.Pass(time.Millisecond)
			wantDisplay(b, session.Hear(heard(lines[i%len(lines)])))
		})
	}
	compare(b, 1, move(200), move(0))
}
