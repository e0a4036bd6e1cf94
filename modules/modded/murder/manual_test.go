package murder

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

var (
	factsText = regexp.MustCompile(`(\d+) batter\w+ \((\d) of size D\), lit indicators (.*), unlit (.*), ports (\d) Stereo RCA and (\d) Serial`)
	lineText  = regexp.MustCompile(`(\w[^:;|]*): (\w+, \w+, \w+, \w+)(?:;| \||$)`)
)

// follow is a viewer who has only the display and the rules.
func follow(display, text string) string {
	facts := factsText.FindStringSubmatch(text)
	isTrue := map[string]bool{
		"body in the " + grammar.Field(display, "body in the "): true,
		"a lit TRN":                    strings.Contains(facts[3], "TRN"),
		"no lit indicator":             facts[3] == "none",
		"an unlit FRQ":                 strings.Contains(facts[4], "FRQ"),
		"two or more Stereo RCA ports": grammar.Value(facts[5]) >= 2,
		"a Serial port":                facts[6] != "0",
		"no D batteries":               facts[2] == "0",
		"no batteries":                 facts[1] == "0",
		"five or more batteries":       grammar.Value(facts[1]) >= 5,
		"no other rule applies":        true,
	}
	found := map[string][]string{}
	for _, part := range strings.Split(text, "the rooms of ")[1:] {
		names, rest, _ := strings.Cut(part, ", in order:")
		lines := lineText.FindAllStringSubmatch(rest, -1)
		line := lines[slices.IndexFunc(lines, func(line []string) bool { return isTrue[line[1]] })]
		for i, where := range strings.Split(line[2], ", ") {
			found[where] = append(found[where], strings.Split(names, ", ")[i])
			if both := found[where]; len(both) == 2 {
				return strings.ToLower(fmt.Sprintf("it was %s with the %s in the %s", both[0], both[1], where))
			}
		}
	}
	return ""
}

func TestTheRulesAreEnough(t *testing.T) {
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		table.Expect(kindtest.Solve, follow(table.Display(), table.RulesText(3)))
	}
}

func TestTheRulesLeaveOutWhatIsNotShown(t *testing.T) {
	text := kindtest.Load(t, Kind, stored).RulesText(3)
	for _, absent := range []string{"body in the", "Peacock", "Rope"} {
		if strings.Contains(text, absent) {
			t.Errorf("%q is in %q", absent, text)
		}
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
