package password

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestAPartySolvesItWithOrWithoutMisses(t *testing.T) {
	kindtest.Asks(t, Kind, 1)
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"columns":["tnvpsk","dcosph","ecndwi","kjvmrt","vcerhs"]}`)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "submit there")
	table.Equal(question.Reason, "the columns have T H E R E in that order, and spell no other listed word")
	kindtest.Reads(t, question, map[string][]string{
		"submit there": {"there", "submit there.", "password t h e r e"},
		"submit about": {"about", "submit about"},
		"submit therv": {"submit therv"},
		"":             {"submit", "submit zebra", "submit theres", "12345"},
	}, question.Answer)
}
