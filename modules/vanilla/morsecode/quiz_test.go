package morsecode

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
	table := kindtest.Load(t, Kind, beats)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "tx 3.600")
	table.Equal(question.Reason, "[-...] b, [.] e, [.-] a, [-] t, [...] s | beats is at 3.600 MHz")
	for want, spellings := range map[string][]string{
		"tx 3.600": {"600", "3600", "3.6", "600.", "tx 3.600 mhz", "beats", "tx beats."},
		"tx 3.532": {"532", "trick", "transmit trick"},
		"":         {"", "gg", "lul", "no", "go team", "tx", "3", "573", "tx beast", "tx beats 600"},
	} {
		for _, typed := range spellings {
			got, possible := question.Read(typed)
			if possible != (want != "") || possible && (got != want || question.Right(got) != (want == question.Answer)) {
				t.Errorf("%q is read as %q, %v; want %q", typed, got, possible, want)
			}
		}
	}
}
