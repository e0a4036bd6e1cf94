package forgottenciphers

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
)

const vectorFile = "testdata/forgotten-ciphers.jsonl"

type vector struct {
	Given   typedPuzzle `json:"given"`
	Answer  string      `json:"answer"`
	Working struct {
		Keyword    string `json:"keyword"`
		Matrix     matrix `json:"matrix"`
		BeforeHill string `json:"before_hill"`
	} `json:"working"`
}

func TestEveryVectorSolvesInPlayByTheRealModulesWorking(t *testing.T) {
	file, err := os.ReadFile(vectorFile)
	if err != nil {
		t.Fatal(err)
	}
	lines := slices.Collect(bytes.Lines(file))
	if len(lines) != 80 {
		t.Fatalf("%d vectors, want 80", len(lines))
	}
	for i, line := range lines {
		var v vector
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		s, err := solve(v.Given.pages(), v.Given.Edgework, v.Given.Fair)
		if w := v.Working; err != nil || s.huffman.keyword != w.Keyword || s.hill.matrix != w.Matrix || s.rgba.decrypted != w.BeforeHill {
			t.Errorf("line %d: %s, %v; want %+v", i+1, s.working().Summary, err, w)
		}

		word, digit, _ := strings.Cut(v.Answer, " ")
		tb := newTable(t, 1)
		tb.Module = &module{Word: word, Pages: v.Given.pages()}
		tb.Bomb = modules.Bomb{
			Edgework: v.Given.Edgework,
			Kinds:    slices.Repeat([]*modules.Kind{{Name: "Unfair Cipher"}}, v.Given.Fair),
		}
		tb.Move("unlock at " + digit)
		// Plan refuses a few of the real module's words, which the bot never deals.
		turn := &modules.Turn{Bomb: tb.Bomb}
		for _, letter := range word {
			for _, button := range buttonsFor(letter) {
				tb.Module.Press(turn, button)
			}
		}
		tb.Module.Press(turn, inner)
		if tb.Mistakes != nil || len(turn.Effects) != 1 || turn.Effects[0].Type != modules.SolveEffect {
			t.Errorf("line %d: %+v, %+v", i+1, tb.Mistakes, turn.Effects)
		}
	}
}
