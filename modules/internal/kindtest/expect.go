package kindtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/wording"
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

// Vectors checks that a kind explains every puzzle of a file to its answer.
func Vectors(t *testing.T, kind *modules.Kind, path string) {
	t.Helper()
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for i, line := range bytes.Split(bytes.TrimSpace(file), []byte("\n")) {
		var vector struct {
			Given  json.RawMessage `json:"given"`
			Answer string          `json:"answer"`
		}
		if err := json.Unmarshal(line, &vector); err != nil {
			t.Fatalf("line %d: %v", i+1, err)
		}
		working, err := kind.Explain(vector.Given)
		if err != nil || working.Answer != vector.Answer {
			t.Errorf("line %d: got %q, %v; want %q", i+1, working.Answer, err, vector.Answer)
		}
	}
}

// StepsInOrder checks that a working's steps contain each of the texts, in that order.
func StepsInOrder(t *testing.T, working modules.Working, texts ...string) {
	t.Helper()
	var steps strings.Builder
	for _, s := range working.Steps {
		fmt.Fprintf(&steps, "%s: %s\n", s.Title, s.Text)
	}
	rest := steps.String()
	for _, want := range texts {
		var found bool
		_, rest, found = strings.Cut(rest, want)
		if !found {
			t.Fatalf("%q is missing or out of order in\n%s", want, steps.String())
		}
	}
}

// Rejects checks that Kind.Explain refuses each puzzle with its cause, and also
// refuses JSON that is no puzzle.
func Rejects(t *testing.T, kind *modules.Kind, causes map[string]string) {
	t.Helper()
	for _, junk := range []string{``, `null`, `{}`, `[]`, `7`, `{"colour":"red"}`} {
		causes[junk] = ""
	}
	for puzzle, cause := range causes {
		if _, err := kind.Explain([]byte(puzzle)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s gives %v, want an error with %q", puzzle, err, cause)
		}
	}
}

// MaySolve checks which presses of a move lack NeverSolves, written as "-" for one that has it
// and "+" for one that does not.
func (tb *Table[M]) MaySolve(move, want string) {
	tb.T.Helper()
	presses, err := tb.Module.Plan(&tb.Bomb, move)
	if err != nil {
		tb.T.Fatalf("%q: %v", move, err)
	}
	tb.Equal(wording.List(presses, "", func(_ int, p modules.Press) string { return wording.Either(p.NeverSolves, "-", "+") }), want)
}
