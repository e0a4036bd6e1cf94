package memory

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
				answer, _ := q.Read(readMove(table.Display(), strings.Join(q.Rules.Messages(), " | ")))
				table.Equal(answer, q.Answer)
				return table.Bomb.Strikes < misses
			})
		}
	}
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage5)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	for want, spellings := range map[string][]string{
		"position 2": {"2", "2.", "pos 2", "p2 .", "label 1", "press the button labeled 1", "second position", "press 2"},
		"position 3": {"3", "label 3"},
		"position 1": {"l 4"},
		"":           {"5", "0", "2 2", "22", "pos", "label", "label 5", "second label", "lul", "gg", "no", "go team"},
	} {
		for _, typed := range spellings {
			got, possible := q.Read(typed)
			if possible != (want != "") || possible && (got != want || q.Right(got) != (want == "position 2")) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
