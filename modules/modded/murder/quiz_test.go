package murder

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
		"it was miss scarlet, with the lead pipe, in the study.": "right", "accuse study pipe scarlett": "right", "scarlett leadpipe study": "right",
		"plum dagger hall": "wrong", "accuse": "", "it was plum": "", "it was green in the hall": "", "plum dagger": "", "peacock dagger hall": "",
		"plum rope hall": "", "scarlett pipe study lol": "",
	})
}
