package clearancecode

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
)

var (
	baseRule       = regexp.MustCompile(`take away (\d+)`)
	operationsRule = regexp.MustCompile(`take the digits, and (add|subtract) the distances(?:, then (add|subtract))?`)
)

// followRules works out a code from the two rings, the previous code and the words of the steps' rules.
func followRules(rules []string, lit, shuffled ring, last string) (code string) {
	order := []byte(lit.digits)
	if strings.Contains(rules[0], "far end backwards") {
		slices.Reverse(order[1:])
	}
	base, signs := grammar.Value(grammar.Captures(baseRule, rules[2])[0]), map[string]int{"add": 1, "subtract": -1}
	operations := operationsRule.FindStringSubmatch(rules[2])
	for i, digit := range slices.DeleteFunc(order, func(digit byte) bool { return !lit.isLit(digit) }) {
		distance := strings.IndexByte(shuffled.digits, digit) - strings.IndexByte(lit.digits, digit)
		if strings.Contains(rules[1], "old minus new") {
			distance = -distance
		}
		total := valueOf(digit) + signs[operations[1]]*distance
		if operations[2] != "" {
			total += signs[operations[2]] * valueOf(last[i])
		}
		code += string(numerals[(total+2*base)%base])
	}
	return code
}

func TestAReaderOfTheRulesSolvesEveryStage(t *testing.T) {
	for seed := range uint64(100) {
		tb := newTable(t, seed, practiceTable(t, seed).Module.Settings.String(), 5)
		for code := ""; !tb.Bomb.Solved; {
			lit := readFace(tb.Display()).ring
			tb.Wait(2 * grace)
			tb.Feed(false)
			var rules []string
			for i, r := range tb.View().Face.(face).Rules(&tb.Bomb)[1:] {
				tb.Equal(r.Step, []string{"digits", "distances", "code"}[i])
				rules = append(rules, strings.Join(r.Messages(), " "))
			}
			code = followRules(rules, lit, readFace(tb.Display()).ring, code)
			tb.Move(strings.ToLower(code))
			if tb.Mistakes != nil {
				t.Fatalf("seed %d: %q lead to %+v", seed, rules, tb.Mistakes)
			}
		}
	}
}

func TestTheRulesFitAndHaveTheSettingsAtEveryStage(t *testing.T) {
	for _, list := range []string{"12,5,true,1,-2,1,3,true", "16,16,true,-999,-999,-999,-999,false"} {
		for _, feeders := range []int{0, 3} {
			tb := newTable(t, 4, list, feeders)
			for !tb.Bomb.Solved {
				if wrong := tb.Advice().Wrong; wrong != "" {
					tb.Move(wrong)
				}
				expectMatch(t, tb.RulesText(2), "settings are "+list+`\..*!1 submit CODE`)
				tb.Step()
			}
		}
	}
}

func TestTheRulesHoldNothingThatTheDisplayHides(t *testing.T) {
	tb := exampleTable(t, "5307164892")
	other := exampleTable(t, "5307164892")
	other.Module.Stages[0].Code, other.Module.current().Before, other.Module.current().Lit = "1111", "0123456789", "0246"
	for i, r := range tb.Rules() {
		expect(t, fmt.Sprint(r.Messages()), fmt.Sprint(other.Rules()[i].Messages()))
		if r.Figure != nil {
			expect(t, r.Figure(), other.Rules()[i].Figure())
		}
	}
}

func TestTheManualFitsChat(t *testing.T) {
	for _, chapter := range Kind.Manual() {
		exampleTable(t, "").CheckRules(chapter)
	}
	if len(Kind.Method) > 350 || len(settingRows) != len(keys) {
		t.Errorf("the method has %d characters, and the manual %d settings", len(Kind.Method), len(settingRows))
	}
}
