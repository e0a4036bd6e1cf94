package e2e

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"defusebot/bot/internal/twitch/twitchtest"
)

// stopwatch times commands from their typing to the first reply that answers them, by group.
type stopwatch struct {
	pending []awaited
	taken   map[string][]time.Duration
}

type awaited struct {
	group, command string
	typed          time.Time
	answer         *regexp.Regexp
}

func (w *stopwatch) measure(chat *twitchtest.Channel, group, viewer, command, answer string) {
	w.pending = append(w.pending, awaited{group, command, time.Now(), regexp.MustCompile(answer)})
	chat.Say(viewer, command)
}

func (w *stopwatch) read(message twitchtest.Message) {
	w.pending = slices.DeleteFunc(w.pending, func(a awaited) bool {
		answered := !message.At.Before(a.typed) && slices.ContainsFunc(message.Replies(), a.answer.MatchString)
		if answered {
			w.add(a.group, message.At.Sub(a.typed))
		}
		return answered
	})
}

func (w *stopwatch) add(group string, wait time.Duration) {
	if w.taken == nil {
		w.taken = map[string][]time.Duration{}
	}
	w.taken[group] = append(w.taken[group], wait)
}

// seconds is a percentile of some groups together.
func (w *stopwatch) seconds(percent int, groups ...string) float64 {
	var all []time.Duration
	for _, group := range groups {
		all = append(all, w.taken[group]...)
	}
	return percentile(all, percent) / 1e6
}

// want logs the figures of some groups, and fails the test if their p99 is over the target.
func (w *stopwatch) want(t *testing.T, target float64, groups ...string) {
	t.Helper()
	p99 := w.seconds(99, groups...)
	t.Logf("%s: median %.2f s, p99 %.2f s", strings.Join(groups, ", "), w.seconds(50, groups...), p99)
	if p99 > target {
		t.Errorf("the target is %v s", target)
	}
}

func (w *stopwatch) wantNoneDropped(t *testing.T) {
	t.Helper()
	for _, a := range w.pending {
		t.Errorf("%q got no answer", a.command)
	}
}

const (
	busyBomb = "!run omegadestroyer forgotten-ciphers wires*2 button*2 keypad*2 simon-says*2 whos-on-first*3 " +
		"morse-code*2 complicated-wires*2 wire-sequence*2 maze*2 password*2 zen seed "
	busyPlayers = 20
	// waitLag is the network's, each way.
	waitLag = 20 * time.Millisecond
)

// questions has the start of the answer to each.
var questions = [][2]string{{"!bomb", "^Bomb"}, {"!edgework", "^Edgework"}, {"!modules", "^Modules"}, {"!rank", "@NAME "}, {"!top", "^Top"}, {"!claims", "^Claims"},
	{"!unclaimed", "^Unclaimed"}}

// busyChat is 20 players who claim modules and solve them by the manual.
type busyChat struct {
	*twitchRig
	crowd
	stopwatch
	random *rand.Rand
	owners map[int]string
	// between is called twenty times a second during play, unless it is nil. seated are those with a desk.
	between func()
	seated  map[string]bool
}

var claimPattern = regexp.MustCompile(`^@(\w+) #(\d+) .* is yours`)

func (c *busyChat) listen(d time.Duration) {
	c.pass(d)
	for _, message := range c.chat.Take() {
		c.read(message)
		c.Read(message.Replies()...)
		for _, reply := range message.Replies() {
			if m := claimPattern.FindStringSubmatch(reply); m != nil {
				c.owners[atoi(m[2])] = m[1]
			}
		}
	}
}

