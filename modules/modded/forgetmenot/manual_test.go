package forgetmenot

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
)

func TestEveryStepHasRules(t *testing.T) {
	table := kindtest.Practice[modules.Module](t, Kind, 1, "")
	for !table.Bomb.Solved {
		taught, all := table.Lesson(""), table.Rules()
		for _, e := range taught.Exercises {
			if !slices.ContainsFunc(all, func(r modules.Rules) bool { return r.Step == e.Name }) {
				t.Fatalf("%s has no rules at %q", e.Name, table.Display())
			}
		}
		table.RulesText(1)
		table.Move(taught.Move)
	}
}

func TestTheRulesHoldNoDigitOfThePuzzle(t *testing.T) {
	texts := func(stored string) string {
		return fmt.Sprint(list.Map(kindtest.Load(t, Kind, stored).Rules(), modules.Rules.Messages))
	}
	if one, other := texts(open), texts(`{"digits":"9999999","solves":7}`); one != other {
		t.Errorf("%s differs from %s", one, other)
	}
}

func TestAStepsRulesSpellOutItsEdgework(t *testing.T) {
	table := kindtest.Load(t, Kind, fresh)
	table.Bomb.Edgework.Unlit = []string{"CAR", "BOB"}
	table.Equal(table.Rules()[1].Messages()[0], "For stage 1, the first true line gives the number to add: an unlit CAR: 2; "+
		"more unlit indicators than lit: 7; no unlit indicator: the number of lit indicators; no other rule applies: the serial's last digit | "+
		"This bomb: 0 lit indicators, 2 unlit indicators (CAR BOB), the serial AB3DE7 has the digits 3 7.")
}

func TestTheManualFitsChat(t *testing.T) {
	table := kindtest.Practice[modules.Module](t, Kind, 1, "")
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
	}
}

func TestNoStartOfTheExampleIsAMove(t *testing.T) {
	table := kindtest.Practice[modules.Module](t, Kind, 1, "")
	words := strings.Fields(strings.ToLower(Kind.Example))[1:]
	for i := range words {
		table.Expect(kindtest.Typo, strings.Join(words[:i+1], " "))
	}
}
