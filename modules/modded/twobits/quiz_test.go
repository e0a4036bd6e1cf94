package twobits

import (
	"strconv"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

// follow is a viewer who has only one question's rules.
func follow(_, rules string) string {
	if i := strings.LastIndex(rules, " gave "); i >= 0 {
		return "submit " + readPair(rules, grammar.Value(rules[i+len(" gave "):][:2]))
	}
	return strconv.Itoa(readCode(rules))
}

func TestAPartyCanAnswerFromItsQuestions(t *testing.T) {
	kindtest.AnswersFromText(t, Kind, follow)
}

func TestTheSpellingsOfAnAnswer(t *testing.T) {
	table := load(t)
	question := func() modules.Question { return table.Module.(*module).Quiz(&table.Bomb).Questions[0] }
	kindtest.Judges(t, question(), map[string]string{"15": "right", "code 15.": "right", "5": "wrong", "115": "", "code": ""})
	table.Expect(kindtest.Made, "query pp", "query tp", "query tg")
	kindtest.Judges(t, question(), map[string]string{
		"submit pd": "right", "p d.": "right", "press p d submit": "right", "press pd": "right", "submit dp": "wrong", "submit gg": "wrong",
		"query pd": "", "submit pa": "", "press f": "", "18": "",
	})
}
