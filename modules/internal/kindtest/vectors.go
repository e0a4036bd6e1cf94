// Package kindtest holds what the tests of every kind share.
package kindtest

import (
	"bytes"
	"encoding/json"
	"os"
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
