package forgottenciphers

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

func chat(r modules.Rules) string { return strings.Join(r.Messages(), " | ") }

func TestEachExerciseHasRulesThatFitChat(t *testing.T) {
	for seed := range uint64(40) {
		tb := newTable(t, seed)
		tb.Move([]string{"l", "d", "outer", "unlock at 1"}[seed%4])
		outline, rules := tb.RulesText(2), tb.Rules()[1:]
		names := list.Map(tb.Lesson("").Exercises, func(e modules.Exercise) string { return e.Name })
		tb.Equal(fmt.Sprint(list.Map(rules, func(r modules.Rules) string { return r.Step })), fmt.Sprint(names))
		if !strings.Contains(outline, strings.Join(names, ", ")) || !strings.HasSuffix(outline, moveForm) ||
			strings.Contains(outline, "left submission") != tb.Module.Panel.Submitting {
			t.Errorf("at %q the outline is %q", tb.Display(), outline)
		}
		for _, r := range rules {
			if len(r.Messages()) > 4 {
				t.Fatalf("%s takes %d messages: %q", r.Step, len(r.Messages()), r.Messages())
			}
		}
	}
}

func TestTheRulesSpellOutTheTablesAndTheEdgework(t *testing.T) {
	rules := strings.Join(list.Map(knownTable(t).Rules(), chat), "\n")
	for _, want := range []string{
		"A=0; B=1; C=00", "Z=1011", "Forest Green Mint for G", "TR gives fecdba", "BR swaps - with +", "Circle, o: - + 0 0 - +", "Jade -+0",
		"The bomb has 2 ports.", "7→15", "Y=25 Z=0", `1 for each battery, if the counter is like "STRIKE(S): 0"`,
		`The serial is 0E6NA2. Lit indicators: FRK, MSA. Unlit: FRQ. The bomb has 0 batteries, 0 holders, 2 port plates, and 1 module with "fair"`,
	} {
		if !strings.Contains(rules, want) {
			t.Errorf("%q is missing from\n%s", want, rules)
		}
	}
}

func TestNoTextShowsAMoveThatCouldStrike(t *testing.T) {
	tb := knownTable(t)
	texts := []string{Kind.Help.String(), Kind.Example, errWord.Try, errTime.Try, errPage.Try}
	for _, r := range slices.Concat(tb.Rules(), Kind.Manual()) {
		tb.CheckRules(r)
		texts = append(texts, r.Messages()...)
	}
	if utf8.RuneCountInString(Kind.Help.String()) > 400 || utf8.RuneCountInString(Kind.Method) > 350 {
		t.Errorf("too long: %q or %q", Kind.Help.String(), Kind.Method)
	}
	for _, before := range []string{"l", "outer", "unlock at 4; type fluent"} {
		tb := knownTable(t)
		tb.Move(before)
		for _, shown := range regexp.MustCompile(`!1 ([^!\n]*)`).FindAllStringSubmatch(strings.ToLower(strings.Join(texts, "\n")), -1) {
			words := strings.Fields(shown[1])
			for end := range words {
				move := strings.Join(words[:end+1], " ")
				if _, err := tb.Module.Plan(&tb.Bomb, move); err == nil {
					t.Errorf("%q is a move", move)
				}
			}
		}
	}
}
