package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"defusebot/bot/internal/console"
	"defusebot/bot/internal/overlay"
	"defusebot/bot/internal/scene"
	"defusebot/config"
	"defusebot/modules"
	"defusebot/modules/catalog"
)

// question is what a viewer can tell of a party's open question.
type question struct {
	number, module int
	kind           *modules.Kind
	display        string
	edgework       modules.Edgework
	strikes        int
}

var questionPattern = regexp.MustCompile(`(?m)^Question (\d+): #(\d+) ([^|]+) \| (.*?)(?: \| [A-Z][a-z]|$)`)

// fromChat reads the last question in the transcript.
func fromChat(tb *table) question {
	text := tb.transcript.String()
	found := questionPattern.FindStringSubmatch(text[strings.LastIndex(text, fmt.Sprintf("\nQuestion %d: ", strings.Count(text, "\nRight: ")+1)):])
	c := &crowd{}
	c.Read(strings.Split(text, "\n")[1:3]...)
	return question{atoi(found[1]), atoi(found[2]), catalog.Find(found[3]), found[4], c.edgework, strings.Count(text, "\nMissed: ")}
}

// tableSource is a table as the overlay sees it.
type tableSource struct{ *table }

func (tableSource) Name() string                     { return "console" }
func (tableSource) Health() (inChat, stuck bool)     { return true, false }
func (s tableSource) Scene(since uint64) scene.Scene { return s.session.Scene(since) }

func (tb *table) stateJSON() []byte { return []byte(tb.page("/c/console/state.json")) }

func (tb *table) site() http.Handler {
	if tb.pages == nil {
		tb.pages = overlay.Handler(overlay.Options{Channels: []scene.Source{tableSource{tb}}, Archive: tb.store})
	}
	return tb.pages
}

func fromOverlay(tb *table) question {
	var state struct {
		Bomb     scene.Status
		Edgework modules.Edgework
		Party    scene.Party
		Card     scene.Card
		Modules  []scene.Module
	}
	must(0, json.Unmarshal(tb.stateJSON(), &state))
	m := state.Modules[state.Card.Module-1]
	if !m.Large || m.Picture == "" || !strings.HasSuffix(state.Card.Text, state.Party.Prompt) {
		tb.t.Fatalf("the overlay does not show question %d: %+v", state.Party.Question, state)
	}
	return question{state.Party.Question, m.Number, catalog.Find(m.Name), m.Text, state.Edgework, state.Bomb.Strikes}
}

// guests work out a party's answers with the manual, from what they have been shown.
type guests struct{ displays map[int][]string }

func (g guests) advise(q question) modules.Advice {
	g.displays[q.module] = append(g.displays[q.module], q.display)
	if strings.HasSuffix(q.display, "no query yet") {
		return modules.Advice{Right: strconv.Itoa(firstCode(q.edgework))}
	}
	return q.kind.Player(modules.Sight{Displays: g.displays[q.module], Edgework: q.edgework, Strikes: q.strikes})
}

// firstCode is Two Bits' first question, which is no move on a bomb.
func firstCode(e modules.Edgework) int {
	ports := e.Ports()
	code := atoi(e.Serial[5:])*e.Batteries + int(strings.TrimLeft(e.Serial, "0123456789")[0]-'A'+1)
	if slices.Contains(ports, "Stereo RCA") && !slices.Contains(ports, "RJ-45") {
		code *= 2
	}
	return code % 100
}

// hear is say for the lines of a crowd, which get no reply and would only swell the transcript.
func (tb *table) hear(line string) {
	if replies := tb.session.Hear(console.ParseLine(line)); replies != nil {
		tb.t.Fatalf("%q is answered with %v:\n%s", line, replies, &tb.transcript)
	}
}

