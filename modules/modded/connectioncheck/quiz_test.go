package connectioncheck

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
		"submit red green green red": "right", "rggr.": "right", "submit f, t, true, false": "right", "submit grrg": "wrong",
		"submit rgg": "", "submit rggrr": "", "1234": "",
	})
}
