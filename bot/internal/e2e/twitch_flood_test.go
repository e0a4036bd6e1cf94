package e2e

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"defusebot/bot/internal/chat"
	"defusebot/bot/internal/twitch/twitchtest"
	"defusebot/modules"
	"defusebot/modules/vanilla/wires"
)

const (
	floodViewers = 300
	floodTick    = 10 * time.Millisecond
	floodTicks   = int(10 * time.Minute / floodTick)
	// floodAllowance is ten minutes of 20 messages in 30 s.
	floodAllowance = 400

	// The crowd only looks at the modules after the Wires, so the bomb lasts.
	floodBomb    = "!run wires*70 omegadestroyer forgotten-ciphers keypad*3 simon-says*3 memory*3 maze*3 password*3 zen seed 5"
	floodWires   = 70
	floodModules = 87
)

// floodChatter is what the crowd types. N stands for a module's number.
var floodChatter = strings.Split("!N view,!N view,!N view,!N view,!N view,!N view,!N view,!N view,!N cut 99,!N pres,!N reset,"+
	"!N help,!N manual,!bomb,!edgework,!modules,!unclaimed,!rank,!top,!help", ",")

var (
	floodNews    = regexp.MustCompile(`^Strike |^#\d+ Wires solved `)
	floodDisplay = regexp.MustCompile(`^#(\d+) Wires: (.*)`)
	// floodView matches a display that only the crowd asks for.
	floodView = regexp.MustCompile(`#\d+ (OmegaDestroyer|Keypad|Simon Says|Memory|Maze|Password): `)
)

// floodPlayers are the viewers who play in earnest: each claims one Wires, reads it in
// chat, cuts a wrong wire if the number is odd, and then cuts the right one.
type floodPlayers struct {
	t        *testing.T
	edgework modules.Edgework
	// displays has what each has read since claiming.
	displays map[int][]string
	claimed  int
	strikes  int
	// awaited is the news that the bot owes.
	awaited           []string
	announced, missed int
}

func (p *floodPlayers) claim() (viewer, command string) {
	p.claimed++
	return fmt.Sprint("viewer", p.claimed), fmt.Sprintf("!%d claim", p.claimed)
}

func (p *floodPlayers) cut(number int, wrong bool) (viewer, command string) {
	viewer = fmt.Sprint("viewer", number)
	advice := wires.Kind.Player(modules.Sight{Displays: p.displays[number], Edgework: p.edgework})
	move, news := advice.Right, fmt.Sprintf("#%d Wires solved by %s (+1)", number, viewer)
	if wrong {
		p.strikes++
		move, news = advice.Wrong, fmt.Sprintf("Strike %d on #%d Wires by %s (-6) | !%[2]d rules says how to solve it", p.strikes, number, viewer)
	}
	p.awaited = append(p.awaited, news)
	return viewer, fmt.Sprintf("!%d %s", number, move)
}

// read expects all awaited news in the message, unless other news has filled it.
func (p *floodPlayers) read(message twitchtest.Message) {
	room := chat.MaxMessage
	for _, reply := range message.Replies() {
		if floodNews.MatchString(reply) {
			if !slices.Contains(p.awaited, reply) {
				p.t.Errorf("nobody expects %q", reply)
			}
			p.awaited = slices.DeleteFunc(p.awaited, func(news string) bool { return news == reply })
			p.announced++
			room -= utf8.RuneCountInString(reply + " || ")
		} else if match := floodDisplay.FindStringSubmatch(reply); match != nil {
			number, _ := strconv.Atoi(match[1])
			p.displays[number] = append(p.displays[number], match[2])
		}
	}
	for _, news := range p.awaited {
		p.missed++
		if len(news) <= room {
			p.t.Errorf("%q is not in the next message: %s", news, message.Text)
		}
	}
}

