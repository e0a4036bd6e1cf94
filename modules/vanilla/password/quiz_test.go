package password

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
			if asked != 1 {
				t.Fatalf("seed %d has %d questions", seed, asked)
			}
		}
	}
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"columns":["tnvpsk","dcosph","ecndwi","kjvmrt","vcerhs"]}`)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "submit there")
	table.Equal(question.Reason, "the columns have T H E R E in that order, and spell no other listed word")
	for want, spellings := range map[string][]string{
		"submit there": {"there", "submit there.", "password t h e r e"},
		"submit about": {"about", "submit about"},
		"submit therv": {"submit therv"},
		"":             {"", "gg", "lul", "no", "go team", "submit", "submit zebra", "submit theres", "12345"},
	} {
		for _, typed := range spellings {
			got, possible := question.Read(typed)
			if possible != (want != "") || possible && (got != want || question.Right(got) != (want == question.Answer)) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
