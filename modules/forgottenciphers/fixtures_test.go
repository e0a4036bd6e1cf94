package forgottenciphers

import (
	"math/rand/v2"
	"time"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

type table struct{ *kindtest.Table[*module] }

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
	tb := &table{&kindtest.Table[*module]{T: t, Kind: Kind, Bomb: turn.Bomb, Rand: turn.Rand}}
	tb.Deal("")
	return tb
}

// knownPages are the first vector's: the word is BROKEN, and the unlock digit 4.
var knownPages = []string{
	"page 1 | top: HDQVJG | right: MODULE ID: 1 ; STRIKE(S): 0",
	"page 2 | top: FDNCDFCCCCEHCCCCH ; HCEGJHCCCCECEFFHC ; LCJCCCFCFJHCCCEFC | right: HCLCEFDFCCEFCHCCE ; FCFHGJCJCJCJCJ",
	"page 3 | top: BLOWFISH CERVIX ; PRIDE SMOKING ; QUOTES COZY | right: WALNUT JAB | LEDs: Gray Teal Aqua Lime Salmon Yellow",
	"page 4 | top: NONE ; TL BR BL TR ; BR | right: O and / ; o, literally | LEDs: Mint Maya Salmon",
}

func knownTable(t kindtest.Tester) *table {
	tb := &table{kindtest.New[*module](t, Kind, 1)}
	tb.Module = &module{Word: "BROKEN"}
	tb.Bomb = modules.Bomb{
		Edgework: modules.Edgework{
			Serial: "0E6NA2", Lit: []string{"FRK", "MSA"}, Unlit: []string{"FRQ"}, Plates: [][]string{{"DVI-D", "Stereo RCA"}, {}},
		},
		Kinds: []*modules.Kind{Kind},
		Clock: time.Hour,
	}
	for i, text := range knownPages {
		tb.Module.Pages[i] = readFace(text).page
	}
	return tb
}

func unlockedTable(t kindtest.Tester) *table {
	tb := knownTable(t)
	tb.Move("unlock at 4")
	return tb
}

// shows makes a move, and checks the display after it.
func (tb *table) shows(move, want string) {
	tb.T.Helper()
	tb.Move(move)
	if tb.Display() != want {
		tb.T.Fatalf("after %q:\ngot  %q\nwant %q", move, tb.Display(), want)
	}
}

// pages splits the answer to a look.
func (tb *table) pages(command string) []string {
	return splitPages(tb.Look(command))
}

func (tb *table) finish() {
	tb.T.Helper()
	tb.Look("view")
	tb.Finish(10 * time.Second)
}
