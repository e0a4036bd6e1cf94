package whosonfirst

import (
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

func TestAPartySolvesItWithOrWithoutMisses(t *testing.T) {
	for seed := range uint64(200) {
		for _, missed := range []bool{false, true} {
			asked := 0
			kindtest.Party[modules.Module](t, Kind, seed, "").Host(func(modules.Question) bool {
				asked++
				return missed
			})
			if asked != stageCount {
				t.Fatalf("seed %d has %d questions", seed, asked)
			}
		}
	}
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"stages":[`+empty+`]}`)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "press WHAT?")
	table.Equal(question.Reason, "display with no text points bottom left at NEXT, and the first word of that list on a button is WHAT?, number 6")
	for want, spellings := range map[string][]string{
		"press WHAT?":  {"6", "6.", "press 6", "push button 6", "what", "press what?."},
		"press YOU'RE": {"2", "press youre", "you're."},
		"":             {"", "gg", "lul", "no", "go team", "press", "press f", "press done", "7", "1 2"},
	} {
		for _, typed := range spellings {
			got, possible := question.Read(typed)
			if possible != (want != "") || possible && (got != want || question.Right(got) != (want == question.Answer)) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
