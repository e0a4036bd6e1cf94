package wires

import (
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	for seed := range uint64(200) {
		for _, misses := range []int{0, 4} {
			table := kindtest.Party[*module](t, Kind, seed, "")
			table.Host(func(q modules.Question) bool {
				answer, _ := q.Read(readWire(table.Display(), strings.Join(q.Rules.Messages(), " | ")))
				table.Equal(answer, q.Answer)
				return table.Bomb.Strikes < misses
			})
		}
	}
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["red","white","red","white"]}`)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	for want, spellings := range map[string][]string{
		"cut 3": {"3", "3.", "cut 3.", "c3", "cut: 3", "cut the third wire"},
		"cut 4": {"4"},
		"":      {"5", "0", "cut 1 3", "13", "cut", "cut red", "cut it", "lul", "gg", "no", "go team"},
	} {
		for _, typed := range spellings {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != (want == "cut 3")) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
