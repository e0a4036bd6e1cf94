package twobits

import (
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/wording"
)

// The answers are those of kaneb's own script.
func TestVectors(t *testing.T) { kindtest.Vectors(t, Kind, "testdata/vectors.jsonl") }

// load gives each code the next as its result. The bomb's first code is 1 + 7 x 2 = 15.
func load(t *testing.T) *kindtest.Table[modules.Module] {
	results := make([]int, len(pairs))
	for code := range results {
		results[code] = (code + 1) % len(pairs)
	}
	return kindtest.Load(t, Kind, `{"results":[`+wording.Integers(results, ",")+`]}`)
}

func TestTheLastFiveResultsStay(t *testing.T) {
	table := load(t)
	table.Shows("no query yet")
	table.Expect(kindtest.Typo, "press kt", "query", "query k", "query ktb", "submit ka", "query kt submit", "submit pd now")
	table.Expect(kindtest.Made, "query dc", "query kb", "press p p query", "press, tp, query", "tg query", "query: z, v")
	table.Expect(kindtest.Strike, "submit tg")
	table.Shows("results KB=01 PP=16 TP=17 TG=18 ZV=26")
	table.Equal(table.Mistakes[0].Slip, "one query too few")
	table.MaySolve("query pd", "-")
	table.MaySolve("submit kb", "+")
	table.Expect(kindtest.Solve, "press p d submit")
}

func TestAMoveMayHoldSeveralSteps(t *testing.T) {
	table := load(t)
	table.Expect(kindtest.Typo, "press k t query b", "press k t query b c", "press k t query b a query", "press k t query query")
	table.Expect(kindtest.Made, "press k t query b c query", "query pp query tp")
	table.Expect(kindtest.Strike, "press t g submit p d submit")
	table.Shows("results KT=91 BC=72 PP=16 TP=17")
	table.MaySolve("press t g query p d submit", "-+")
	table.Expect(kindtest.Solve, "press t g query press p d submit")
}

func TestQueriesCannotSpellAWord(t *testing.T) {
	table := load(t)
	table.Expect(kindtest.Made, "query kk", "query kb")
	table.Shows("results KB=01")
}

func TestLesson(t *testing.T) {
	table := load(t)
	table.Teaches("letter 1 | code 15 | first pp | second tp | third tg | answer pd")
	table.Traces("code", "08", "holders counted instead of batteries")
	table.Traces("first", "tv", "row and column swapped")
	table.Traces("answer", "kg", "doubled without cause")
	table.Traces("answer", "submit pt", "one query too many")
	table.Learn()
}

func TestBadPuzzles(t *testing.T) {
	kindtest.Rejects(t, Kind, map[string]string{
		`{"results":"KB"}`:       "a number after each pair",
		`{"results":{"ka":1}}`:   "pairs of the keys",
		`{"results":{"kb":100}}`: "0 to 99",
		`{"results":{"DK":2},"edgework":{"serial":"AB3DE7"}}`: "results lacks gv",
	})
}

func TestExplainReadsWhatTheDisplayPrints(t *testing.T) {
	working, err := Kind.Explain([]byte(`{"results":"PP=16 TP=07 VT=18","edgework":{"serial":"AB3DE7","batteries":2,"holders":1}}`))
	if err != nil || working.Answer != "pp tp vt pd" {
		t.Errorf("got %q, %v", working.Answer, err)
	}
}
