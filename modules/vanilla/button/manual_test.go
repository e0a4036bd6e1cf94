package button

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var (
	ruleText    = regexp.MustCompile(`\(\d\) ([^:]+): (\w+)`)
	batteryText = regexp.MustCompile(`has (\d+) batter`)
	shownStrip  = regexp.MustCompile(`\w+ strip`)
)

// isTrue reads one clause of a rule as plain English.
func isTrue(clause, display, text string) bool {
	if least, found := strings.CutSuffix(clause, " or more batteries"); found {
		return grammar.Value(grammar.Captures(batteryText, text)[0]) >= slices.Index([]string{"zero", "one", "two", "three"}, least)
	}
	if lamp, found := strings.CutPrefix(clause, "a lit "); found {
		return strings.Contains(text, lamp+" is lit")
	}
	return clause == "no other rule applies" || slices.Contains(strings.Fields(display), clause)
}

// readMove works from the two texts alone.
func readMove(display, text string) string {
	if strip := shownStrip.FindString(display); strip != "" {
		return regexp.MustCompile(strip + `: (release \d)`).FindStringSubmatch(text)[1]
	}
	for _, rule := range ruleText.FindAllStringSubmatch(text, -1) {
		if !slices.ContainsFunc(strings.Split(rule[1], " and "), func(clause string) bool { return !isTrue(clause, display, text) }) {
			return rule[2]
		}
	}
	return ""
}

func TestTheRulesAloneSolveIt(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		if readMove(table.Display(), table.RulesText(1)) == "hold" {
			table.Expect(kindtest.Made, "hold")
		}
		table.Expect(kindtest.Solve, readMove(table.Display(), table.RulesText(1)))
	}
}

func TestAHintQuotesItsRule(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colour":"yellow","label":"DETONATE"}`)
	table.Equal(table.Exercise("answer").Method, `Rule 2 says "two or more batteries and DETONATE: tap". To press and let go at once is a tap.`)
}

func TestTheManualHasEveryChapter(t *testing.T) {
	table := kindtest.Practice[*module](t, Kind, 1, "")
	var text string
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
		text += chapter.Title + ": " + strings.Join(chapter.Messages(), "; ") + "\n"
	}
	if want := "blue strip: release 4"; !strings.Contains(text, want) {
		t.Errorf("%q is not in %s", want, text)
	}
}
