package omegadestroyer

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"defusebot/modules"
	"defusebot/modules/internal/list"
)

func TestRulesListTheStepsAndGiveEachMethod(t *testing.T) {
	for _, variant := range []string{"", mwythVariant} {
		tb := newTable(t, 1)
		tb.Deal(variant)
		overview, rules := tb.RulesText(2), tb.Rules()[1:]
		names := list.Map(tb.Lesson("").Exercises, func(e modules.Exercise) string { return e.Name })
		tb.Equal(fmt.Sprint(list.Map(rules, func(r modules.Rules) string { return r.Step })), fmt.Sprint(names))
		var withPains []string
		for _, r := range rules {
			if len(r.Messages()) > 4 || !strings.Contains(overview, " "+r.Step+": ") {
				t.Errorf("%s is not listed, or takes %d messages", r.Step, len(r.Messages()))
			}
			if strings.Contains(fmt.Sprint(r.Messages()), "PAIN") {
				withPains = append(withPains, r.Step)
			}
		}
		tb.Equal(strings.Join(withPains, " "), map[string]string{mwythVariant: "autokey bifid enigma"}[variant])
	}
}

func TestRulesInACountdownAreForTheModeToCome(t *testing.T) {
	tb := knownTable(t)
	tb.Move("hold tl for 11 then press br")
	entering := tb.RulesText(2)
	tb.Wait(countdownTime + stepTime)
	tb.Equal(entering, tb.RulesText(2))
	tb.Move("submit then ez")
	tb.Equal(tb.RulesText(2), knownTable(t).RulesText(2))
}

func TestTheRulesExampleOfTheAutokeyIsRight(t *testing.T) {
	if example := "With α=95, 1234 gives " + alphaCipher("1234", 95).output; !strings.Contains(autokeyStep.method[0].Text, example) {
		t.Errorf("the rules lack %q", example)
	}
}

func TestNoFormStrikesAsItStands(t *testing.T) {
	texts := []string{Kind.Help.String(), Kind.Example, Kind.Method}
	if utf8.RuneCountInString(Kind.Help.String()) > 400 || utf8.RuneCountInString(Kind.Method) > 350 {
		t.Error("the help or the method is too long")
	}
	for _, chapter := range Kind.Manual() {
		knownTable(t).CheckRules(chapter)
		texts = append(texts, chapter.Messages()...)
	}
	tb := knownTable(t)
	for _, form := range strings.Split(strings.ToLower(strings.Join(texts, " | ")), "!1 ")[1:] {
		words := strings.Fields(form)
		for end := range words {
			if move := strings.Join(words[:end+1], " "); tb.Try(move) == nil {
				t.Errorf("%q is a move", move)
			}
		}
	}
}
