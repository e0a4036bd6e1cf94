package simonsays

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, readMove)
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage3)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	kindtest.Reads(t, q, map[string][]string{
		"press blue yellow blue": {"byb", "press byb.", "push blue, yellow, blue"},
		"press red green red":    {"press rgr"},
		"":                       {"press by", "press bybb", "press", "press f", "3"},
	}, "press blue yellow blue")
}
