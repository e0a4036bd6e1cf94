package bot

import (
	"fmt"
	"strings"

	"defusebot/bot/internal/bottest"
)

// crowd plays on a table.
type crowd struct{ bottest.Crowd }

// longestGame is in lines, far more than any bomb of the tests needs.
const longestGame = 5000

// playOut plays the bomb to its end. Before each line it calls between, if set.
func (c *crowd) playOut(tb *table, between func()) {
	tb.t.Helper()
	for lines := 0; c.Result == ""; lines++ {
		if between != nil {
			between()
		}
		number, advice := c.Advice()
		c.Read(tb.say(bottest.ScriptLine(number, advice.Right))...)
		if lines == longestGame {
			tb.t.Fatalf("the crowd is stuck:\n%.3000s", &tb.transcript)
		}
	}
}

// startBomb has the streamer type a "!run" line.
func startBomb(tb *table, arguments string, seed int) *crowd {
	tb.t.Helper()
	c := &crowd{}
	if c.Read(tb.say(fmt.Sprintf("!run %s seed %d", arguments, seed))...); c.Modules == nil {
		tb.t.Fatalf("no bomb started:\n%s", &tb.transcript)
	}
	return c
}

func (c *crowd) expectDefused(tb *table, strikes int) {
	tb.t.Helper()
	if !strings.HasPrefix(c.Result, "Bomb defused") || c.Strikes != strikes {
		tb.t.Fatalf("want a defusal with %d strikes:\n%s", strikes, &tb.transcript)
	}
}