// until lets time pass until the bot says something that starts with one of the texts.
func (tb *table) until(starts ...string) (said string) {
	for range 400 {
		for _, reply := range tb.session.Pass(time.Second) {
			reply := reply.String()
			tb.transcript.WriteString(reply + "\n")
			if slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(reply, start) }) {
				said += reply + "\n"
			}
		}
		if said != "" {
			return said
		}
	}
	tb.t.Fatalf("the bot never says %q:\n%s", starts, &tb.transcript)
	return ""
}

func TestChatsOfAnySizeFinishAParty(t *testing.T) {
	t.Parallel()
	for _, viewers := range []int{1, 5, 500} {
		for seed := range longOr(200, 2+40/viewers) {
			for _, read := range []func(*table) question{fromChat, fromOverlay} {
				playParty(t, seed, viewers, read)
			}
		}
	}
}

// playParty has each viewer answer 10 s late or more. One in five is too late, and a troll is always wrong.
func playParty(t *testing.T, seed, viewers int, read func(*table) question) {
	tb, random := newTwitchTable(t, config.Default()), rand.New(rand.NewPCG(uint64(seed), 1))
	defer tb.close()
	tb.say(fmt.Sprint("!run party seed ", seed))
	chat := guests{map[int][]string{}}
	for over := false; !over; {
		q := read(tb)
		advice := chat.advise(q)
		tb.say("/wait 10s")
		for viewer := range viewers - viewers/5 {
			tb.hear(fmt.Sprintf("v%d: %s", viewer, []string{"gg", "lul", "no", "is this 3 wires", "!gg", "left"}[random.IntN(6)]))
			tb.hear(fmt.Sprintf("v%d: !%d %s", viewer, q.module, advice.Right))
		}
		if advice.Wrong != "" {
			tb.session.Hear(console.ParseLine(fmt.Sprintf("troll: !%d %s", q.module, advice.Wrong)))
		}
		said := tb.until("Right: ", "Missed: ", "Bomb ")
		if !strings.HasPrefix(said, "Right: ") {
			t.Fatalf("seed %d, %d viewers, %q:\n%s", seed, viewers, advice.Right, &tb.transcript)
		}
		over = strings.Contains(said, "Bomb defused")
		if !over {
			for viewer := range viewers / 5 {
				tb.hear(fmt.Sprintf("late%d: !%d %s", viewer, q.module, advice.Right))
			}
			tb.until("Question ")
		}
	}
	if text := tb.transcript.String(); !strings.Contains(text, "\nParty winners: 1. v0 ") {
		t.Fatalf("seed %d ends with\n%s", seed, text[len(text)-500:])
	}
}

// partyKinds are all that can follow "!party".
func partyKinds() []string {
	return catalog.Words(func(kind *modules.Kind) bool { return !kind.Needy() })
}

var missedPattern = regexp.MustCompile(`^Missed: it was (.*?) \| strike`)

// peek finds the open question's answer, by letting it run out on a copy of the table.
func peek(tb *table) string {
	other := tb.copy()
	defer other.close()
	return missedPattern.FindStringSubmatch(other.until("Missed: "))[1]
}

// wrongAnswer is a possible answer that chat misses with. It is empty if none was found.
func wrongAnswer(tb *table, right string) string {
	candidates := []string{"tap", "hold", "cut none", "cut 1", "cut 4", "cut 7", "cut 10", "1", "2", "u", "d", "press red", "press blue", "submit about", "submit after", "tx shell", "tx halls", "submit red red red red", "submit green red red red"}
	for _, swap := range []func(string) string{
		func(s string) string {
			return regexp.MustCompile(`\d$`).ReplaceAllStringFunc(s, func(d string) string { return fmt.Sprint((atoi(d) + 1) % 2) })
		},
		func(s string) string { return s[:len(s)-2] + s[len(s)-1:] + s[len(s)-2:len(s)-1] },
		strings.NewReplacer("Hall", "Study", "Study", "Hall", "Kitchen", "Hall", "Lounge", "Hall", "Library", "Hall").Replace,
	} {
		candidates = append(candidates, swap("  "+right))
	}
	for _, candidate := range slices.Backward(candidates) {
		other := tb.copy()
		other.say("ana: !1 " + candidate)
		said := other.until("Right: ", "Missed: ")
		other.close()
		if strings.Contains(said, "0 of 1 right") {
			return candidate
		}
	}
	return ""
}

