package keypad

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestANewcomerAnswersEachQuestionFromItsText(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, readKeys)
}

func TestAnAnswerHasManySpellings(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"symbols":["omega","tracks","nwithhat","pitchfork"]}`)
	q := table.Module.Quiz(&table.Bomb).Questions[0]
	kindtest.Reads(t, q, map[string][]string{
		"press 2 4 3 1": {"2431", "2 4 3 1.", "press 2, 4, 3, 1", "p2431", "push: 2431", "submit 2 2 4 3 1"},
		"press 1 2 3 4": {"1234"},
		"":              {"2", "243", "2433", "2435", "press", "press f"},
	}, "press 2 4 3 1")
}
