package omegadestroyer

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"

	"defusebot/modules/internal/kindtest"
)

// The answers were computed by the script of mythers45's OmegaDestroyer 1.1.0,
// run outside the game.
const vectorFile = "testdata/omegadestroyer.jsonl"

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, vectorFile) }

type vector struct {
	Given struct {
		T     int    `json:"t"`
		Pains [4]int `json:"pains"`
	} `json:"given"`
	Answer  string `json:"answer"`
	Working struct {
		quadratic
		K           int    `json:"k"`
		Ciphered    string `json:"cv"`
		BlackCipher string `json:"black_cipher_answer"`
	} `json:"working"`
}

func readVectors(t *testing.T) []vector {
	t.Helper()
	file, err := os.ReadFile(vectorFile)
	if err != nil {
		t.Fatal(err)
	}
	var vectors []vector
	for line := range bytes.Lines(file) {
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		vectors = append(vectors, v)
	}
	if len(vectors) != 80 {
		t.Fatalf("%d vectors, want 80", len(vectors))
	}
	return vectors
}

func TestVectorsWithBothReflectorReadings(t *testing.T) {
	for i, v := range readVectors(t) {
		s := solve(v.Working.quadratic, kyber{K: v.Working.K, Pains: v.Given.Pains}, v.Given.T)
		got := [3]string{s.omega.output, s.password, s.otherPassword}
		if want := [3]string{v.Working.Ciphered, v.Answer, v.Working.BlackCipher}; got != want {
			t.Errorf("line %d: C_v and passwords are %v, want %v", i+1, got, want)
		}
	}
}
