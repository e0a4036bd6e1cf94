package kindtest

import (
	"errors"
	"strings"

	"defusebot/modules"
)

// Outcome is the result of a move.
type Outcome string

// The outcomes.
const (
	Typo    Outcome = "a typo"
	Refused Outcome = "a refusal"
	Made    Outcome = "a move"
	Strike  Outcome = "a strike"
	Solve   Outcome = "a solve"
)

// Load decodes a stored module, and checks that it would be stored the same again.
// Its bomb has an odd serial with a vowel, two batteries, and no indicators or ports.
func Load(t Tester, kind *modules.Kind, stored string) *Table[modules.Module] {
	t.Helper()
	tb := New[modules.Module](t, kind, 1)
	tb.Bomb.Edgework = modules.Edgework{Serial: "AB3DE7", Batteries: 2, Holders: 1}
	tb.load(stored)
	tb.Equal(tb.Stored(), stored)
	return tb
}

// Expect plays each move in turn, and checks its outcome.
func (tb *Table[M]) Expect(want Outcome, moves ...string) {
	tb.T.Helper()
	for _, move := range moves {
		got, strikes := Made, len(tb.Mistakes)
		switch err := tb.Try(move); {
		case errors.As(err, &modules.Typo{}):
			got = Typo
		case err != nil:
			got = Refused
		case len(tb.Mistakes) > strikes:
			got = Strike
		case tb.Bomb.Solved:
			got = Solve
		}
		if got != want {
			tb.T.Fatalf("%q is %s, want %s", move, got, want)
		}
	}
}

// Equal checks a text.
func (tb *Table[M]) Equal(got, want string) {
	tb.T.Helper()
	if got != want {
		tb.T.Fatalf("got  %q\nwant %q", got, want)
	}
}

// Shows checks that the display contains a text.
func (tb *Table[M]) Shows(want string) {
	tb.T.Helper()
	if got := tb.Display(); !strings.Contains(got, want) {
		tb.T.Fatalf("the display is %q, want %q in it", got, want)
	}
}

// Explains checks the answer of the module's working.
func (tb *Table[M]) Explains(want string) {
	tb.T.Helper()
	tb.Equal(tb.Module.Explain(&tb.Bomb).Answer, want)
}