func TestAPartyOfEachKindEndsHoweverChatAnswers(t *testing.T) {
	t.Parallel()
	for _, word := range partyKinds() {
		for _, isRight := range []bool{true, false} {
			tb := newTwitchTable(t, config.Default())
			tb.say("ana: !party " + word)
			questions, misses, said := 0, 0, ""
			for !strings.Contains(said, "Bomb ") {
				answer := peek(tb)
				if !isRight {
					answer = cmp.Or(wrongAnswer(tb, answer), answer)
				}
				tb.hear("ana: !1 " + answer)
				said = tb.until("Right: ", "Missed: ", "Bomb ")
				questions, misses = questions+1, misses+strings.Count(said, "Missed: ")
				if !strings.Contains(said, "Bomb ") {
					tb.until("Question ")
				}
			}
			if exploded := strings.Contains(said, "Bomb exploded on strike 5"); isRight && misses > 0 || exploded != (misses == 5) || !exploded && !strings.Contains(said, "Bomb defused") {
				t.Errorf("%s misses %d of %d questions:\n%s", word, misses, questions, &tb.transcript)
			}
			tb.close()
		}
	}
}

func TestAPartyDrawsAKindByItsDifficulty(t *testing.T) {
	tb := newTwitchTable(t, config.Default())
	defer tb.close()
	for _, word := range []string{"easy", "medium", "hard"} {
		tb.expect("ana: !party "+word, "Bomb started: 1 module", "ana: !party stop", "Bomb ended")
	}
	tb.expect("ana: !party time", "", "!run murder party", "Question 1", "/wait 200s", "Missed: it was ")
	if strings.Contains(tb.transcript.String(), "it was it was") || strings.HasPrefix(tb.session.Scene(0).Bomb.Party.Reveal.Answer, "it was") {
		t.Error("a miss says its opening words twice")
	}
}

// Two chats type the same lines, but for one viewer who is right in the first and wrong in the second.
func TestNothingBeforeACloseDependsOnWhichAnswersAreRight(t *testing.T) {
	t.Parallel()
	pryings := []string{"!1 hint", "!1 explain", "!1 check answer 1", "!1 steps", "!1", "!1 rules", "!1 history", "!bomb", "!top", "!rank ana", "!log", "!modules", "/wait 3s"}
	for seed := range longOr(5, 1) {
		for _, kind := range catalog.Kinds() {
			if kind.Needy() {
				continue
			}
			tb, random := newTwitchTable(t, config.Default()), rand.New(rand.NewPCG(uint64(seed), 2))
			tb.say(fmt.Sprintf("!run %s*2 party seed %d", kind.ID, seed))
			for range 2 {
				right := peek(tb)
				chats := []*table{tb.copy(), tb.copy()}
				for i, answer := range []string{right, cmp.Or(wrongAnswer(tb, right), right)} {
					chats[i].hear("ana: !1 " + answer)
					chats[i].hear("ben: !1 " + answer)
				}
				for range 6 {
					line, seen := pryings[random.IntN(len(pryings))], [2]string{}
					for i, chat := range chats {
						seen[i] = fmt.Sprint(chat.say(line), string(chat.stateJSON()))
					}
					if seen[0] != seen[1] {
						t.Fatalf("%s, seed %d: after %q a right answer shows\n%s\nand a wrong one\n%s", kind.ID, seed, line, seen[0], seen[1])
					}
				}
				chats[0].close()
				chats[1].close()
				tb.hear("ana: !1 " + right)
				tb.until("Question 2", "Question 3", "Bomb ")
				if !strings.Contains(tb.transcript.String(), "Question 2: #1") {
					break
				}
			}
			tb.close()
		}
	}
}

