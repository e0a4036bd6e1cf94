package twobits

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var factsText = regexp.MustCompile(`serial \d*([A-Z])\w*(\d), (\d+) batter\w+, (\w+) Stereo RCA, (\w+) RJ-45`)

// readCode and readPair are a viewer who has only the rules.
func readCode(rules string) int {
	facts := factsText.FindStringSubmatch(rules)
	code := grammar.Value(facts[2])*grammar.Value(facts[3]) + int(facts[1][0]-'A') + 1
	if facts[4] == "has" && facts[5] == "no" {
		code *= 2
	}
	return code % 100
}

func readPair(rules string, code int) string {
	_, row, _ := strings.Cut(rules, fmt.Sprintf("-%d9: ", code/10))
	return strings.ToLower(strings.Fields(row)[code%10][:2])
}

func lastResult(text string) int { return grammar.Value(text[strings.LastIndex(text, "=")+1:][:2]) }

func TestTheRulesAreEnough(t *testing.T) {
	for seed := range kindtest.Seeds(uint64(200)) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		rules := table.RulesText(2)
		code := readCode(rules)
		for range 3 {
			table.Expect(kindtest.Made, "query "+readPair(rules, code))
			code = lastResult(table.Display())
		}
		table.Expect(kindtest.Solve, "submit "+readPair(rules, code))
	}
}

func TestTheLongestEdgeworkFitsTwoMessages(t *testing.T) {
	table := load(t)
	table.Bomb.Edgework = modules.Edgework{Serial: "AB3DE7", Batteries: 10, Holders: 5, Plates: [][]string{{"Stereo RCA", "RJ-45"}}}
	table.Equal(readPair(table.RulesText(2), 99), "dc")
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
