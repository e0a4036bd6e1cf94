package password

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

func TestOnlyWhatTheColumnsSpellStrikes(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"columns":["tnvpsk","dcosph","ecndwi","kjvmrt","vcerhs"]}`)
	table.Shows("column 1: T N V P S K | column 2: D C O S P H")
	table.Expect(kindtest.Typo, "about", "tree", "theres", "th3re", "thér", "submit", "shits")
	table.Expect(kindtest.Strike, "therv")
	table.Expect(kindtest.Solve, "there")
	table.Explains("there")
}

func TestDealsSpellOneWordAndNothingOffensive(t *testing.T) {
	turn := &modules.Turn{Rand: rand.New(rand.NewPCG(1, 2))}
	for range 500 {
		columns := deal(turn, "").(*module).Columns
		repeats := func(column string) bool {
			return len(slices.Compact(slices.Sorted(strings.SplitSeq(column, "")))) != lettersPerColumn
		}
		if len(candidates(columns)) != 1 || slices.ContainsFunc(columns, repeats) ||
			slices.ContainsFunc(slices.Concat(columns, rows(columns)), modules.Offensive) {
			t.Fatalf("dealt %v", columns)
		}
	}
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"columns":["abcdef"]}`:                                          "needs 5 entries",
		`{"columns":["abcdef","abcde","abcdef","abcdef","abcdef"]}`:       "column 2",
		`{"columns":["abcdef","abcdef","abcdef","abcdef","abcdef"]}`:      "none",
		`{"columns":["T B C D E F","hbcdef","abcdef","rscdef","abcdef"]}`: "there, these",
	})
}

func TestLesson(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"columns":["tnvpsk","dcosph","ecndwi","kjvmrt","vcerhs"]}`)
	table.Teaches("shortlist point sound spell their there these thing think three | answer there")
	table.Expect(kindtest.Strike, "enter,t,h,e,r,v")
	table.Equal(table.Mistakes[0].Slip, "one wrong character")
}

func TestALookDoesNotDropAWord(t *testing.T) {
	looker := &module{Columns: []string{"tnvpsk", "dcosph", "ecndwi", "kjvmrt", "vcerhs"}}
	for command, refused := range map[string]bool{"cycle": false, "cycle 1 2": false, "cycle submit there": true, "view there": true} {
		if _, err := looker.Look(nil, command); (err != nil) != refused {
			t.Errorf("%q gives %v", command, err)
		}
	}
}