func TestAQuestionsClockWaitsUntilItHasBeenSent(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.chat.SetMode("slow", 30)
		r.ask("ana", "!help", "Defuse the bomb")
		r.chat.Say("chan", "!run murder party seed 1")
		for said := ""; !strings.Contains(said, "Type it was SUSPECT"); said += fmt.Sprint(r.replies()) {
			r.pass(time.Second)
		}
		r.pass(time.Second)
		if left := r.overlay().Bomb.Clock; left < 177*time.Second || left == 3*time.Minute {
			t.Errorf("a second after the question's last message, the clock reads %v", left)
		}
	})
}

func TestABotThatOnlyListensHoldsAParty(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.options.Account = nil
		r.start()
		r.pass(time.Second)
		r.chat.Say("chan", "!run wires party seed 1")
		r.pass(time.Second)
		for _, line := range [][2]string{{"ana", "1"}, {"ben", "Cut 1 LUL"}, {"cat", "!cut 2."}, {"dan", "1 more game"}, {"nightbot", "1"}, {"rude", "!1"}} {
			r.chat.Say(line[0], line[1])
		}
		r.chat.Ban("rude")
		if party := r.overlay().Bomb.Party; !slices.Equal(party.Names, []string{"ana", "ben", "cat"}) {
			t.Errorf("the overlay names %q", party.Names)
		}
		r.pass(71 * time.Second)
		if bomb := r.overlay().Bomb; bomb.Outcome != "defused" || bomb.Party.Reveal.Count != "2 of 3 right, first ana" {
			t.Errorf("it ends as %+v", bomb.Party.Reveal)
		}
	})
}

func TestBrowserShowsEachMomentOfAParty(t *testing.T) {
	t.Parallel()
	for _, bomb := range []string{"party seed 3", "maze party seed 3", "omega party seed 3"}[:longOr(3, 1)] {
		name, tb, tab := "party-"+strings.Fields(bomb)[0], newTwitchTable(t, config.Default()), newBrowserTab(t)
		defer tb.close()
		tb.say("!run " + bomb)
		channel := &stagedChannel{outdated: make(chan struct{})}
		show := func() {
			channel.change(func(sc *scene.Scene) {
				revision := sc.Revision
				*sc = tb.session.Scene(0)
				sc.Revision, sc.Link.Up = revision, true
			})
		}
		show()
		server := httptest.NewServer(overlay.Handler(overlay.Options{Channels: []scene.Source{channel}}))
		defer server.Close()
		defer server.CloseClientConnections()
		inBrowser(tab, chromedp.Navigate(server.URL+"/overlay?sound=0"))
		tab.sees("#card h2", "Question 1: #1")
		tab.snap(name + "-1-open")
		for round := range 2 {
			right := peek(tb)
			for i, viewer := range strings.Fields("ana ben_the_brave cat dan eve_99 a_very_long_twitch_name25 gus") {
				tb.say(fmt.Sprintf("%s: !%d %s", viewer, tb.session.Scene(0).Bomb.Card.Module, []string{right, right, "2"}[i%3]))
			}
			show()
			tab.sees("#names", "ben_the_brave")
			tab.snap(fmt.Sprint(name, "-2-answers", round))
			said := tb.until("Right: ", "Bomb ")
			show()
			tab.sees("#reveal .bars .right", right)
			tab.misses("Type !1 view")
			tab.snap(fmt.Sprint(name, "-3-reveal", round))
			if strings.Contains(said, "Bomb ") {
				break
			}
			tb.until("Question ")
		}
		tb.say("!party stop")
		show()
		tab.sees("#winners li", "ana")
		tab.await(`() => (document.querySelector("#between").getAnimations().forEach(a => a.finish()), true)`)
		tab.snap(name + "-4-podium")
	}
}
