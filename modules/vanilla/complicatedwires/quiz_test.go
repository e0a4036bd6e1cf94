package complicatedwires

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
	table := kindtest.Load(t, Kind, `{"wires":[{"colors":["white"],"led":false,"star":true},{"colors":["red"],"led":false,"star":false},`+
		`{"colors":["red","white"],"led":true,"star":false},{"colors":["blue"],"led":false,"star":false}]}`)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "cut 1 3")
	table.Equal(question.Reason, "always cut 1; the serial's last digit is odd, leave 2 4; 2 batteries, cut 3")
	for want, spellings := range map[string][]string{
		"cut 1 3":   {"1 3", "31", "cut 3, 1.", "c 1 and 3", "cut 1 3 3", "cut the first and third wires"},
		"cut 1":     {"1", "cut 1"},
		"cut 1 2 3": {"cut 1 3 2"},
		"":          {"", "gg", "lul", "no", "go team", "cut", "cut it", "0", "1 5", "cut 1-3"},
	} {
		for _, typed := range spellings {
			got, possible := question.Read(typed)
			if possible != (want != "") || possible && (got != want || question.Right(got) != (want == question.Answer)) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
