package caesarcipher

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
		"press auzir": "right", "a u z i r": "right", "submit a, u, z, i, r .": "right", "press auzri": "wrong",
		"press auzi": "", "press auzib": "", "press f": "",
	})
}
