// Package kindtest holds what the tests of every kind share.
package kindtest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"defusebot/modules"
)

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

// StepsInOrder checks that a working's steps hold each of the texts, in that order.
func StepsInOrder(t *testing.T, working modules.Working, texts ...string) {
	t.Helper()
	var steps strings.Builder
	for _, s := range working.Steps {
		fmt.Fprintf(&steps, "%s: %s\n", s.Title, s.Text)
	}
	rest := steps.String()
	for _, want := range texts {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing or out of order in\n%s", want, steps.String())
		}
	}
}

// Tester is what *testing.T and *rapid.T share.
type Tester interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Reload returns a module as it comes back from the store.
func Reload(t Tester, kind *modules.Kind, module modules.Module) modules.Module {
	t.Helper()
	stored, err := json.Marshal(module)
	loaded := kind.New()
	if err != nil || json.Unmarshal(stored, loaded) != nil {
		t.Fatalf("cannot save and load %s: %v", stored, err)
	}
	return loaded
}
