package morsecode

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestAPartySolvesItWithOrWithoutMisses(t *testing.T) {
	kindtest.Asks(t, Kind, 1)
}

func TestAPartysSpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, beats)
	question := table.Module.Quiz(&table.Bomb).Questions[0]
	table.Equal(question.Answer, "tx 3.600")
	table.Equal(question.Reason, "[-...] b, [.] e, [.-] a, [-] t, [...] s | beats is at 3.600 MHz")
	kindtest.Reads(t, question, map[string][]string{
		"tx 3.600": {"600", "3600", "3.6", "600.", "tx 3.600 mhz", "beats", "tx beats."},
		"tx 3.532": {"532", "trick", "transmit trick"},
		"":         {"tx", "3", "573", "tx beast", "tx beats 600"},
	}, question.Answer)
}
