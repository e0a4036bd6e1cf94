package switches

import (
	"testing"

	"defusebot/modules/internal/kindtest"
)

func TestAPartyCanAnswerFromItsQuestions(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, follow)
}

func TestTheSpellingsOfAnAnswer(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	kindtest.Judges(t, table.Module.(*module).Quiz(&table.Bomb).Questions[0], map[string]string{
		"flip 3 4 2": "right", "342.": "right", "toggle 3, 3, 3, 3, 3, 4, 2": "right", "3 4 2 1": "right",
		"flip 234": "wrong", "34": "wrong", "flip": "", "flip 3 6": "", "switch it off": "",
	})
}