// unsolved lists the modules of one owner, or the free ones.
func (c *busyChat) unsolved(owner string) (numbers []int) {
	for i, module := range c.Modules {
		if !module.solved && c.owners[i+1] == owner {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}

func (c *busyChat) command(player string) {
	number := 1 + c.random.IntN(len(c.Modules))
	if open := slices.Concat(c.unsolved(player), c.unsolved("")); len(open) > 0 {
		number = open[0]
		if c.owners[number] != player {
			number = open[c.random.IntN(len(open))]
		}
	}
	ask := func(group, command, answer string) {
		if c.owners[number] == player && strings.HasPrefix(command, fmt.Sprint("!", number)) {
			group = "owners"
		}
		c.measure(c.chat, group, player, command, strings.NewReplacer("NAME", player, "#N", fmt.Sprint("#", number)).Replace(answer))
	}
	switch roll := c.random.IntN(100); {
	case roll < 45:
		// One move in three is wrong where it can be, so that the bomb lasts and the answers are long.
		advice := c.AdviceOn(number)
		move := cmp.Or(advice.Right, "view")
		if roll < 15 {
			move = cmp.Or(advice.Wrong, move)
		}
		ask("moves", fmt.Sprint("!", number, " ", move), `^#N |^Strike .* #N |@NAME `)
	case roll < 80:
		if c.random.IntN(2) == 0 {
			number = 1 + c.random.IntN(len(c.Modules))
		}
		ask("others", fmt.Sprint("!", number, " view"), `^#N |^Strike .* #N `)
	case roll < 90:
		if free := c.unsolved(""); len(free) > 0 {
			number = free[c.random.IntN(len(free))]
		}
		ask("others", fmt.Sprint("!", number, " claim"), `@NAME |^#N `)
	default:
		question := questions[c.random.IntN(len(questions))]
		ask("others", question[0], question[1])
	}
}

// play is a minute of one bomb, in which each player types once at a random time in every 10 s.
func (c *busyChat) play(seed int) {
	const ticks = 200
	c.owners = map[int]string{}
	c.chat.Say("chan", fmt.Sprint(busyBomb, seed))
	c.listen(3 * time.Second)
	for i := range c.Modules {
		c.chat.Say("chan", fmt.Sprintf("!%d view", i+1))
	}
	c.listen(45 * time.Second)
	for range 6 {
		var turns [ticks][]string
		for i := range busyPlayers {
			at := c.random.IntN(ticks)
			turns[at] = append(turns[at], fmt.Sprint("player", i))
		}
		for _, players := range turns {
			for _, player := range players {
				c.command(player)
			}
			if c.between != nil {
				c.between()
			}
			c.listen(10 * time.Second / ticks)
		}
	}
	c.listen(time.Minute)
	c.chat.Say("chan", "!bomb explode")
	c.listen(time.Minute)
}

func TestTwitchWaitOf20Players(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		r.server.SetLag(waitLag)
		r.start()
		r.pass(time.Second)
		c := busyChat{twitchRig: r, random: rand.New(rand.NewPCG(20, 23))}
		for seed := range 40 {
			c.play(1 + seed)
		}
		c.want(t, 3, "moves", "owners")
		c.want(t, 5, "moves", "owners", "others")
		c.wantNoneDropped(t)
	})
}

var readingPattern = regexp.MustCompile(`t=(\d+) `)

func TestTwitchWaitOfAnOwnerAmongOnlookers(t *testing.T) {
	withBot(t, func(t *testing.T, r *twitchRig) {
		const tick, ticks = 50 * time.Millisecond, 4000
		r.server.SetLag(waitLag)
		r.start()
		r.pass(time.Second)
		started := time.Now()
		r.ask("chan", "!run omega*8 seed 1", "Bomb started")
		r.ask("owner", "!1 claim", "is yours")
		random, w := rand.New(rand.NewPCG(8, 20)), stopwatch{}
		for i := range ticks {
			r.chat.Say(fmt.Sprint("viewer", random.IntN(200)), fmt.Sprintf("!%d %s", 1+random.IntN(8), []string{"watch", "view"}[i%2]))
			if i%97 == 96 {
				w.measure(r.chat, "the owner", "owner", fmt.Sprintf("!1 clear %08d", i), fmt.Sprintf(`^#1 .*input 00 00 %02d %02d`, i/100, i%100))
			}
			r.pass(tick)
			for _, message := range r.chat.Take() {
				w.read(message)
				for _, reply := range message.Replies() {
					// A watch ends with its last reading, and t steps every 2 s from 210.
					if readings := readingPattern.FindAllStringSubmatch(reply, -1); len(readings) > 1 {
						w.add("readings", message.At.Sub(started)-time.Duration(atoi(readings[len(readings)-1][1])-210)*2*time.Second)
					}
				}
			}
		}
		w.want(t, 3, "the owner")
		oldest := slices.Max(w.taken["readings"])
		t.Logf("%d watches, of which the oldest came %v after its end", len(w.taken["readings"]), oldest)
		if oldest > 10*time.Second {
			t.Error("the target is 10 s")
		}
	})
}
