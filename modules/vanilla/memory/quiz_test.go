package memory

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, readMove)
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, atStage5)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	kindtest.Reads(t, q, map[string][]string{
		"position 2": {"2", "2.", "pos 2", "p2 .", "label 1", "press the button labeled 1", "second position", "press 2"},
		"position 3": {"3", "label 3"},
		"position 1": {"l 4"},
		"":           {"5", "0", "2 2", "22", "pos", "label", "label 5", "second label"},
	}, "position 2")
}
