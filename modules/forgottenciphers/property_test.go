package forgottenciphers

import (
	"flag"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"defusebot/modules"
)

func TestMain(m *testing.M) {
	// The command line is parsed later, so -rapid.seed still has the last word.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

var moveWords = rapid.SampledFrom([]string{
	"l", "u", "r", "d", "l u r", "r r r", "inner", "outer", "screen", "press", "press lurd", "at", "at 7", "on 12:34", "07",
	"unlock at 3", "type fluent", "submit fluent", "submit", "type", "broken", "then", ";",
})

func TestAnyPlayLeavesItSolvableFromChat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tb := newTable(t, rapid.Uint64().Draw(t, "seed"))
		for _, words := range rapid.SliceOfN(rapid.SliceOfN(moveWords, 1, 3), 10, 60).Draw(t, "moves") {
			before := *tb.Module
			if err := tb.Try(strings.Join(words, " ")); err != nil && *tb.Module != before {
				t.Fatalf("%q was refused, but changed the module", words)
			}
			if entry := tb.Module.Panel.Entry; len(entry) > wordLength || modules.OffensiveSpelling(entry) {
				t.Fatalf("%q shows %s", words, entry)
			}
			if tb.Bomb.Solved {
				return
			}
		}
		tb.finish()
	})
}

func TestThePlayersWrongMovesStrike(t *testing.T) {
	tb := newTable(t, 1)
	tb.Look("view all")
	tb.Move("outer")
	tb.Move(tb.Advice().Wrong)
	tb.Move(tb.Advice().Wrong)
	if len(tb.Mistakes) != 2 {
		t.Fatalf("the strikes are %+v", tb.Mistakes)
	}
	tb.finish()
}
