package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

// The replies that the crowd reads.
var (
	startedPattern  = regexp.MustCompile(`^Bomb started: (\d+) modules?,`)
	edgeworkPattern = regexp.MustCompile(`^Edgework: (\d+)B (\d+)H // (.*) // (.*) // (\w+)$`)
	displayPattern  = regexp.MustCompile(`^#(\d+) ([^:|]+): (.*)$`)
	solvedPattern   = regexp.MustCompile(`^#(\d+) [^:]+ solved by `)
	resetPattern    = regexp.MustCompile(`^#(\d+) [^:]+ reset by `)
	endedPattern    = regexp.MustCompile(`^Bomb (defused|exploded|ended)`)
	strikePattern   = regexp.MustCompile(`^Strike (\d+)`)
)

// crowd plays a bomb by the manuals. It learns about the bomb only from chat text.
type crowd struct {
	Modules  []knownModule
	edgework modules.Edgework
	Strikes  int
	// Result is the message that ended the bomb.
	Result string
}

// knownModule is what the crowd knows of one module.
type knownModule struct {
	// Kind is nil until the module has been seen.
	Kind     *modules.Kind
	displays []string
	solved   bool
}

// Read takes in the bot's replies.
func (c *crowd) Read(messages ...string) {
	for _, text := range messages {
		if m := startedPattern.FindStringSubmatch(text); m != nil {
			*c = crowd{Modules: make([]knownModule, atoi(m[1]))}
		} else if edgeworkPattern.MatchString(text) {
			c.edgework = must(must(modules.ReadEdgework(text)).Clean())
		} else if m := displayPattern.FindStringSubmatch(text); m != nil && catalog.Find(m[2]) != nil {
			s := &c.Modules[atoi(m[1])-1]
			s.Kind, s.displays = catalog.Find(m[2]), append(s.displays, m[3])
		} else if m := solvedPattern.FindStringSubmatch(text); m != nil {
			c.Modules[atoi(m[1])-1].solved = true
		} else if m := resetPattern.FindStringSubmatch(text); m != nil {
			c.Modules[atoi(m[1])-1].displays = nil
		} else if m := strikePattern.FindStringSubmatch(text); m != nil {
			c.Strikes = atoi(m[1])
		} else if endedPattern.MatchString(text) {
			c.Result = text
		}
	}
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// Advice is what to type next on module number. With no Right, time has to pass.
// The crowd works on one module at a time, and a boss that wants a code comes first.
func (c *crowd) Advice() (number int, advice modules.Advice) {
	if unseen := slices.IndexFunc(c.Modules, func(s knownModule) bool { return s.Kind == nil }); unseen >= 0 {
		return unseen + 1, modules.Advice{Right: "view"}
	}
	for _, bosses := range []bool{true, false} {
		for i, s := range c.Modules {
			if s.solved || s.Kind.Boss() != bosses {
				continue
			}
			advice = c.AdviceOn(i + 1)
			if advice.Right != "" || !bosses {
				return i + 1, advice
			}
		}
	}
	return 0, modules.Advice{}
}

// AdviceOn is what to type on one module. Every module must have been seen.
func (c *crowd) AdviceOn(number int) modules.Advice {
	s := c.Modules[number-1]
	sight := modules.Sight{Displays: s.displays, Edgework: c.edgework, Strikes: c.Strikes}
	if s.solved || len(s.displays) > 0 && strings.Contains(sight.Latest(), " waits for ") {
		return modules.Advice{}
	}
	if len(s.displays) == 0 {
		return modules.Advice{Right: "view"}
	}
	for _, other := range c.Modules {
		sight.Names = append(sight.Names, other.Kind.Name)
	}
	return s.Kind.Player(sight)
}

var crowdNames = []string{"alice", "bob", "carol"}

// scriptLine is a viewer's move, or a wait if move is empty.
func scriptLine(number int, move string) string {
	if move == "" {
		return "/wait 2s"
	}
	return fmt.Sprintf("%s: !%d %s", crowdNames[(number-1)%len(crowdNames)], number, move)
}
