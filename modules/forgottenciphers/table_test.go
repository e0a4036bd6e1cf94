package forgottenciphers

import (
	"math/rand/v2"
	"strings"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// table stands in for the game around one module, and keeps what chat would read.
type table struct {
	t        kindtest.Tester
	module   *module
	bomb     modules.Bomb
	chat     []string
	mistakes []modules.Mistake
	points   int
}

var otherKind = &modules.Kind{ID: "wires", Name: "Wires"}

// dealTurn is the first turn of a module, on a bomb with up to two more of its kind before it.
func dealTurn(seed uint64) *modules.Turn {
	r := rand.New(rand.NewPCG(seed, 0))
	kinds := []*modules.Kind{otherKind, Kind, otherKind, Kind, Kind}[:2+r.IntN(4)]
	index := len(kinds) - 1
	if kinds[index] != Kind {
		index--
	}
	return &modules.Turn{Bomb: modules.Bomb{Edgework: modules.DealEdgework(r), Kinds: kinds, Index: index, Clock: time.Hour}, Rand: r}
}

func newTable(t kindtest.Tester, seed uint64) *table {
	turn := dealTurn(seed)
	return &table{t: t, module: Kind.Deal(turn, "").(*module), bomb: turn.Bomb}
}

// knownPages are the first vector's: the word is BROKEN, and the unlock digit 4.
var knownPages = []string{
	"page 1 | top: HDQVJG | right: MODULE ID: 1 ; STRIKE(S): 0",
	"page 2 | top: FDNCDFCCCCEHCCCCH ; HCEGJHCCCCECEFFHC ; LCJCCCFCFJHCCCEFC | right: HCLCEFDFCCEFCHCCE ; FCFHGJCJCJCJCJ",
	"page 3 | top: BLOWFISH CERVIX ; PRIDE SMOKING ; QUOTES COZY | right: WALNUT JAB | LEDs: Gray Teal Aqua Lime Salmon Yellow",
	"page 4 | top: NONE ; TL BR BL TR ; BR | right: O and / ; o, literally | LEDs: Mint Maya Salmon",
}

func knownTable(t kindtest.Tester) *table {
	tb := &table{t: t, module: &module{Word: "BROKEN"}, bomb: modules.Bomb{
		Edgework: modules.Edgework{
			Serial: "0E6NA2", Lit: []string{"FRK", "MSA"}, Unlit: []string{"FRQ"}, Plates: [][]string{{"DVI-D", "Stereo RCA"}, {}},
		},
		Kinds: []*modules.Kind{Kind},
		Clock: time.Hour,
	}}
	for i, text := range knownPages {
		tb.module.Pages[i] = readFace(text).page
	}
	return tb
}

func unlockedTable(t kindtest.Tester) *table {
	tb := knownTable(t)
	tb.move("unlock at 4")
	return tb
}

// try makes a move, and runs the clock down to each time that it waits for.
func (tb *table) try(move string) error {
	presses, err := tb.module.Plan(&tb.bomb, move)
	if err != nil {
		return err
	}
	for _, press := range presses {
		tb.await(press.Wait)
		if !tb.press(press.Button) {
			break
		}
	}
	tb.chat = append(tb.chat, tb.display())
	return nil
}

func (tb *table) await(wait *modules.Wait) {
	switch {
	case wait == nil:
	case wait.For == modules.ForClock:
		tb.bomb.Clock = wait.Time
	default:
		tb.bomb.Clock = 30*time.Minute + time.Duration(wait.Numbers[0])*time.Second
	}
}

// press saves and loads the module afterwards, and reports whether a move may go on.
func (tb *table) press(button string) bool {
	turn := &modules.Turn{Bomb: tb.bomb}
	tb.module.Press(turn, button)
	tb.module = kindtest.Reload(tb.t, Kind, tb.module).(*module)
	for _, e := range turn.Effects {
		if e.Type == modules.SolveEffect {
			tb.bomb.Solved, tb.points = true, e.Points
		} else {
			tb.mistakes = append(tb.mistakes, e.Mistake)
			tb.bomb.Strikes++
		}
	}
	return len(turn.Effects) == 0
}

func (tb *table) move(move string) {
	tb.t.Helper()
	if err := tb.try(move); err != nil {
		tb.t.Fatalf("%q at %q: %v", move, tb.display(), err)
	}
}

// look returns the pages of the answer, or else the display.
func (tb *table) look(command string) []string {
	tb.t.Helper()
	answer, err := tb.module.Look(&tb.bomb, command)
	if err != nil {
		tb.t.Fatalf("%q: %v", command, err)
	}
	if answer.Text == "" {
		answer.Text = tb.display()
	}
	tb.chat = append(tb.chat, answer.Text)
	return strings.Split(answer.Text, pageSeparator)
}

func (tb *table) face() modules.Face { return tb.module.View(&tb.bomb).Face }

func (tb *table) display() string { return tb.face().Text() }

// shows makes a move, and checks the display after it.
func (tb *table) shows(move, want string) {
	tb.t.Helper()
	if tb.move(move); tb.display() != want {
		tb.t.Fatalf("after %q:\ngot  %q\nwant %q", move, tb.display(), want)
	}
}

func (tb *table) advice() modules.Advice {
	return Kind.Player(modules.Sight{Displays: tb.chat, Edgework: tb.bomb.Edgework, Strikes: tb.bomb.Strikes, Names: namesOn(&tb.bomb)})
}

// finish follows the Player, who reads only chat, to a solve without a strike.
func (tb *table) finish() {
	tb.t.Helper()
	tb.look("view")
	for turns, strikes := 0, len(tb.mistakes); !tb.bomb.Solved; turns++ {
		if right := tb.advice().Right; strings.HasPrefix(right, "view") {
			tb.look(right)
		} else {
			tb.move(right)
		}
		if len(tb.mistakes) > strikes || turns > 10 {
			tb.t.Fatalf("the Player is at %q after %d turns, with the strikes %+v", tb.display(), turns, tb.mistakes[strikes:])
		}
	}
}
