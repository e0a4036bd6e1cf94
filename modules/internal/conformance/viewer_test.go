package conformance

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"defusebot/modules"
	"defusebot/modules/catalog"
)

const (
	// feeders is how many Wires share a bomb with a boss.
	feeders = 3
	// longestGame is in lines, far more than any kind needs.
	longestGame = 5000
)

var (
	modulePattern   = regexp.MustCompile(`^#(\d+) [^:|]+?(?:: (.*)$| solved by )`)
	edgeworkPattern = regexp.MustCompile(`^Edgework: (\d+)B (\d+)H // (.*) // (.*) // (\w+)$`)
	strikePattern   = regexp.MustCompile(`^Strike (\d+)`)
)

// viewer plays a bomb from the manuals and what chat shows. Module 1 is the kind under test.
type viewer struct {
	game     *game
	modules  []seenModule
	edgework modules.Edgework
	strikes  int
	// result is the message that ended the bomb.
	result string
}

type seenModule struct {
	kind     *modules.Kind
	displays []string
	solved   bool
}

func startBomb(g *game, kind *modules.Kind, seed int) *viewer {
	v, entries := &viewer{game: g, modules: []seenModule{{kind: kind}}}, kind.ID
	for i := 0; kind.Boss() && i < feeders; i++ {
		v.modules, entries = append(v.modules, seenModule{kind: catalog.Find("wires")}), entries+" wires"
	}
	v.read(g.say(fmt.Sprintf("!run %s seed %d", entries, seed)))
	if v.edgework.Serial == "" {
		g.fail("no bomb started")
	}
	return v
}

func (v *viewer) read(messages []string) {
	for _, text := range messages {
		if m := modulePattern.FindStringSubmatch(text); m != nil {
			seen := &v.modules[atoi(m[1])-1]
			if strings.HasPrefix(text, "#"+m[1]+" "+seen.kind.Name+": ") {
				seen.displays = append(seen.displays, m[2])
			}
			seen.solved = seen.solved || strings.HasSuffix(m[0], " solved by ")
		} else if edgeworkPattern.MatchString(text) {
			v.readEdgework(text)
		} else if m := strikePattern.FindStringSubmatch(text); m != nil {
			v.strikes = atoi(m[1])
		} else if strings.HasPrefix(text, "Bomb defused") || strings.HasPrefix(text, "Bomb exploded") {
			v.result = text
		}
	}
}

func (v *viewer) readEdgework(line string) {
	typed, err := modules.ReadEdgework(line)
	if err == nil {
		v.edgework, err = typed.Clean()
	}
	if err != nil {
		v.game.fail("%v", err)
	}
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

// advice is what to type next, and on which module. With no Right, time has to
// pass. A boss with nothing to do gives way to the next module.
func (v *viewer) advice() (number int, advice modules.Advice) {
	sight := modules.Sight{Edgework: v.edgework, Strikes: v.strikes}
	for i, seen := range v.modules {
		if len(seen.displays) == 0 {
			return i + 1, modules.Advice{Right: "view"}
		}
		sight.Names = append(sight.Names, seen.kind.Name)
	}
	for i, seen := range v.modules {
		sight.Displays = seen.displays
		if seen.solved || strings.Contains(sight.Latest(), " waits for ") {
			continue
		}
		advice = seen.kind.Player(sight)
		if advice.Right != "" || !seen.kind.Boss() {
			return i + 1, advice
		}
	}
	return 0, modules.Advice{}
}

// send types a move, or waits if there is none. Alice plays module 1.
func (v *viewer) send(number int, move string) {
	line := "/wait 2s"
	if move != "" {
		line = fmt.Sprintf("%s: !%d %s", []string{"alice", "bob", "carol"}[(number-1)%3], number, move)
	}
	v.read(v.game.say(line))
}

// playOut plays the bomb to its end, and calls before ahead of each line.
func (v *viewer) playOut(before func()) {
	for lines := 0; v.result == ""; lines++ {
		before()
		number, advice := v.advice()
		v.send(number, advice.Right)
		if lines == longestGame {
			v.game.fail("the Player is stuck")
		}
	}
}

func (v *viewer) expectDefused(strikes int) {
	if !strings.HasPrefix(v.result, "Bomb defused") || v.strikes != strikes {
		v.game.fail("want a defusal with %d strikes", strikes)
	}
}