// act returns a player's command, if one is due. Sixteen start at once, so that their
// news overfills a message, and the rest one by one.
func (p *floodPlayers) act(tick int) (viewer, command string) {
	const rush, ticksApart, ticksToStrike, ticksToSolve = 16, 800, 3000, 3400
	for number := 1; number <= min(p.claimed+1, floodWires); number++ {
		switch since := tick - number - max(0, number-rush)*ticksApart; {
		case since == 0:
			return p.claim()
		case since != ticksToStrike && since != ticksToSolve:
		case p.displays[number] == nil:
			p.t.Fatalf("the owner of #%d has not seen it in 30 s", number)
		case since == ticksToSolve || number%2 == 1:
			return p.cut(number, since == ticksToStrike)
		}
	}
	return "", ""
}

// The stand-in fails the test at any breach of a limit.
func TestTwitchFloodOf300Viewers(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", floodBomb, "Bomb started")
		players := floodPlayers{t: t, edgework: r.serial(), displays: map[int][]string{}}
		random := rand.New(rand.NewPCG(5, 300))
		var messages, replies, views int
		for tick := range floodTicks {
			viewer, command := players.act(tick)
			if viewer == "" {
				viewer = fmt.Sprint("viewer", floodWires+1+random.IntN(floodViewers-floodWires))
				command = strings.Replace(floodChatter[random.IntN(len(floodChatter))], "N", fmt.Sprint(1+random.IntN(floodModules)), 1)
			}
			r.chat.Say(viewer, command)
			r.pass(floodTick)
			for _, message := range r.chat.Take() {
				players.read(message)
				messages, replies = messages+1, replies+len(message.Replies())
				views += len(floodView.FindAllString(message.Text, -1))
			}
		}

		t.Logf("%d of %d messages, %.1f replies in each, %d strikes and solves, %d waits of one for lack of room",
			messages, floodAllowance, float64(replies)/float64(messages), players.announced, players.missed)
		if messages < floodAllowance*9/10 || replies < 4*messages {
			t.Error("want 90% of the allowance, and 4 replies a message")
		}
		if views < messages/10 {
			t.Errorf("the crowd's questions left room for only %d of its views", views)
		}
		if bomb := r.overlay().Bomb; bomb.Solved != floodWires || bomb.Strikes != floodWires/2 || len(players.awaited) > 0 {
			t.Errorf("%d solved, %d strikes, never announced: %q", bomb.Solved, bomb.Strikes, players.awaited)
		}
	})
}

func TestTwitchSpammerCrowdsNobodyOut(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", "!run wires omegadestroyer seed 1", "Bomb started")
		right := r.advise(wires.Kind).Right
		r.ask("spammer", "!2 claim", "is yours")
		for i := range 6000 {
			r.chat.Say("spammer", fmt.Sprintf("!2 press %08d", i))
			r.pass(floodTick)
		}
		wantPhrases(t, strings.Join(r.replies(), "\n"), "@spammer slow down")
		for range 2000 {
			r.chat.Say("spammer", "!2 help")
		}
		asked := time.Now()
		r.ask("bob", "!1 view", "#1 Wires: ")
		r.ask("alice", "!1 "+right, "solved by alice")
		if took := time.Since(asked); took > 5*time.Second {
			t.Errorf("two answers took %v", took)
		}
	})
}

func TestTwitchOwnersBacklogDelaysNoStrikeAndOutlivesNoBomb(t *testing.T) {
	withRunningBot(t, func(t *testing.T, r *twitchRig) {
		r.ask("chan", "!run omegadestroyer strikes 1 seed 1", "Bomb started")
		r.pass(2 * time.Second)
		r.ask("chan", "!1 claim", "is yours")
		for i := range 40 {
			r.chat.Say("chan", fmt.Sprintf("!1 press %08d", i))
		}
		r.chat.Say("chan", "!1 clear submit")
		r.pass(1100 * time.Millisecond)
		wantPhrases(t, strings.Join(r.replies(), "\n"), "Strike 1/1", "Bomb exploded")
		r.ask("chan", "!run omegadestroyer seed 2", "Bomb started")
		r.pass(time.Minute)
		if stale := r.replies(); stale != nil {
			t.Errorf("after the start of the next bomb: %q", stale)
		}
	})
}
