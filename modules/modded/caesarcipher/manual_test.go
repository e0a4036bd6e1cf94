package caesarcipher

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
)

// follow is a viewer who has only the display and the rules.
func follow(display, rules string) string {
	facts := regexp.MustCompile(`This bomb: (\d+) batter\w+, the serial is (\w+), (\w+) CAR indicator, (\w+) lit NSA, (\w+) Parallel`).FindStringSubmatch(rules)
	by, _ := strconv.Atoi(facts[1])
	vowels := regexp.MustCompile(`vowel \((.*?)\)`).FindStringSubmatch(rules)[1]
	for condition, holds := range map[string]bool{
		"(" + vowels + "): ":   strings.ContainsAny(facts[2], vowels),
		"last digit is even: ": facts[2][5]%2 == 0,
		"lit or not: ":         facts[3] == "a",
	} {
		_, rest, _ := strings.Cut(rules, condition)
		if step, _ := strconv.Atoi(rest[:2]); holds {
			by += step
		}
	}
	if facts[4] == "a" && facts[5] == "a" && strings.Contains(rules, "a lit NSA with a Parallel port: the offset is just 0") {
		by = 0
	}
	return "press " + strings.Map(func(r rune) rune { return 'a' + (r-'A'+rune(by)+26)%26 }, strings.Fields(display)[1])
}

func TestTheRulesAreEnough(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, follow(table.Display(), table.RulesText(2)))
	}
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
