package wires

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var (
	shownWire = regexp.MustCompile(`\d ([a-z]+)`)
	ruleText  = regexp.MustCompile(`\(\d\) ([^:]+): cut (?:wire (\d)|the last (\w+) wire)`)
	countText = regexp.MustCompile(`^(no|exactly one|two or more) (\w+)`)
)

// isTrue reads one clause of a rule as plain English.
func isTrue(clause string, wires []string, text string) bool {
	if colour, found := strings.CutPrefix(clause, "last wire "); found {
		return wires[len(wires)-1] == colour
	}
	if asked := countText.FindStringSubmatch(clause); asked != nil {
		count := strings.Count(strings.Join(wires, " "), asked[2])
		return map[string]bool{"no": count == 0, "exactly one": count == 1, "two or more": count >= 2}[asked[1]]
	}
	return strings.Contains(text, "This bomb has "+clause)
}

// readWire works from the two texts alone.
func readWire(display, text string) string {
	wires := grammar.Captures(shownWire, display)
	for _, rule := range ruleText.FindAllStringSubmatch(text, -1) {
		if slices.ContainsFunc(strings.Split(rule[1], " and "), func(clause string) bool { return !isTrue(clause, wires, text) }) {
			continue
		}
		for i, colour := range slices.Backward(wires) {
			if colour == rule[3] {
				return strconv.Itoa(i + 1)
			}
		}
		return rule[2]
	}
	return ""
}

func TestTheRulesAloneSolveIt(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[*module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, "cut "+readWire(table.Display(), table.RulesText(1)))
	}
}

func TestTheRulesApplyNoRule(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["red","white","red","white"]}`)
	table.Equal(table.RulesText(1), kindtest.Load(t, Kind, `{"colours":["blue","red","red","red"]}`).RulesText(1))
}

func TestAHintQuotesItsRule(t *testing.T) {
	table := kindtest.Load(t, Kind, `{"colours":["red","white","red","white"]}`)
	table.Equal(table.Exercise("answer").Method,
		`Rule 1 says "two or more red wires and an odd serial: cut the last red wire". Count from the top, cut wires included.`)
}

func TestTheManualHasEveryChapter(t *testing.T) {
	table := kindtest.Practice[*module](t, Kind, 1, "")
	var text string
	for _, chapter := range Kind.Manual() {
		table.CheckRules(chapter)
		text += chapter.Title + ": " + strings.Join(chapter.Messages(), "; ") + "\n"
	}
	if want := "(3) no red wire: cut wire 6"; !strings.Contains(text, want) {
		t.Errorf("%q is not in %s", want, text)
	}
}
