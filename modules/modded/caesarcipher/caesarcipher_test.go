package caesarcipher

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

// The answers are those of Eluminate's own script.
func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

// The bomb's offset is +1.
const stored = `{"screen":"ZTYHQ","keys":"KUZARIMSONJF"}`

func TestAnEntryIsFiveKeysInOneMove(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Shows("screen ZTYHQ | keys K U Z A / R I M S / O N J F")
	table.Expect(kindtest.Typo, "auzir", "press auzi", "press auzirk", "press auzib", "press auzir now", "press auzi1", "press nazis", "press f u k k z")
	table.Expect(kindtest.Strike, "press rizua")
	table.Expect(kindtest.Solve, "press, a, u, z, i, r")
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Teaches("offset 1 | answer AUZIR")
	table.Traces("offset", "+2", "the serial's vowel left out")
	table.Traces("offset", "0", "holders counted instead of batteries")
	table.Traces("answer", "ysxgp", "the letters moved in the wrong direction")
	table.Traces("answer", "press bvajs", "the serial's vowel left out")
	table.Expect(kindtest.Strike, "press auzri")
	table.Equal(table.Mistakes[0].Slip, "two characters swapped")
	table.Bomb.Edgework.Lit, table.Bomb.Edgework.Plates = []string{"NSA"}, [][]string{{"Parallel"}}
	table.Teaches("offset 0 | answer ZTYHQ")
	table.Traces("answer", "auzir", "the lit NSA with a Parallel port overlooked")
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"display":"AB1DE"}`:              "display needs 5 letters",
		`{"display":"abcde","keys":"abc"}`: "keys needs 12 letters",
		`{"display":"zzzzz","keys":"abcdefghijkl","edgework":{"serial":"BB3DD7"}}`: "lacks a letter",
	})
}

func TestExplainReadsWhatTheDisplayPrints(t *testing.T) {
	working, err := Kind.Explain([]byte(`{"display":"ZTYHQ","keys":"K U Z A / R I M S / O N J F","edgework":{"serial":"AB3DE7","batteries":2,"holders":1}}`))
	if err != nil || working.Answer != "AUZIR" {
		t.Errorf("got %q, %v", working.Answer, err)
	}
}
