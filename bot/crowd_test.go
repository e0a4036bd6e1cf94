package bot

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

var (
	startedPattern  = regexp.MustCompile(`^Bomb started: (\d+) modules?,`)
	edgeworkPattern = regexp.MustCompile(`^Edgework: (\d+)B (\d+)H // (.*) // (.*) // (\w+)$`)
	platePattern    = regexp.MustCompile(`\[(.*?)\]`)
	displayPattern  = regexp.MustCompile(`^#(\d+) ([^:|]+): (.*)$`)
	solvedPattern   = regexp.MustCompile(`^#(\d+) [^:]+ solved by `)
	resetPattern    = regexp.MustCompile(`^#(\d+) [^:]+ reset by `)
	strikePattern   = regexp.MustCompile(`^Strike (\d+)`)
)

// crowd knows the manuals and nothing else: all that it learns of a bomb is what it
// reads in chat.
type crowd struct {
	seats    []seat
	edgework modules.Edgework
	strikes  int
	// result is the message that ended the bomb.
	result string
}

type seat struct {
	// kind is nil until the module has been seen.
	kind     *modules.Kind
	displays []string
	solved   bool
}

func (c *crowd) read(messages ...string) {
	for _, text := range messages {
		if m := startedPattern.FindStringSubmatch(text); m != nil {
			*c = crowd{seats: make([]seat, atoi(m[1]))}
		} else if m := edgeworkPattern.FindStringSubmatch(text); m != nil {
			c.edgework = readEdgework(m[1:])
		} else if m := displayPattern.FindStringSubmatch(text); m != nil && catalog.Find(m[2]) != nil {
			s := &c.seats[atoi(m[1])-1]
			s.kind, s.displays = catalog.Find(m[2]), append(s.displays, m[3])
		} else if m := solvedPattern.FindStringSubmatch(text); m != nil {
			c.seats[atoi(m[1])-1].solved = true
		} else if m := resetPattern.FindStringSubmatch(text); m != nil {
			c.seats[atoi(m[1])-1].displays = nil
		} else if m := strikePattern.FindStringSubmatch(text); m != nil {
			c.strikes = atoi(m[1])
		} else if strings.HasPrefix(text, "Bomb defused") || strings.HasPrefix(text, "Bomb exploded") {
			c.result = text
		}
	}
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func readEdgework(fields []string) modules.Edgework {
	e := modules.Edgework{Batteries: atoi(fields[0]), Holders: atoi(fields[1]), Serial: fields[4]}
	for indicator := range strings.FieldsSeq(strings.Trim(fields[2], "-")) {
		if label, lit := strings.CutPrefix(indicator, "*"); lit {
			e.Lit = append(e.Lit, label)
		} else {
			e.Unlit = append(e.Unlit, label)
		}
	}
	for _, plate := range platePattern.FindAllStringSubmatch(fields[3], -1) {
		ports := []string{}
		if plate[1] != "Empty" {
			ports = strings.Split(plate[1], ", ")
		}
		e.Plates = append(e.Plates, ports)
	}
	return e
}

// advice is what to type next on module number. With no Right, time has to pass.
// The crowd works on one module at a time, and a boss that wants a code comes first.
func (c *crowd) advice() (number int, advice modules.Advice) {
	if unseen := slices.IndexFunc(c.seats, func(s seat) bool { return s.kind == nil }); unseen >= 0 {
		return unseen + 1, modules.Advice{Right: "view"}
	}
	for _, bosses := range []bool{true, false} {
		for i, s := range c.seats {
			if s.solved || s.kind.Boss != bosses {
				continue
			}
			if advice = c.adviceOn(i + 1); advice.Right != "" || !bosses {
				return i + 1, advice
			}
		}
	}
	return 0, modules.Advice{}
}

// adviceOn needs every module to have been seen.
func (c *crowd) adviceOn(number int) modules.Advice {
	s := c.seats[number-1]
	sight := modules.Sight{Displays: s.displays, Edgework: c.edgework, Strikes: c.strikes}
	if s.solved || len(s.displays) > 0 && strings.Contains(sight.Latest(), " waits for ") {
		return modules.Advice{}
	}
	if len(s.displays) == 0 {
		return modules.Advice{Right: "view"}
	}
	for _, other := range c.seats {
		sight.Names = append(sight.Names, other.kind.Name)
	}
	return s.kind.Player(sight)
}

var crowdNames = []string{"alice", "bob", "carol"}

// scriptLine is a move, or a wait if there is none.
func scriptLine(number int, move string) string {
	if move == "" {
		return "/wait 2s"
	}
	return fmt.Sprintf("%s: !%d %s", crowdNames[(number-1)%len(crowdNames)], number, move)
}

// longestGame is in lines, far more than any bomb of the tests needs.
const longestGame = 5000

// playOut plays the bomb to its end. Before each line it calls between, if set.
func (c *crowd) playOut(tb *table, between func()) {
	tb.t.Helper()
	for lines := 0; c.result == ""; lines++ {
		if between != nil {
			between()
		}
		number, advice := c.advice()
		c.read(tb.say(scriptLine(number, advice.Right))...)
		if lines == longestGame {
			tb.t.Fatalf("the crowd is stuck:\n%.3000s", &tb.transcript)
		}
	}
}

// startBomb has the streamer type a "!run" line.
func startBomb(tb *table, order string, seed int) *crowd {
	tb.t.Helper()
	c := &crowd{}
	if c.read(tb.say(fmt.Sprintf("!run %s seed %d", order, seed))...); c.seats == nil {
		tb.t.Fatalf("no bomb started:\n%s", &tb.transcript)
	}
	return c
}

func (c *crowd) expectDefused(tb *table, strikes int) {
	tb.t.Helper()
	if !strings.HasPrefix(c.result, "Bomb defused") || c.strikes != strikes {
		tb.t.Fatalf("want a defusal with %d strikes:\n%s", strikes, &tb.transcript)
	}
}
