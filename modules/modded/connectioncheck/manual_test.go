package connectioncheck

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/kindtest"
	"defusebot/modules/internal/list"
	"defusebot/modules/internal/wording"
)

var (
	factsText = regexp.MustCompile(`the serial is (\w+), (\d+) batter`)
	placeText = regexp.MustCompile(`[:;] ([a-z][^:;]*): (\d)\w\w( for one)?`)
	chartText = regexp.MustCompile(`([A-Z0-9]+):((?: \d\d)+)`)
	amounts   = map[string]int{"no": 0, "two": 2, "three": 3}
)

func isTrue(condition, numbers string, batteries int) bool {
	words := strings.Fields(condition)
	count := strings.Count(numbers, words[len(words)-1][:1])
	switch {
	case condition == "all eight numbers differ":
		return len(list.Unique([]byte(numbers))) == 8
	case condition == "no batteries or more than six":
		return batteries == 0 || batteries > 6
	case condition == "one to six batteries":
		return batteries >= 1 && batteries <= 6
	case words[0] == "exactly":
		return count == amounts[words[1]]
	case words[0] == "no":
		return count == 0
	}
	return count >= amounts[words[0]]
}

// follow is a viewer who has only the display and the rules.
func follow(display, rules string) string {
	shown, facts := strings.Fields(strings.ReplaceAll(display, "-", ""))[1:5], factsText.FindStringSubmatch(rules)
	batteries, _ := strconv.Atoi(facts[2])
	lines := placeText.FindAllStringSubmatch(rules, -1)
	line := lines[slices.IndexFunc(lines, func(line []string) bool { return isTrue(line[1], strings.Join(shown, ""), batteries) })]
	nth, _ := strconv.Atoi(line[2])
	if line[3] != "" {
		nth = batteries
	}
	lists := chartText.FindAllStringSubmatch(rules, -1)
	joined := lists[slices.IndexFunc(lists, func(line []string) bool { return strings.Contains(line[1], facts[1][nth-1:nth]) })][2]
	return "submit " + wording.List(shown, " ", func(_ int, p string) string {
		return wording.Either(strings.Contains(joined, p) || strings.Contains(joined, p[1:]+p[:1]), "green", "red")
	})
}

func TestTheRulesAreEnough(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, follow(table.Display(), table.RulesText(2)))
	}
}

func TestTheSixLongestChartsFitTwoMessages(t *testing.T) {
	table := kindtest.Load(t, Kind, stored)
	table.Bomb.Edgework = modules.Edgework{Serial: "SD3WC9", Batteries: 10, Holders: 5}
	table.Expect(kindtest.Solve, follow(table.Display(), table.RulesText(2)))
}

func TestAHintQuotesItsRule(t *testing.T) {
	if hint := kindtest.Load(t, Kind, stored).Exercise("character").Method; !strings.Contains(hint, "rule 6 (exactly two 8s: 3rd)") {
		t.Errorf("the hint is %q", hint)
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
