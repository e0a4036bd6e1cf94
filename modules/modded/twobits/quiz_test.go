package twobits

import (
	"strconv"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/wording"
)

// follow is a viewer who has only one question's rules.
func follow(rules string) string {
	if i := strings.LastIndex(rules, " gave "); i >= 0 {
		return "submit " + readPair(rules, grammar.Value(rules[i+len(" gave "):][:2]))
	}
	return strconv.Itoa(readCode(rules))
}

func TestAPartyCanAnswerFromItsQuestions(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		table := kindtest.Party[modules.Module](t, Kind, seed, "")
		table.Host(func(q modules.Question) bool {
			typed := follow(strings.Join(q.Rules.Messages(), " | "))
			if answer, possible := q.Read(typed); !possible || !q.Right(answer) {
				t.Fatalf("seed %d: %q is not right at %q", seed, typed, table.Display())
			}
			return seed%2 == 1
		})
	}
}

// judges checks what a question makes of each line: "right", "wrong", or "" for no answer.
func judges(t *testing.T, q modules.Question, verdicts map[string]string) {
	t.Helper()
	for _, chatter := range []string{"", "gg", "lul", "no", "go team"} {
		verdicts[chatter] = ""
	}
	for typed, want := range verdicts {
		answer, possible := q.Read(typed)
		if got := wording.Optional(possible, wording.Either(possible && q.Right(answer), "right", "wrong")); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}

func TestTheSpellingsOfAnAnswer(t *testing.T) {
	table := load(t)
	question := func() modules.Question { return table.Module.(*module).Quiz(&table.Bomb).Questions[0] }
	judges(t, question(), map[string]string{"15": "right", "code 15.": "right", "5": "wrong", "115": "", "code": ""})
	table.Expect(kindtest.Made, "query pp", "query tp", "query tg")
	judges(t, question(), map[string]string{
		"submit pd": "right", "p d.": "right", "press p d submit": "right", "press pd": "right", "submit dp": "wrong", "submit gg": "wrong",
		"query pd": "", "submit pa": "", "press f": "", "18": "",
	})
}
