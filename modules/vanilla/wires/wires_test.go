package wires

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestACutWireStillCounts(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["blue","blue","red"],"cut":[2]}`)
	table.Expect(kindtest.Typo, "cut 4", "cut 1 2", "cut 12", "cut blue")
	table.Expect(kindtest.Refused, "cut 3")
	table.Expect(kindtest.Strike, "cut 1")
	table.Shows("1 blue (cut), 2 blue, 3 red (cut)")
	table.Expect(kindtest.Solve, "cut wire 2")
	table.Explains("2")
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"wires":["red","red"]}`:         "3 to 6 entries, not 2",
		`{"wires":["red","red","green"]}`: `"green"`,
		`{"wires":["RED"," red","Blue"]}`: "serial",
		`{"wires":"red"}`:                 "given.wires cannot be this JSON string",
	})
}
