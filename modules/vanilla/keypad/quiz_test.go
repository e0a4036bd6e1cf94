package keypad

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
				answer, _ := q.Read(readKeys(table.Display(), strings.Join(q.Rules.Messages(), " | ")))
				table.Equal(answer, q.Answer)
				return table.Bomb.Strikes < misses
			})
		}
	}
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"symbols":["omega","tracks","nwithhat","pitchfork"]}`)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	for want, spellings := range map[string][]string{
		"press 2 4 3 1": {"2431", "2 4 3 1.", "press 2, 4, 3, 1", "p2431", "push: 2431", "submit 2 2 4 3 1"},
		"press 1 2 3 4": {"1234"},
		"":              {"2", "243", "2433", "2435", "press", "press f", "lul", "gg", "no", "go team"},
	} {
		for _, typed := range spellings {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != (want == "press 2 4 3 1")) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
