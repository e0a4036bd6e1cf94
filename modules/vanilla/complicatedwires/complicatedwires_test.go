package complicatedwires

import (
	"math/rand/v2"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestTheWholeAnswerSolvesAfterAStrike(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"wires":[{"colors":["white"],"led":false,"star":false},`+
		`{"colors":["red","blue"],"led":true,"star":true},{"colors":["red","white"],"led":true,"star":false},`+
		`{"colors":["blue"],"led":true,"star":false}]}`)
	table.Expect(kindtest.Typo, "cut 1 5", "cut", "cut red")
	table.Expect(kindtest.Strike, "cut 1 2 3")
	table.Shows("2 red+blue, LED on, star (cut) | 3 red+white, LED on, no star | 4")
	table.Expect(kindtest.Refused, "cut 1 2")
	table.Expect(kindtest.Solve, "cut 1 3")
	table.Explains("1 3")
}

func TestEveryDealHasAWireToCut(t *testing.T) {
	turn := &modules.Turn{Rand: rand.New(rand.NewPCG(1, 2))}
	turn.Edgework.Serial = "AB3DE7"
	for range 2000 {
		if m := deal(turn, "").(*module); wiresToCut(m.Wires, turn.Edgework) == nil {
			t.Fatalf("nothing to cut in %v", m.Wires)
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"wires":[{"colors":["green"]}]}`:                                           `wire 1: colors has "green"`,
		`{"wires":[{"colors":["red","Red"]}]}`:                                       "red twice",
		`{"wires":[{"colors":["red"],"lit":true}]}`:                                  `unknown field "lit"`,
		`{"wires":[{"colors":["red"]}]}`:                                             "serial",
		`{"wires":[{"colors":["white"],"led":true}],"edgework":{"serial":"AB3DE7"}}`: "no wire needs cutting",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"wires":[{"colors":["white"],"led":false,"star":true},`+
		`{"colors":["red"],"led":false,"star":false},{"colors":["red","white"],"led":true,"star":false},`+
		`{"colors":["blue"],"led":true,"star":false}]}`)
	table.Bomb.Edgework.Plates = [][]string{{"Serial"}}
	table.Teaches("letters C S B P | answer 1 3")
	table.Traces("letters", "dscd", "LED and star swapped")
	table.Traces("answer", "1 2 3", "the serial read as even")
	table.Traces("answer", "1", "holders counted instead of batteries")
	table.Traces("answer", "cut 1 3 4", "a serial port taken for a parallel one")
	table.Expect(kindtest.Strike, "cut 1 2 3")
	table.Equal(table.Mistakes[0].Slip, "the serial read as even")
	table.Learn()
}
