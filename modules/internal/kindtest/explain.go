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
		if _, rest, found = strings.Cut(rest, want); !found {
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
