package caesarcipher

import (
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/wording"
)

func TestAPartyCanAnswerFromItsQuestions(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Party[modules.Module](t, Kind, seed, "")
		table.Host(func(q modules.Question) bool {
			typed := follow(table.Display(), strings.Join(q.Rules.Messages(), " | "))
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
	table := kindtest.Load(t, Kind, stored)
	judges(t, table.Module.(*module).Quiz(&table.Bomb).Questions[0], map[string]string{
		"press auzir": "right", "a u z i r": "right", "submit a, u, z, i, r .": "right", "press auzri": "wrong",
		"press auzi": "", "press auzib": "", "press f": "",
	})
}
