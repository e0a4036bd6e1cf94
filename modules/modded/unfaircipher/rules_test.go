package unfaircipher

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
)

func chat(r modules.Rules) string { return strings.Join(r.Messages(), " | ") }

func TestEachExerciseHasRulesThatFitChat(t *testing.T) {
	for seed := range uint64(50) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		outline, rules := table.RulesText(2), table.Rules()[1:]
		names := list.Map(table.Lesson("").Exercises, func(e modules.Exercise) string { return e.Name })
		table.Equal(fmt.Sprint(list.Map(rules, func(r modules.Rules) string { return r.Step })), fmt.Sprint(names))
		if !strings.Contains(outline, strings.Join(names, ", ")) || !strings.HasSuffix(outline, moveForm) {
			t.Errorf("the outline is %q", outline)
		}
		for _, r := range rules {
			if len(r.Messages()) > 4 {
				t.Fatalf("%s takes %d messages: %q", r.Step, len(r.Messages()), r.Messages())
			}
		}
	}
}

func TestTheLongestRulesFitAHint(t *testing.T) {
	for _, name := range instructions {
		table := tableWith(t, strings.Repeat(name, stages), "BOB")
		table.Bomb.Strikes = 100
		table.Lesson("")
	}
}

func TestTheRulesSpellOutTheTablesAndTheEdgework(t *testing.T) {
	table := tableWith(t, "PCR REP PRN MIT", "CAR")
	table.Bomb.Strikes = 2
	rules := strings.Join(list.Map(table.Rules(), chat), "\n")
	for _, want := range []string{
		"The serial is TB3DE7.", "The ID is 9. The bomb has 0 port plates and 1 holder.", "The date is Sun Jan. Key B in Jan: Mon: ABDA; Tue: ABDB",
		"different type of port: -2", "1 module, 2 batteries, 1 lit and 0 unlit indicators, and 0 port plates. Its ports: none.",
		"CHK: outer if ID mod 20 is one of 2 3 5 7 11 13 17 19, else inner", "The bomb has 2 strikes and 2 batteries. Lit indicators: CAR. Unlit: none.",
	} {
		if !strings.Contains(rules, want) {
			t.Errorf("%q is missing from\n%s", want, rules)
		}
	}
	manual := strings.Join(list.Map(Kind.Manual(), chat), "\n")
	if strings.Contains(rules, "DECC") || !strings.Contains(manual, "Dec: Mon DECC") {
		t.Error("only the manual should have the other months")
	}
}

func TestNoTextShowsAMoveThatCouldStrike(t *testing.T) {
	table := tableWith(t, "PCR REP PRN MIT")
	texts := []string{Kind.Help.String(), Kind.Example}
	for _, r := range slices.Concat(table.Rules(), Kind.Manual()) {
		table.CheckRules(r)
		texts = append(texts, r.Messages()...)
	}
	if len(Kind.Help.String()) > 400 || len(Kind.Method) > 350 {
		t.Errorf("too long: %q or %q", Kind.Help.String(), Kind.Method)
	}
	for _, shown := range regexp.MustCompile(`!1 ([^!\n]*)`).FindAllStringSubmatch(strings.ToLower(strings.Join(texts, "\n")), -1) {
		words := strings.Fields(shown[1])
		for end := range words {
			table.Expect(kindtest.Typo, strings.Join(words[:end+1], " "))
		}
	}
}
