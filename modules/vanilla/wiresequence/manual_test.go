package wiresequence

import (
	"regexp"
	"strings"
	"testing"

	"defusebot/modules"
	"defusebot/modules/internal/grammar"
	"defusebot/modules/internal/kindtest"
)

// The player remembers nothing from one panel to the next.
func TestTheRulesAloneSolveIt(t *testing.T) {
	shown, earlier := regexp.MustCompile(`(\d+) (\w+) to (\w)`), regexp.MustCompile(`(\d) (\w+)[,.]`)
	entry := regexp.MustCompile(`\d\w\w ([A-C/]+)`)
	for seed := range uint64(200) {
		table := kindtest.Practice[modules.Module](t, Kind, seed, "")
		for range 4 {
			rules, counts, move := table.RulesText(2), map[string]int{}, ""
			for _, had := range earlier.FindAllStringSubmatch(rules, -1) {
				counts[had[2]] = grammar.Value(had[1])
			}
			for _, seen := range shown.FindAllStringSubmatch(table.Display(), -1) {
				_, row, _ := strings.Cut(rules, seen[2]+": ")
				if strings.Contains(grammar.Captures(entry, row)[counts[seen[2]]], seen[3]) {
					move += "cut " + seen[1] + " "
				}
				counts[seen[2]]++
			}
			table.Move(move + "down")
		}
		if !table.Bomb.Solved || table.Mistakes != nil {
			t.Fatalf("seed %d: %+v", seed, table.Mistakes)
		}
	}
}

func TestTheRulesHoldNothingOfLaterPanels(t *testing.T) {
	one, other := kindtest.Load(t, Kind, stored), kindtest.Load(t, Kind, strings.Replace(stored, `"blue","to":"C"`, `"red","to":"B"`, 1))
	if one.View().Face != other.View().Face {
		t.Errorf("got %+v and %+v", one.View().Face, other.View().Face)
	}
}
