// Package playtest plays moves on a stored vanilla module, for its tests.
package playtest

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"defusebot/modules"
)

// Outcome is what a move comes to.
type Outcome string

// The outcomes.
const (
	Typo    Outcome = "a typo"
	Refused Outcome = "a refusal"
	Made    Outcome = "a move"
	Strike  Outcome = "a strike"
	Solve   Outcome = "a solve"
)

// Table holds one module. Its bomb has an odd serial with a vowel, two
// batteries, and neither indicators nor ports.
type Table struct {
	Turn   modules.Turn
	Module modules.Module
	t      *testing.T
}

// Load decodes a stored module, and checks that it would be stored the same again.
func Load(t *testing.T, kind *modules.Kind, stored string) *Table {
	t.Helper()
	table := &Table{Module: kind.New(), t: t}
	table.Turn.Edgework = modules.Edgework{Serial: "AB3DE7", Batteries: 2, Holders: 1}
	table.Turn.Rand = rand.New(rand.NewPCG(1, 2))
	if err := json.Unmarshal([]byte(stored), table.Module); err != nil {
		t.Fatal(err)
	}
	if again, err := json.Marshal(table.Module); err != nil || string(again) != stored {
		t.Fatalf("stored again as %s, %v", again, err)
	}
	return table
}

// Expect plays each move in turn, and checks its outcome. No press waits.
func (table *Table) Expect(want Outcome, moves ...string) {
	table.t.Helper()
	for _, move := range moves {
		if got := table.play(move); got != want {
			table.t.Fatalf("%q is %s, want %s", move, got, want)
		}
	}
}

func (table *Table) play(move string) Outcome {
	turn := &table.Turn
	presses, err := table.Module.Plan(&turn.Bomb, move)
	if errors.As(err, &modules.Typo{}) {
		return Typo
	}
	if err != nil {
		return Refused
	}
	turn.Effects = nil
	for _, press := range presses {
		table.Module.Press(turn, press.Button)
		if len(turn.Effects) == 0 {
			continue
		}
		if turn.Solved = turn.Effects[0].Type == modules.SolveEffect; turn.Solved {
			return Solve
		}
		turn.Strikes++
		return Strike
	}
	return Made
}

// Text is the module's display.
func (table *Table) Text() string { return table.Module.View(&table.Turn.Bomb).Face.Text() }

// Shows checks that the display holds a text.
func (table *Table) Shows(want string) {
	table.t.Helper()
	if got := table.Text(); !strings.Contains(got, want) {
		table.t.Fatalf("the display is %q, want %q in it", got, want)
	}
}

// Explains checks the answer of the module's working.
func (table *Table) Explains(want string) {
	table.t.Helper()
	if got := table.Module.Explain(&table.Turn.Bomb).Answer; got != want {
		table.t.Fatalf("the working ends in %q, want %q", got, want)
	}
}

// Rejects checks that Kind.Explain refuses each puzzle with its cause, and
// also refuses what is no puzzle at all.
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
