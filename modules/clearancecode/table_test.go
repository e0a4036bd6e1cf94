package clearancecode

import (
	"math/rand/v2"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// table stands in for the game around one module, and keeps what chat would read.
type table struct {
	t        kindtest.Tester
	module   modules.Module
	bomb     modules.Bomb
	rand     *rand.Rand
	settings string
	chat     []string
	mistakes []modules.Mistake
	points   int
}

func newTable(t kindtest.Tester, seed uint64, settings string, feeders int) *table {
	tb := &table{t: t, bomb: modules.Bomb{Feeders: feeders}, rand: rand.New(rand.NewPCG(seed, 0)), settings: settings}
	tb.reset()
	return tb
}

func (tb *table) reset() {
	tb.chat = nil
	tb.turn(func(t *modules.Turn) { tb.module = Kind.Deal(t, tb.settings) })
}

// turn carries out a change, and then saves and loads the module.
func (tb *table) turn(change func(*modules.Turn)) []modules.Effect {
	t := &modules.Turn{Bomb: tb.bomb, Rand: tb.rand}
	change(t)
	tb.module = kindtest.Reload(tb.t, Kind, tb.module)
	for _, e := range t.Effects {
		tb.points += e.Points
		switch e.Type {
		case modules.PostEffect, modules.AlertEffect:
			tb.chat = append(tb.chat, e.Text)
		case modules.StrikeEffect:
			tb.mistakes, tb.chat = append(tb.mistakes, e.Mistake), append(tb.chat, tb.display())
		case modules.SolveEffect:
			tb.bomb.Solved = true
		}
	}
	return t.Effects
}

func (tb *table) feed(forced bool) []modules.Effect {
	tb.bomb.Feeders--
	return tb.turn(func(t *modules.Turn) { tb.module.(modules.Boss).Fed(t, forced) })
}

func (tb *table) move(move string) {
	tb.t.Helper()
	presses, err := tb.module.Plan(&tb.bomb, move)
	if err != nil {
		tb.t.Fatalf("%q at %q: %v", move, tb.display(), err)
	}
	tb.turn(func(t *modules.Turn) { tb.module.Press(t, presses[0].Button) })
}

func (tb *table) face() modules.Face { return tb.module.View(&tb.bomb).Face }

func (tb *table) display() string { return tb.face().Text() }

func (tb *table) advice() modules.Advice { return Kind.Player(modules.Sight{Displays: tb.chat}) }

// finish solves the feeders one at a time, entering each code first.
func (tb *table) finish() {
	tb.t.Helper()
	for strikes := len(tb.mistakes); !tb.bomb.Solved; {
		if right := tb.advice().Right; right != "" {
			tb.move(right)
		} else if tb.bomb.Feeders > 0 {
			tb.feed(false)
		} else {
			tb.t.Fatalf("stuck at %q", tb.display())
		}
		if len(tb.mistakes) > strikes {
			tb.t.Fatalf("right play struck: %+v", tb.mistakes[strikes])
		}
	}
}
