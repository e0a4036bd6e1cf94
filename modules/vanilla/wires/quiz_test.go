package wires

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, readWire)
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["red","white","red","white"]}`)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	kindtest.Reads(t, q, map[string][]string{
		"cut 3": {"3", "3.", "cut 3.", "c3", "cut: 3", "cut the third wire"},
		"cut 4": {"4"},
		"":      {"5", "0", "cut 1 3", "13", "cut", "cut red", "cut it"},
	}, "cut 3")
}
